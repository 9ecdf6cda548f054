import { css } from 'lit';

/** The layout around the well. */
export const layoutStyles = css`
  .frame {
    --_well: var(--tileplay-board, #141821);
  }
  .layout {
    --_pad: clamp(6px, 3cqmin, 20px);
    grid-template: 'stage stage' minmax(0, 1fr) 'pad0 pad1' auto 'controls controls' auto / 1fr 1fr;
    padding-bottom: calc(var(--_pad) / 2);
    /* The left thumb is on the left in every language. */
    direction: ltr;
    /* Or a turn or a new figure has the frame measured again, which restyles much of the game. */
    contain: size layout;
  }
  [dir='rtl'] :is(.stage, .controls) {
    direction: rtl;
  }
  .frame .controls {
    width: min(100%, 100cqb);
    margin: auto;
  }

  .scene {
    --_side: max(2.9em, min(19cqi - var(--_sides) * 1cqi, 20cqb));
    --_gap: max(6px, 2.4cqmin);
    --_column: calc(var(--_side) + var(--_gap));
    /* The room that is not the well's: beside it, above it, and how much more there is after it than before. */
    --_beside: calc(var(--_sides) * var(--_column));
    --_above: 0px;
    --_overhang: 0px;
    --_strip: calc(var(--_side) * 0.6 + 0.5em + var(--_gap));
    --_lines: calc(var(--_rows) + var(--_lip));
    --_fit: min((100cqi - var(--_beside)) / var(--_columns), (100cqb - var(--_above)) / var(--_lines));
    --_cell: var(--_fit);
    --_width: calc(var(--_cell) * var(--_columns));
    display: contents;
  }
  /* Whole pixels keep the lines between blocks even. */
  @supports (width: round(down, 1px, 1px)) {
    .scene {
      --_cell: round(down, var(--_fit), 1px);
    }
  }
  .row {
    display: grid;
    position: relative;
    grid-template: 'board';
    gap: var(--_gap);
  }
  .one-sided {
    --_overhang: var(--_column);
  }
  .one-sided .row {
    grid-template: 'board next' auto 'board stats' 1fr;
  }
  .two-sided .row {
    grid-template: 'hold board next' auto 'stats board next' 1fr;
  }
  /* Where a second side would leave a broad well no room, the figures go above it. */
  @container (max-width: 18em) {
    .two-sided.broad {
      --_beside: var(--_column);
      --_above: var(--_strip);
      --_overhang: var(--_column);
    }
    .two-sided.broad .row {
      grid-template: 'stats stats' auto 'board hold' auto 'board next' 1fr;
    }
    .two-sided.broad .preview:nth-child(n + 4) {
      display: none;
    }
  }
  /* In a tall slot even one side is too much, and the classic game's one piece can go above too. */
  @container (max-width: 20em) and (max-aspect-ratio: 3/4) {
    .classic .one-sided.broad {
      --_beside: 0px;
      --_above: calc(var(--_side) + var(--_gap));
      --_overhang: 0px;
    }
    .classic .one-sided.broad .row {
      grid-template: 'stats next' auto 'board board' 1fr / 1fr auto;
    }
  }
  .board {
    grid-area: board;
  }
  .hold {
    grid-area: hold;
  }
  .next,
  .one-sided .hold {
    grid-area: next;
  }
  .hold,
  .next {
    width: var(--_side);
  }

  /* A panel stays inside the well. Where it can't, the well's colour spreads over the sides to back it. */
  .scene {
    --_room: 14em;
    --_spread: clamp(0%, (var(--_room) - var(--_width)) * 999, 100%);
    --_span: max(var(--_spread), var(--_width));
  }
  :is(.paused, .autoplaying) .scene {
    --_room: 9em;
  }
  .backed::before {
    content: '';
    position: absolute;
    z-index: 1;
    height: 100%;
    width: var(--_spread);
    border-radius: min(var(--_radius) * 0.5, var(--_cell) * 0.2);
    background: var(--_well);
  }
  .scene > .panel {
    inset-inline-end: max(8px, 8px + var(--_overhang) - var(--_spread));
  }

  .caption,
  .stats dt {
    font-size: max(0.625em, var(--_side) * 0.14);
    opacity: 0.8;
    overflow-wrap: anywhere;
  }
  /* The figures stand in a column beside the well, and in a row above it. */
  .row .stats {
    grid-area: stats;
    min-width: var(--_side);
    contain: inline-size;
  }
  .stats dl {
    flex-wrap: wrap;
    gap: var(--_gap);
  }
  .stats dl > * {
    flex: auto;
    min-width: calc(var(--_side) * 0.6);
  }
  .stats dd {
    font-size: max(0.8em, var(--_side) * 0.23);
  }
  .stats progress {
    display: block;
    width: 100%;
    height: 0.75em;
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
  .spent .hold .preview {
    opacity: 0.4;
  }
  .line {
    display: flex;
    justify-content: center;
  }
  .panel .line {
    --_cell: 1.1em;
  }
`;
