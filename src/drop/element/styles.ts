import { css } from '../../ui/css.js';

export const dropStyles = css`
  .frame {
    --shape: 1;
    --head: 0px;
    --sides: 0;
    --well: var(--tileplay-board, #171c26);
  }
  .tall {
    --shape: 1.25;
  }
  .sides1 {
    --sides: 1;
  }
  .sides2 {
    --sides: 2;
  }
  .layout {
    --pad: clamp(6px, 3cqmin, 20px);
    grid-template: 'stage stage' minmax(0, 1fr) 'pad0 pad1' auto 'controls controls' auto / 1fr 1fr;
    padding-bottom: calc(var(--pad) / 2);
  }
  .row {
    --side: max(46px, min(19cqi - var(--sides) * 1cqi, 24cqb));
    --gap: max(4px, 2cqmin);
    --fit: min(
      (100cqi - var(--sides) * (var(--side) + var(--gap))) / var(--columns),
      100cqb / (var(--rows) + var(--lip))
    );
    --cell: var(--fit);
    display: flex;
    gap: var(--gap);
  }
  /* Whole pixels keep the lines between blocks even. */
  @supports (width: round(down, 1px, 1px)) {
    .row {
      --cell: round(down, var(--fit), 1px);
    }
  }
  .side {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--gap);
    width: var(--side);
    font-size: clamp(0.75em, var(--side) * 0.2, 2em);
    overflow-wrap: anywhere;
  }
  .caption,
  .side dt {
    padding-bottom: 1px;
    font-size: max(0.72em, 10px);
    opacity: 0.8;
  }
  .side dl {
    flex-direction: column;
    gap: var(--gap);
  }
  .tray {
    --cell: calc(var(--side) / 5.2);
    display: grid;
    direction: ltr;
    padding-block: calc(var(--cell) * 0.4);
    border-radius: calc(var(--radius) * 0.5);
    background: var(--well);
  }
  .preview {
    display: grid;
    align-content: center;
    height: calc(var(--cell) * 2.8);
  }
  .line {
    display: flex;
    justify-content: center;
  }
  .panel .line {
    --cell: 1.1em;
  }
  progress {
    width: 100%;
  }
  .spent .hold .preview {
    opacity: 0.4;
  }

  .board {
    width: calc(var(--cell) * var(--columns));
    height: calc(var(--cell) * (var(--rows) + var(--lip)));
    border-radius: min(var(--radius) * 0.5, var(--cell) * 0.2);
    background: var(--well);
    contain: strict;
  }
  .playing .board,
  .playing .pad {
    touch-action: none;
  }
  .origin {
    position: absolute;
    inset: calc(var(--cell) * var(--lip)) 0 0;
    background: conic-gradient(from 270deg at calc(100% - 1px) 1px, #8882 75%, #0000 0) 0 0 / var(--cell)
      var(--cell);
  }
  .line > *,
  .layer,
  .layer > *,
  .flash {
    width: var(--cell);
    height: var(--cell);
  }
  .layer,
  .layer > *,
  .flash {
    position: absolute;
  }
  .piece,
  .ghost {
    will-change: transform;
  }
  .flash {
    width: 100%;
    background: #fff;
  }
  .callout {
    position: absolute;
    inset: 18% 0 auto;
    color: #fff;
    font-size: max(0.85em, var(--side) * 0.27);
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
    --colour: #7d8796;
    --mark: #ffffff59;
    --pattern: none;
    border: solid transparent;
    border-width: 1px 1px 0 0;
    border-radius: min(var(--radius), 20%);
    background:
      var(--pattern) padding-box,
      padding-box var(--colour);
    box-shadow:
      inset 0 calc(var(--cell) * -0.1) #0003,
      inset 0 1px #fff4;
  }
  [data-look='0'][part] {
    --colour: var(--tileplay-block-1, #ec7a5f);
    --pattern: radial-gradient(var(--mark) 26%, #0000 30%);
  }
  [data-look='1'][part] {
    --colour: var(--tileplay-block-2, #e5ad42);
    --pattern: linear-gradient(#0000 36%, var(--mark) 0 58%, #0000 0);
  }
  [data-look='2'][part] {
    --colour: var(--tileplay-block-3, #8cb861);
    --pattern: linear-gradient(135deg, var(--mark) 48%, #0000 52%);
  }
  [data-look='3'][part] {
    --colour: var(--tileplay-block-4, #3cb3a5);
    --pattern: radial-gradient(#0000 22%, var(--mark) 26% 42%, #0000 46%);
  }
  [data-look='4'][part] {
    --colour: var(--tileplay-block-5, #5b9ae0);
    --pattern: linear-gradient(45deg, #0000 38%, var(--mark) 41% 59%, #0000 62%);
  }
  [data-look='5'][part] {
    --colour: var(--tileplay-block-6, #df7aab);
    --pattern: repeating-conic-gradient(var(--mark) 0 25%, #0000 0 50%);
  }
  [data-look='6'][part] {
    --colour: var(--tileplay-block-7, #9a86de);
    --pattern: repeating-linear-gradient(90deg, #0000 0 22%, var(--mark) 0 39%);
  }
  .ghost [part] {
    background: none;
    box-shadow: inset 0 0 0 max(1px, var(--cell) * 0.07) var(--colour);
    opacity: 0.75;
  }

  .pad {
    display: none;
    flex-wrap: wrap;
    grid-area: pad0;
    align-content: center;
    gap: 6px;
    padding: 8px 6px 0 0;
    direction: ltr;
  }
  .pad1 {
    grid-area: pad1;
    padding: 8px 0 0 6px;
  }
  .pad button {
    display: grid;
    flex: 1 0 40%;
    place-content: center;
    height: 48px;
    padding: 0;
  }
  .pad :active {
    background: var(--accent);
    color: var(--on-accent);
  }
  .padded {
    --head: 110px;
  }
  .padded .pad {
    display: flex;
  }
  .gestures {
    display: none;
  }
  @media (pointer: coarse) {
    .touch-padded {
      --head: 110px;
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
    align-items: center;
    gap: 6px;
  }
  .frame kbd {
    flex: none;
    min-width: 1.7em;
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--faint);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }
  .sides1 .row > .panel {
    inset-inline-end: calc(var(--side) + var(--gap));
  }
`;
