import { css } from '../../ui/css.js';

export const puzzleStyles = css`
  .frame {
    --_shape: min(1, var(--_rows) / var(--_columns));
    --_head: 0px;
    --_tile: var(--tileplay-tile, color-mix(in srgb, var(--_paper), #fff 20%));
  }
  @supports (color: oklch(from red calc(0.6 - l) 0 0)) {
    .frame {
      --_tile: var(--tileplay-tile, oklch(from var(--_paper) calc(l + 0.16) calc(c * 1.6 * (1 - l)) h));
    }
  }
  .headed {
    --_head: 44px;
  }
  .layout {
    grid-template: 'head' auto 'stage' minmax(0, 1fr) 'controls' auto / 100%;
  }
  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    min-height: var(--_head);
    padding-inline: 8px 4px;
  }
  .headed .head {
    padding-bottom: 4px;
  }
  option {
    background: var(--_paper);
  }
  .head select:only-child {
    margin-inline-start: auto;
  }
  select {
    flex: none;

    padding: 0 8px;
  }
  /* On a phone held sideways the board takes the whole height. */
  @container (min-aspect-ratio: 5/4) and (min-width: 400px) {
    :not(.wide) > .layout {
      grid-template: 'stage head' 1fr 'stage controls' auto / calc(100cqb - 2 * var(--_pad)) 1fr;
      column-gap: 8px;
    }
    :not(.wide) > * > .head,
    :not(.wide) > * > .head dl {
      flex-direction: column;
      align-items: start;
      justify-content: start;
    }
    :not(.wide) > * > .controls {
      flex-wrap: wrap;
    }
    :not(.wide) > * > .controls > span {
      display: none;
    }
  }

  .board {
    --_cell: min(100cqi / var(--_columns), 100cqb / var(--_rows));
    --_gutter: max(1px, var(--_cell) * 0.03);
    --_corner: min(var(--_radius) * 0.75, var(--_cell) * 0.16);
    border-radius: var(--_corner);
    background-color: var(--tileplay-board, color-mix(in srgb, var(--_paper), #000 16%));
    font-size: calc(var(--_cell) * 0.3 + 5px);
  }
  /* Until a game is under way, a swipe that could not move a tile scrolls the page. */
  .playing .board,
  .free {
    touch-action: pinch-zoom;
  }
  [role='row'] {
    display: flex;
  }
  [role='gridcell'] {
    position: relative;
    width: var(--_cell);
    height: var(--_cell);
    contain: size layout style;
  }
  [part~='tile'] {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    overflow: hidden;
    /* The gutter is inside the box, so that 100% is exactly one cell. */
    border: var(--_gutter) solid transparent;
    border-radius: var(--_corner);
    background: var(--_tile) padding-box;
    box-shadow:
      inset 0 -0.11em #00000018,
      inset 0 1px #fff2;
    color: var(--tileplay-tile-text, var(--_ink));
    font-weight: 700;
    cursor: pointer;
  }
  [part~='home'] {
    background-color: var(--_accent);
    color: var(--_on-accent);
  }
  .hinted::after,
  .explored::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
    border: max(2px, 0.1em) solid var(--_ink);
    border-radius: var(--_corner);
    box-shadow: inset 0 0 0 2px var(--_paper);
    pointer-events: none;
  }
  .hinted::after {
    border-color: #e8890c;
    animation: beckon 0.6s 2;
  }
  progress {
    position: absolute;
    bottom: 0;
    width: 60%;
    animation: vanish 0.3s 0.2s reverse backwards;
  }

  /* The picture is handed down by inheritance, because a long data URL is slow in a custom property. */
  .board,
  .pictured [role='row'],
  .pictured [role='gridcell'],
  .pictured [part~='tile'] {
    background-size: 0;
  }
  .pictured [role='row'],
  .pictured [role='gridcell'],
  .pictured [part~='tile'] {
    background-image: inherit;
  }
  .pictured [part~='tile']::before,
  .pictured .board::after {
    content: '';
    position: absolute;
    width: calc(var(--_cell) * var(--_columns));
    height: calc(var(--_cell) * var(--_rows));
    background: #fff center / cover no-repeat;
    background-image: inherit;
  }
  .pictured [part~='tile'] {
    --_gutter: max(0.5px, var(--_cell) * 0.012);
  }
  .pictured [part~='tile']::before {
    top: calc(var(--_cell) * var(--_y) * -1 - var(--_gutter));
    left: calc(var(--_cell) * var(--_x) * -1 - var(--_gutter));
  }
  .pictured .board {
    --_corner: min(var(--_radius) * 0.4, var(--_cell) * 0.08);
  }
  .pictured .number {
    position: absolute;
    top: 5%;
    left: 5%;
    padding: 0 0.3em;
    border-radius: 0.5em;
    background: #1c2129;
    color: #fff;
    font-size: max(0.42em, 9px);
  }
  /* The whole picture in one piece: for Peek, and to close the seams and the gap after a win. */
  .pictured .board::after {
    display: none;
    top: 0;
    border-radius: var(--_corner);
    pointer-events: none;
  }
  .pictured.won .board::after,
  .pictured.peeking .board::after {
    display: block;
    animation: vanish 0.2s reverse;
  }
  .pictured.won .board::after {
    animation: vanish 0.6s 0.15s reverse backwards;
  }

  .won [part~='tile'] {
    animation: cheer 0.45s calc(0.1s + 0.7s * var(--_wave) / (var(--_columns) + var(--_rows)));
  }
  .frame .result {
    grid-area: 1 / 1 / stage / stage;
    margin-bottom: 4px;
    animation-delay: 0.7s;
  }
  @keyframes cheer {
    50% {
      scale: 0.8;
      rotate: 6deg;
    }
  }
  @keyframes beckon {
    50% {
      scale: 0.9;
    }
  }
  @media (forced-colors) {
    [part~='tile'] {
      border-color: Canvas;
      outline: 1px solid;
      outline-offset: calc(-1px - var(--_gutter));
    }
    .hinted::after,
    .explored::after {
      border-color: Highlight;
    }
  }
`;
