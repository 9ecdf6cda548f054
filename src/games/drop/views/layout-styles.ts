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
  }
  .row {
    --_side: max(2.9em, min(19cqi - var(--_sides) * 1cqi, 20cqb));
    --_gap: max(6px, 2.4cqmin);
    --_fit: min(
      (100cqi - var(--_sides) * (var(--_side) + var(--_gap))) / var(--_columns),
      100cqb / (var(--_rows) + var(--_lip))
    );
    --_cell: var(--_fit);
    --_width: calc(var(--_cell) * var(--_columns));
    display: flex;
    position: relative;
    gap: var(--_gap);
  }
  /* Whole pixels keep the lines between blocks even. */
  @supports (width: round(down, 1px, 1px)) {
    .row {
      --_cell: round(down, var(--_fit), 1px);
    }
  }
  /* A panel stays inside the well. Where it can't, the well's colour spreads over the sides to back it. */
  .panelled {
    --_room: 14em;
    --_spread: clamp(0%, (var(--_room) - var(--_width)) * 999, 100%);
    --_span: max(var(--_spread), var(--_width));
  }
  .paused .panelled {
    --_room: 9em;
  }
  .panelled::before {
    content: '';
    position: absolute;
    z-index: 1;
    height: 100%;
    width: var(--_spread);
    border-radius: min(var(--_radius) * 0.5, var(--_cell) * 0.2);
    background: var(--_well);
  }
  /* A lone side follows the well, whichever it is. */
  .one-sided .side {
    order: 1;
  }
  .one-sided .panel {
    inset-inline-end: calc(100% - var(--_span) + 8px);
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
  .result dl > :first-child {
    width: 100%;
  }
  .result :first-child > dd {
    font-size: 1.7em;
  }
  .panel .line {
    --_cell: 1.1em;
  }
  .frame .controls {
    width: min(100%, 100cqb);
    margin: auto;
  }
  progress {
    width: 100%;
  }
  .spent .hold .preview {
    opacity: 0.4;
  }
`;
