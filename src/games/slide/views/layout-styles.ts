import { css } from 'lit';
import { BAR_HEIGHTS } from '../../../core/space.js';
import { px } from '../../../views/units.js';

/** The layout around the board. */
export const layoutStyles = css`
  .layout {
    /* The margin gives way before a tile gets smaller than 24 px. */
    --_pad: clamp(0px, 50cqi - 12px * max(var(--_rows), var(--_columns)), 3cqmin);
    grid-template: 'head' auto 'stage' minmax(0, 1fr) 'controls' auto / 100%;
  }
  .head {
    display: flex;
    grid-area: head;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-inline: 8px 4px;
  }
  /* A box of fixed size keeps a change of its text from laying out the whole frame. */
  .head dd {
    width: 3.2em;
    height: 1.1em;
    contain: size layout;
  }
  .headed .head {
    min-height: ${px(BAR_HEIGHTS.head)};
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
  /* A low sheet, so that most of the finished picture stays in view. */
  .frame .result {
    display: flex;
    flex-wrap: wrap;
    grid-area: 1 / 1 / stage / stage;
    align-items: center;
    justify-content: space-around;
    width: auto;
    margin-bottom: 0;
    animation-delay: 0.7s, 0s;
  }
  .result > dl {
    font-size: 0.85em;
  }
  .result > :not(.title, dl) {
    width: 100%;
  }
  /* In a wide frame, as on a phone held sideways, the board takes the whole height. */
  @container (min-aspect-ratio: 5/4) and (min-width: 400px) {
    .upright > .layout {
      grid-template: 'stage head' 1fr 'stage controls' auto / calc(100cqb - 2 * var(--_pad)) minmax(0, 17em);
      justify-content: center;
      column-gap: 3cqi;
    }
    .upright .head,
    .upright .head dl {
      flex-direction: column;
      align-items: start;
      justify-content: start;
      gap: 4cqb;
    }
    .upright .head dd {
      font-size: min(2em, 9cqb);
    }
    .upright .controls {
      flex-wrap: wrap;
      max-width: 14em;
    }
    .upright .controls > span {
      display: none;
    }
  }
  @container (min-aspect-ratio: 3/2) and (min-width: 560px) {
    .upright:has(.result) .head dl {
      display: none;
    }
    .upright .result {
      grid-area: head;
      inset: 2.6em 0 0;
      margin: auto;
      max-height: calc(100% - 2.6em);
    }
  }
`;
