import { css } from '../../ui/css.js';

export const dropStyles = css`
  .frame {
    --_shape: 1;
    --_head: 0px;
    --_sides: 0;
    --_well: var(--tileplay-board, #141821);
  }
  .tall {
    --_shape: 1.25;
  }
  .sides1 {
    --_sides: 1;
  }
  .sides2 {
    --_sides: 2;
  }
  .layout {
    --_pad: clamp(6px, 3cqmin, 20px);
    grid-template: 'stage stage' minmax(0, 1fr) 'pad0 pad1' auto 'controls controls' auto / 1fr 1fr;
    padding-bottom: calc(var(--_pad) / 2);
  }
  .row {
    --_side: max(2.9em, min(19cqi - var(--_sides) * 1cqi, 24cqb));
    --_gap: max(4px, 2cqmin);
    --_fit: min(
      (100cqi - var(--_sides) * (var(--_side) + var(--_gap))) / var(--_columns),
      100cqb / (var(--_rows) + var(--_lip))
    );
    --_cell: var(--_fit);
    display: flex;
    gap: var(--_gap);
  }
  /* Whole pixels keep the lines between blocks even. */
  @supports (width: round(down, 1px, 1px)) {
    .row {
      --_cell: round(down, var(--_fit), 1px);
    }
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--_gap);
    width: var(--_side);
  }
  .caption,
  .side dt {
    font-size: max(0.625em, var(--_side) * 0.14);
    opacity: 0.8;
    overflow-wrap: anywhere;
  }
  .side dl {
    flex-direction: column;
    gap: var(--_gap);
  }
  .side dd {
    font-size: max(0.8em, var(--_side) * 0.23);
  }
  .tray {
    --_cell: calc(var(--_side) / 5.2);
    display: grid;
    direction: ltr;
    padding-block: calc(var(--_cell) * 0.4);
    border-radius: calc(var(--_radius) * 0.5);
    background: var(--_well);
  }
  .preview {
    display: grid;
    align-content: center;
    height: calc(var(--_cell) * 2.8);
  }
  .line {
    display: flex;
    justify-content: center;
  }
  .panel .line {
    --_cell: 1.1em;
  }
  progress {
    width: 100%;
  }
  .spent .hold .preview {
    opacity: 0.4;
  }

  .board {
    width: calc(var(--_cell) * var(--_columns));
    height: calc(var(--_cell) * (var(--_rows) + var(--_lip)));
    border-radius: min(var(--_radius) * 0.5, var(--_cell) * 0.2);
    background: var(--_well);
    contain: strict;
  }
  .playing .board,
  .playing .pad {
    touch-action: none;
  }
  .origin {
    position: absolute;
    inset: calc(var(--_cell) * var(--_lip)) 0 0;
    background: conic-gradient(from 270deg at calc(100% - 1px) 1px, #8882 75%, #0000 0) 0 0 / var(--_cell)
      var(--_cell);
  }
  .line > *,
  .layer,
  .layer > * {
    width: var(--_cell);
    height: var(--_cell);
  }
  .layer,
  .layer > * {
    position: absolute;
  }
  .piece,
  .ghost {
    will-change: transform;
  }
  .flash {
    width: calc(100% * var(--_columns));
    background: #fff;
  }
  .callout {
    position: absolute;
    inset: 18% 0 auto;
    color: #fff;
    font-size: max(0.85em, var(--_side) * 0.27);
    font-weight: 700;
    text-align: center;
    text-shadow:
      0 1px 4px #000,
      0 0 2px #000;
    white-space: pre-line;
  }
  .board,
  .tray {
    forced-color-adjust: none;
  }

  [part='block'] {
    --_colour: #7d8796;
    --_mark: #ffffff59;
    --_pattern: none;
    border: solid transparent;
    border-width: 1px 1px 0 0;
    border-radius: min(var(--_radius), 20%);
    background:
      var(--_pattern) padding-box,
      padding-box var(--_colour);
    box-shadow:
      inset 0 calc(var(--_cell) * -0.1) #0003,
      inset 0 1px #fff4;
  }
  [data-look='0'][part] {
    --_colour: var(--tileplay-block-1, #ec7a5f);
    --_pattern: radial-gradient(var(--_mark) 26%, #0000 30%);
  }
  [data-look='1'][part] {
    --_colour: var(--tileplay-block-2, #e5ad42);
    --_pattern: linear-gradient(#0000 36%, var(--_mark) 0 58%, #0000 0);
  }
  [data-look='2'][part] {
    --_colour: var(--tileplay-block-3, #8cb861);
    --_pattern: linear-gradient(135deg, var(--_mark) 48%, #0000 52%);
  }
  [data-look='3'][part] {
    --_colour: var(--tileplay-block-4, #3cb3a5);
    --_pattern: radial-gradient(#0000 22%, var(--_mark) 26% 42%, #0000 46%);
  }
  [data-look='4'][part] {
    --_colour: var(--tileplay-block-5, #5b9ae0);
    --_pattern: linear-gradient(45deg, #0000 38%, var(--_mark) 41% 59%, #0000 62%);
  }
  [data-look='5'][part] {
    --_colour: var(--tileplay-block-6, #df7aab);
    --_pattern: repeating-conic-gradient(var(--_mark) 0 25%, #0000 0 50%);
  }
  [data-look='6'][part] {
    --_colour: var(--tileplay-block-7, #9a86de);
    --_pattern: repeating-linear-gradient(90deg, #0000 0 22%, var(--_mark) 0 39%);
  }
  .ghost [part] {
    background: none;
    box-shadow: inset 0 0 0 max(1px, var(--_cell) * 0.07) var(--_colour);
    opacity: 0.75;
  }

  .pad {
    display: none;
    flex-wrap: wrap;
    grid-area: pad0;
    align-content: center;
    gap: 6px;
    padding: 8px 6px 8px 0;
    direction: ltr;
  }
  .pad1 {
    grid-area: pad1;
    padding: 8px 0 8px 6px;
  }
  .pad button {
    display: grid;
    flex: 1 0 40%;
    place-content: center;
    height: 48px;
    padding: 0;
  }
  .pad :active {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .padded {
    --_head: 110px;
  }
  .padded .pad {
    display: flex;
  }
  .gestures {
    display: none;
    justify-self: center;
    max-width: 14em;
  }
  @media (pointer: coarse) {
    .touch-padded {
      --_head: 110px;
    }
    .touch-padded .pad,
    .gestures {
      display: flex;
    }
    .frame .keys {
      display: none;
    }
  }
  /* On a phone held sideways the buttons go under the thumbs. */
  @container (min-aspect-ratio: 6/5) and (min-width: 420px) {
    .layout {
      grid-template: 'pad0 stage pad1' minmax(0, 1fr) 'controls controls controls' auto / auto 1fr auto;
    }
    .pad {
      width: 100px;
    }
  }

  .keys {
    display: grid;
    grid-template-columns: auto auto;
    gap: 4px 12px;
    font-size: 0.75em;
    text-align: start;
  }
  .keys > * {
    display: flex;
    overflow-wrap: anywhere;
    align-items: center;
    gap: 6px;
  }
  .frame kbd {
    flex: none;
    min-width: 1.7em;
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--_faint);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }
  .sides1 .row > .panel {
    inset-inline-end: calc(var(--_side) + var(--_gap) + 8px);
  }
  @container (max-width: 299px) {
    .frame .row > .panel {
      inset: 0;
      width: 100%;
      max-height: 100%;
      gap: 6px;
    }
  }
`;
