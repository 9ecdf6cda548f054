import { css } from 'lit';

/** Two equal sides, and the start panel that shows both players their keys. */
export const friendStyles = css`
  /* Each side has its name and trays above its well, and its figures below. */
  .friends .scene.match {
    --_side: max(2.4em, min(10cqi, 12cqb));
    --_name: 1.4em;
    --_beside: calc(3 * var(--_gap));
    --_above: calc(var(--_name) + var(--_side) * 0.7 + 3.4em + 3 * var(--_gap));
    --_fit: min((100cqi - var(--_beside)) / 2 / var(--_columns), (100cqb - var(--_above)) / var(--_lines));
    --_overhang: 0px;
    --_span: 100%;
  }
  .friends .scene.match .row {
    grid-template:
      'name0 name0 . name1 name1' var(--_name)
      'hold next . hold1 next1' auto
      'board board . board1 board1' auto
      'stats stats . stats1 stats1' auto / var(--_side) auto var(--_gap) var(--_side) auto;
    /* The first player's keys are on the left in every language. */
    direction: ltr;
  }
  .second {
    display: contents;
  }
  .name {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    contain: inline-size;
    white-space: nowrap;
  }
  .name0 {
    grid-area: name0;
  }
  .name1 {
    grid-area: name1;
  }
  .second > :is(.well, .meter, .count) {
    grid-area: board1;
  }
  .second > .hold {
    grid-area: hold1;
  }
  .second > .next {
    grid-area: next1;
  }
  .row .second > .stats {
    grid-area: stats1;
  }
  .friends .row .second .hold .preview {
    opacity: 1;
  }
  .friends .row .second.spent .hold .preview {
    opacity: 0.4;
  }
  .frame.friends .meter {
    translate: calc(-100% - 1px);
  }
  .friends .caption {
    white-space: nowrap;
  }
  @container not (min-aspect-ratio: 3/2) {
    /* The coming pieces lie in a row, as many as fit. */
    .friends .next {
      width: auto;
      min-width: var(--_side);
      contain: inline-size;
    }
    .friends .next .tray {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-around;
      row-gap: var(--_side);
      height: calc(var(--_cell) * 3.6);
      overflow: hidden;
    }
    .friends .next .preview {
      width: var(--_side);
    }
    .friends .stats dl {
      flex-wrap: nowrap;
      justify-content: space-between;
      gap: 0 4px;
    }
    .friends .stats dl > * {
      flex: none;
      min-width: 0;
    }
  }
  /* A narrow side keeps its first figure and its last. */
  @container (max-width: 27em) and (not (min-aspect-ratio: 3/2)) {
    .friends .stats dl > :not(:first-child, :last-child) {
      display: none;
    }
  }
  /* In a wide slot the trays stand beside the wells. */
  @container (min-aspect-ratio: 3/2) {
    .friends .scene.match {
      --_side: max(2.6em, min(7cqi, 20cqb));
      --_beside: calc(4 * var(--_column) + 2 * var(--_gap));
      --_above: calc(var(--_name) + var(--_gap));
    }
    .friends .scene.match .row {
      grid-template:
        '. name0 . . . name1 .' var(--_name)
        'hold board next . hold1 board1 next1' auto
        'stats board next . stats1 board1 next1' 1fr / auto auto auto 0 auto auto auto;
    }
  }

  .friends .scene > .panel {
    inset-inline-end: 8px;
  }
  .seats {
    display: flex;
    justify-content: center;
    gap: 1.5em;
    direction: ltr;
  }
  .legend {
    display: grid;
    gap: 3px 12px;
    margin-top: 4px;
    font-size: 0.75em;
    text-align: start;
  }
  .legend > * {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .legend.shared {
    grid-auto-flow: column;
    justify-content: center;
  }
  /* In a low slot each player's keys take two columns. */
  @container (max-height: 22em) and (min-width: 30em) {
    .frame.friends .panel {
      max-width: calc(100% - 16px);
    }
    .seats .legend {
      grid-template-columns: auto auto;
    }
  }
  .friends .panel .primary {
    flex: auto;
  }
  .friends .result dd {
    direction: ltr;
  }
  /* Either player's win is as good as the other's. */
  .friends .title > svg {
    display: none;
  }
  @media (forced-colors: none) {
    .friends.over > .confetti {
      display: block;
    }
  }

  /* With no keyboard and no two gamepads, each plays by touch on their own well, which takes room. */
  .no-room,
  .by-touch,
  .touch-only :is(.seats, .legend) {
    display: none;
  }
  .touch-only .by-touch {
    display: block;
  }
  @container (max-width: 26em) {
    .touch-only .no-room {
      display: block;
    }
    .touch-only .no-room ~ *,
    .touch-only .by-touch {
      display: none;
    }
  }
`;
