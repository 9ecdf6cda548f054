import { css } from 'lit';

/** The well and the blocks' patterns. */
export const wellStyles = css`
  .well {
    position: relative;
    z-index: 1;
    width: calc(var(--_cell) * var(--_columns));
    height: calc(var(--_cell) * var(--_lines));
    direction: ltr;
    border-radius: min(var(--_radius) * 0.5, var(--_cell) * 0.2);
    background: var(--_well);
    contain: strict;
  }
  .origin {
    position: absolute;
    inset: calc(var(--_cell) * var(--_lip)) 0 0;
    background: conic-gradient(from 270deg at calc(100% - 1px) 1px, #8882 75%, #0000 0) 0 0 / var(--_cell)
      var(--_cell);
  }
  .corner {
    position: absolute;
  }
  .line > *,
  .corner {
    width: var(--_cell);
    height: var(--_cell);
  }
  /* In percentages, because the sum behind a cell's size would be read again at each move. */
  .layer,
  .layer > * {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .piece,
  .ghost {
    will-change: transform;
  }
  /* Nothing hides the falling piece. */
  .piece {
    z-index: 2;
  }
  .frame.plain > .confetti {
    display: none;
  }
  .pieces-hidden :is(.corner, .preview, .meter) {
    visibility: hidden;
  }
  .layer > .flash {
    z-index: 1;
    width: calc(var(--_columns) * 100%);
    background: #fff;
  }
  .callout {
    position: absolute;
    z-index: 1;
    inset: 18% 0 auto;
    color: #fff;
    font-size: max(0.85em, var(--_side) * 0.27);
    font-weight: 700;
    text-align: center;
    text-shadow:
      0 1px 3px #000,
      0 1px 3px #000;
    white-space: pre-line;
  }
  .count {
    z-index: 1;
    grid-area: board;
    place-self: center;
    color: #fff;
    font-size: min(6em, var(--_width) * 0.6);
    font-weight: 700;
    text-shadow: 0 2px 8px #000;
    pointer-events: none;
  }
  .well,
  .count,
  .tray,
  .line {
    forced-color-adjust: none;
  }

  [part~='block'] {
    --_colour: #7d8796;
    --_mark: #00000059;
    --_pattern: none;
    border: solid transparent;
    border-width: 1px 1px 0 0;
    border-radius: min(var(--_radius), 20%);
    background:
      var(--_pattern) 50% 42% / var(--_mark-size, 46% 46%) no-repeat padding-box,
      padding-box var(--_colour);
    box-shadow:
      inset 0 calc(var(--_cell) * -0.1) #0003,
      inset 0 1px #fff4;
  }
  [data-look='0'] {
    --_colour: var(--tileplay-block-1, #ec7a5f);
    --_pattern: radial-gradient(closest-side, var(--_mark) 62%, #0000 74%);
  }
  [data-look='1'] {
    --_colour: var(--tileplay-block-2, #e5ad42);
    --_pattern: linear-gradient(#0000 33%, var(--_mark) 0 67%, #0000 0);
  }
  [data-look='2'] {
    --_colour: var(--tileplay-block-3, #8cb861);
    --_pattern: linear-gradient(135deg, var(--_mark) 48%, #0000 52%);
  }
  [data-look='3'] {
    --_colour: var(--tileplay-block-4, #3cb3a5);
    --_pattern: radial-gradient(closest-side, #0000 48%, var(--_mark) 58% 90%, #0000);
  }
  [data-look='4'] {
    --_colour: var(--tileplay-block-5, #5b9ae0);
    --_pattern: linear-gradient(45deg, #0000 38%, var(--_mark) 41% 59%, #0000 62%);
  }
  [data-look='5'] {
    --_colour: var(--tileplay-block-6, #df7aab);
    --_pattern: repeating-conic-gradient(var(--_mark) 0 25%, #0000 0 50%);
  }
  [data-look='6'] {
    --_colour: var(--tileplay-block-7, #9a86de);
    --_pattern: linear-gradient(
      90deg,
      #0000 8%,
      var(--_mark) 0 36%,
      #0000 0 64%,
      var(--_mark) 0 92%,
      #0000 0
    );
  }
  [data-look='g'] {
    --_colour: var(--tileplay-garbage, #626c7c);
    --_mark: #00000033;
    --_mark-size: 100% 100%;
    --_pattern:
      linear-gradient(45deg, #0000 44%, var(--_mark) 46% 54%, #0000 56%),
      linear-gradient(135deg, #0000 44%, var(--_mark) 46% 54%, #0000 56%);
    border-radius: 0;
  }
  .ghost [part] {
    background: none;
    box-shadow: inset 0 0 0 max(1px, var(--_cell) * 0.07) var(--_colour);
    opacity: 0.75;
  }
`;
