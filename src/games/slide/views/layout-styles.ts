import { css } from 'lit';
import { BAR_HEIGHTS } from '../../../core/space.js';
import { px } from '../../../views/units.js';

/** The layout around the board. */
export const layoutStyles = css`
  .layout {
    /* The margin gives way before a tile gets smaller than 24 px. */
    --_pad: clamp(0px, 50cqi - 12px * max(var(--_rows), var(--_columns)), 3cqmin);
    /* The width of a board that takes the whole height. */
    --_stage: calc((100cqb - 2 * var(--_pad)) * var(--_aspect));
    /* On a large screen the figures and the buttons stay with the board. */
    grid-template:
      'head' auto 'question' auto 'stage' minmax(0, 1fr) 'result' auto 'controls' auto /
      min(100%, max(30em, var(--_stage) - 5em * var(--_aspect)));
    justify-content: center;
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
    padding: 0 clamp(2px, 10cqi - 22px, 8px);
  }
  .head [part='stats'] {
    flex: none;
  }
  .head dt {
    white-space: nowrap;
  }
  /* A par, a date or a caption needs the room between the figures. */
  .full dl {
    column-gap: clamp(4px, 10cqi - 26px, 1.25em);
  }
  .full dl > :nth-child(3) dd {
    width: 2.2em;
  }
  .head .limited dd {
    width: clamp(3.2em, 24cqi, 6em);
  }
  .head .day,
  .level {
    justify-content: end;
    margin-inline: auto 4px;
    text-align: end;
  }
  /* A caption has two lines here, and is whole on the result. */
  .level p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    font-size: clamp(0.75em, 3.4cqi, 0.9em);
    font-weight: 600;
    line-height: 1.1;
  }
  .level :first-child {
    font-size: 0.72em;
    font-weight: 400;
    opacity: 0.8;
  }
  .frame .new {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.4em;
    margin-inline-end: 2px;
    padding-inline: 0.6em;
  }
  .frame .peek {
    flex: none;
    width: auto;
    padding-inline: 6px;
  }
  .peek img {
    width: clamp(1.5em, 2em * var(--_aspect), 3em);
    height: 2em;
    border-radius: min(var(--_radius), 4px);
    background: var(--_backing);
    box-shadow: 0 0 0 1px var(--_faint);
    object-fit: cover;
  }
  .peek[aria-pressed='true'] img {
    box-shadow: 0 0 0 2px;
  }
  /* Where the row is crowded, New game loses its label. In play that holds throughout, so that Undo stays put. */
  .controls:has(button:nth-of-type(10)) {
    --_label: none;
  }
  @container (width < 28em) {
    :is(.playing, .paused) .controls,
    .controls:has(button:nth-of-type(7)) {
      --_label: none;
    }
  }
  @container (width < 20.5em) {
    .controls:has(button:nth-of-type(6)) {
      --_label: none;
    }
  }
  @container (width < 18.5em) {
    .controls:has(button:nth-of-type(5)) {
      --_label: none;
    }
  }
  @container (width < 15.5em) {
    .controls {
      --_label: none;
    }
  }
  .new > span {
    display: var(--_label, block);
  }
  /* Each button gets 24 px first. The rest goes in turn to New game, Peek, the others and the gap. */
  @container (width < 400px) {
    .controls > .icon {
      flex: 100 1 24px;
      max-width: 2.75em;
    }
    .frame .controls > :is(.new, .peek) {
      flex: 10000 1 24px;
      justify-content: center;
      max-width: max-content;
    }
    .frame .controls > .new {
      flex-grow: 1000000;
      white-space: nowrap;
    }
    .frame .controls > .peek {
      grid-template-columns: minmax(0, auto);
      padding-inline: clamp(1px, 5cqi - 11px, 6px);
    }
    .peek img {
      max-width: 100%;
    }
  }
  /* In a wide frame, as on a phone held sideways, the board takes the whole height. */
  @container (min-aspect-ratio: 5/4) and (min-width: 400px) {
    .upright > .layout {
      grid-template:
        'stage head' auto 'stage question' auto 'stage result' minmax(0, 1fr) 'stage controls' auto /
        var(--_stage) minmax(0, 17em);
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
    .upright .head .day,
    .upright .level {
      justify-content: start;
      max-width: 100%;
      margin: 0;
      text-align: start;
    }
    .upright .controls {
      flex-wrap: wrap;
      align-content: start;
      max-width: 14em;
    }
    /* Room for the buttons that come during play. */
    .upright.footed .controls {
      min-height: 8em;
    }
    .upright .controls > span {
      display: none;
    }
  }
  @container (min-aspect-ratio: 5/4) and (min-width: 400px) and (max-height: 400px) {
    .upright.footed .controls {
      min-height: 5.25em;
    }
    .upright:is(.playing, .paused) .controls {
      --_label: none;
    }
    .upright .controls .icon:not(.peek) {
      width: 2.5em;
    }
    .upright .head.full dl {
      flex-flow: row wrap;
      gap: 4px;
    }
    .upright .head.full dd {
      font-size: 1.15em;
    }
  }
`;
