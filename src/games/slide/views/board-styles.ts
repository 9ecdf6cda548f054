import { css } from 'lit';

/** The board and its tiles. */
export const boardStyles = css`
  .frame {
    --_tile: var(--_forced-tile, var(--tileplay-tile, var(--_raised)));
  }
  /* Only the board depends on its container. All inside is in percentages and ems, which lay out quickly. */
  .board {
    --_width: min(100cqi, 100cqb * var(--_aspect));
    --_cell: calc(var(--_width) / max(var(--_columns), var(--_rows) * var(--_aspect)));
    width: var(--_width);
    height: calc(var(--_width) / var(--_aspect));
    border-radius: min(var(--_radius) * 0.75, 0.45em);
    color: var(--_forced-ink, var(--tileplay-tile-text, var(--_ink)));
    background-color: var(--tileplay-board, color-mix(in srgb, var(--_paper), #000 24%));
    font-size: calc(var(--_cell) * 0.3 + 5px);
    contain: size layout;
  }
  [role='row'],
  [role='gridcell'],
  [part~='tile'] {
    border-radius: inherit;
  }
  [role='row'] {
    height: calc(100% / var(--_rows));
    /* Rows that a move leaves alone are not painted again. */
    isolation: isolate;
  }
  [role='gridcell'] {
    position: relative;
    float: left;
    width: calc(100% / var(--_columns));
    height: 100%;
    contain: size layout;
  }
  [part~='tile'] {
    display: grid;
    place-items: center;
    height: 100%;
    /* The gutter is inside the box, so that 100% is exactly one cell. */
    border: max(1px, 0.09em) solid transparent;
    background-color: var(--_tile);
    background-clip: padding-box;
    box-shadow:
      inset 0 -0.11em #00000018,
      inset 0 1px #fff2;
    font-weight: 700;
  }
  /* This also tells which presses are the game's, and not those of a carousel around it. */
  .free,
  .peeking .board,
  .away .board {
    cursor: pointer;
  }
  [part~='home'] {
    background-color: var(--_accent);
    color: var(--_on-accent);
  }
  .schemed [part~='tile'] {
    background-color: var(--_scheme);
    color: #14181d;
  }
  .labelled [part~='tile'] {
    grid-template: 100% / 100%;
    overflow: hidden;
  }
  .labelled .number {
    max-width: 100%;
    font-size: calc(var(--_cell) * var(--_label));
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* Nobody studies the board while the clock stands. */
  .paused .board > * {
    visibility: hidden;
  }
  .over .board {
    filter: grayscale(0.8);
  }
  /* The animation starts again whenever the tile enters a cell. */
  .sliding {
    animation: slide 0.11s ease-out;
  }
  .hinted::after,
  .explored::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
    border: max(2px, 0.1em) solid var(--_ink);
    border-radius: inherit;
    box-shadow: inset 0 0 0 2px var(--_paper);
    pointer-events: none;
  }
  .hinted::after {
    border-color: #e8890c;
    animation: beckon 0.6s 2;
  }
  progress {
    position: absolute;
    top: 0;
    width: 60%;
    animation: vanish 0.3s 0.2s reverse backwards;
  }

  /* The picture is handed down by inheritance, because a long data URL is slow in a custom property. */
  .board,
  [role='row'],
  [role='gridcell'] {
    background-size: 0;
    /* Chromium takes an opaque picture that repeats to hide the colour behind it, even at no size. */
    background-repeat: no-repeat;
  }
  .pictured [role='row'],
  .pictured [role='gridcell'],
  .pictured [part~='tile'] {
    background-image: inherit;
  }
  .pictured [part~='tile'] {
    display: block;
    border-width: 1px;
    background-color: var(--_backing);
    background-origin: border-box;
    box-shadow: none;
  }
  .pictured .board {
    border-radius: min(var(--_radius) * 0.4, 0.25em);
    background-color: var(--tileplay-board, #1c2129);
  }
  .pictured [part] .number {
    float: left;
    margin: 5%;
    padding: 0 0.3em;
    border-radius: 0.5em;
    background: #1c2129;
    color: #fff;
    font-size: max(0.42em, 9px);
  }
  .pictured.labelled [part] .number {
    font-size: min(max(0.42em, 11px), var(--_cell) * var(--_label) * 0.85);
  }
  .pictured.schemed [part] .number {
    background: var(--_scheme);
    color: inherit;
  }
  /* The whole picture in one piece: for Peek, and to close the seams and the gap after a win. */
  .pictured .board::after {
    content: '';
    display: none;
    position: absolute;
    inset: 0;
    background: var(--_backing) center / cover no-repeat;
    background-image: inherit;
    border-radius: inherit;
    pointer-events: none;
  }
  .peeking .board {
    filter: none;
  }
  .pictured.won .board::after,
  .pictured.peeking .board::after {
    display: block;
    animation: vanish 0.2s reverse;
  }
  .pictured.won .board::after {
    animation: vanish 0.6s 0.15s reverse backwards;
  }

  @keyframes beckon {
    50% {
      scale: 0.9;
    }
  }
  @keyframes slide {
    from {
      transform: translate(var(--_from));
    }
  }
  @media (forced-colors) {
    [part~='tile'] {
      border-color: Canvas;
      outline: 1px solid;
      outline-offset: calc(-1px - 0.09em);
    }
  }
`;
