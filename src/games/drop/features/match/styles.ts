import { css } from 'lit';

/** The opponent's well, and the layout of a match. */
export const matchStyles = css`
  .rival {
    --_cell: var(--_rival-fit);
    display: grid;
    grid-area: rival;
    grid-template: 'caption' auto 'board' 1fr;
    place-self: end start;
  }
  @supports (width: round(down, 1px, 1px)) {
    .rival {
      --_cell: round(down, var(--_rival-fit), 1px);
    }
  }
  .rival .well {
    z-index: auto;
    grid-area: board;
  }
  .rival .caption {
    contain: inline-size;
    white-space: nowrap;
  }

  /* The figures go above, and the opponent under the two trays. */
  .match {
    --_side: max(2.9em, min(14cqi, 14cqb));
    --_beside: calc(2 * var(--_column));
    --_above: var(--_strip);
    --_overhang: var(--_beside);
    --_trays: calc(var(--_side) * 3.05 + var(--_gap));
    --_caption: calc(var(--_side) * 0.3);
    /* It ends level with the player's well, unless that is a low one. */
    --_height: max(var(--_cell) * var(--_lines), (100cqb - var(--_above)) * 0.9);
    --_rival-fit: min(
      (var(--_beside) - var(--_gap)) / var(--_columns),
      max(2px, (var(--_height) - var(--_trays) - var(--_caption)) / var(--_lines))
    );
  }
  .match .row {
    grid-template:
      'stats stats stats' auto 'board hold next' auto 'board rival rival' 1fr /
      auto var(--_side) var(--_side);
  }
  /* Blocks of a few pixels have no room for seams or patterns. */
  @container (max-width: 24em) {
    .match .rival [part] {
      border: 0;
      border-radius: 0;
      background: var(--_colour);
      box-shadow: none;
    }
  }
  /* In a narrow slot they are all in one column. */
  @container (max-width: 18em) {
    .match {
      --_beside: var(--_column);
      --_trays: calc(var(--_side) * 3 + 2 * var(--_gap));
    }
    .match .row {
      grid-template: 'stats stats' auto 'board hold' auto 'board next' auto 'board rival' 1fr / auto var(
          --_side
        );
    }
    .match .preview:nth-child(n + 4) {
      display: none;
    }
  }
  /* Above a small phone's buttons there is no height for that, but a slim well leaves width for a column. */
  @container (min-aspect-ratio: 4/5) and (min-width: 16em) and (max-width: 24em) {
    .match:where(:not(.broad)) {
      --_wells: calc(100cqi - var(--_column) - var(--_gap));
      --_beside: calc(100cqi - var(--_wells) * 0.66);
      --_rival-fit: min(
        (var(--_wells) - var(--_width)) / var(--_columns),
        (var(--_height) - var(--_caption)) / var(--_lines)
      );
      --_overhang: calc(var(--_rival-fit) * var(--_columns) + var(--_gap) + var(--_column));
    }
    .match:where(:not(.broad)) .row {
      grid-template: 'stats stats stats' auto 'board hold rival' auto 'board next rival' 1fr;
    }
  }
  /* Between a phone's two thumbs the trays share one column, and the figures stand above the opponent. */
  @container (min-aspect-ratio: 11/10) and (min-width: 20em) {
    .match {
      --_side: max(2.6em, min(11cqi, 15cqb));
      --_wells: calc(100cqi - var(--_column) - var(--_gap));
      --_beside: calc(100cqi - max(var(--_wells) * 0.58, 11.5em));
      --_above: 0px;
      --_rival-fit: min(
        (var(--_wells) - var(--_width)) / var(--_columns),
        (var(--_height) - 2 * var(--_strip) - var(--_caption)) / var(--_lines)
      );
      --_overhang: calc(var(--_rival-fit) * var(--_columns) + var(--_gap) + var(--_column));
    }
    .match .row {
      grid-template: 'board hold stats' auto 'board next stats' auto 'board next rival' 1fr;
    }
  }
  /* In a wide one the wells stand side by side, and the opponent's has what the player's leaves. */
  @container (min-aspect-ratio: 3/2) and (min-width: 28em) {
    .match {
      --_side: max(2.9em, min(11cqi, 20cqb));
      --_wells: calc(100cqi - 2 * var(--_column) - var(--_gap));
      --_beside: calc(100cqi - var(--_wells) * 0.66);
      --_above: 0px;
      --_rival-fit: min(
        (var(--_wells) - var(--_width)) / var(--_columns),
        (var(--_height) - var(--_caption)) / var(--_lines)
      );
      --_overhang: calc(var(--_rival-fit) * var(--_columns) + var(--_gap));
    }
    .match .row {
      grid-template: 'hold board next rival' auto 'stats board next rival' 1fr;
    }
  }
`;
