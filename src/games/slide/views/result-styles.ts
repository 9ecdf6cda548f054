import { css } from 'lit';
import { BAR_HEIGHTS } from '../../../core/space.js';
import { px } from '../../../views/units.js';

/** The result takes the place of the figures and the buttons, below or beside the board. It never covers the picture. */
export const resultStyles = css`
  /* The whole picture has its moment first. */
  .won.fresh {
    --_delay: 0.7s;
  }
  .frame .result {
    /* In a low frame the host's message and the buttons come before the picture. */
    --_most: max(62cqb, min(100cqb - 2 * var(--_pad), 16em));
    --_inset: 3px;
    position: relative;
    inset: auto;
    grid-area: result;
    gap: 0.3em;
    width: 100%;
    max-width: min(100%, 32em);
    margin: 0 auto;
    border-radius: 0;
    /* The board's focus ring reaches in here. */
    background: none;
    box-shadow: none;
    animation:
      unfold 0.35s var(--_delay, 0s) ease-in-out backwards,
      wait 0.7s;
  }
  .recalled .result {
    animation-name: unfold;
  }
  /* The board may be left with less room than its numbers need. */
  .with-result .board {
    overflow: clip;
  }
  .result .main {
    display: grid;
    grid-template:
      'caption caption' auto 'title tools' auto 'figures tools' auto
      'message message' minmax(0, 1fr) 'actions actions' auto / 1fr auto;
    gap: 0;
  }
  .result .caption {
    grid-area: caption;
    max-height: max(4em, 30cqb);
    padding-top: 0.25em;
    overflow: auto;
    font-size: 0.8em;
    font-style: italic;
  }
  .result .caption:has(~ .message) {
    max-height: 4em;
  }
  .result .title {
    grid-area: title;
    flex-wrap: nowrap;
    justify-content: start;
    padding-top: min(0.5em, 1.5cqb);
    font-size: clamp(1em, 5.2cqi, 1.35em);
    line-height: 1.15;
    text-align: start;
  }
  .main > dl {
    grid-area: figures;
    justify-content: start;
    gap: 0 0.75em;
  }
  .main > dl > * {
    display: flex;
    align-items: baseline;
    gap: 0.3em;
  }
  .main > dl dd {
    font-size: 0.9em;
  }
  .tools {
    grid-area: tools;
    align-self: end;
  }
  .frame .result .main > slot {
    grid-area: message;
    margin: 0;
  }
  .frame .result .main > .message {
    margin-top: 0.4em;
    padding-block: 0.3em;
    font-size: clamp(0.875em, 4cqi, 1em);
  }
  .result .actions {
    grid-area: actions;
    margin-top: 0.4em;
  }

  .frame.with-result :is(.head, .controls) {
    --_bar: ${px(BAR_HEIGHTS.head)};
    height: 0;
    min-height: 0;
    padding: 0;
    overflow: hidden;
    visibility: hidden;
  }
  .fresh.with-result.headed .head,
  .fresh.with-result.footed .controls {
    animation: fold 0.35s var(--_delay, 0s) ease-in-out backwards;
  }
  /* In em, since larger text needs the same as a narrower frame. */
  @container (width < 21em) {
    .result .title > svg {
      display: none;
    }
  }
  @container (width < 14em) {
    .result .main {
      grid-template-areas: 'caption caption' 'title title' 'figures tools' 'message message' 'actions actions';
    }
  }
  /* The host's message and link are the last to go. */
  @container (height < 11em) {
    .result :is(.caption, .main > dl),
    .result > p {
      display: none;
    }
    .result .tools .icon {
      height: 24px;
      min-height: 0;
    }
    .frame .result .main > :is(.message, .actions) {
      margin-top: 3px;
    }
  }
  @container (height < 8.5em) {
    .result .title:has(~ .message) {
      display: none;
    }
    .result .main:has(.message) {
      grid-template: 'message tools' minmax(0, 1fr) 'actions actions' auto / 1fr auto;
    }
  }
  @container (min-aspect-ratio: 5/4) and (min-width: 400px) {
    .frame.upright.with-result > .layout {
      grid-template-columns: minmax(0, var(--_stage)) clamp(13em, 40cqi, 20em);
    }
    .frame.upright.with-result :is(.head, .controls) {
      animation: none;
    }
    .upright .result {
      --_most: calc(100cqb - 2 * var(--_pad));
      align-self: center;
      animation-name: vanish, wait;
      animation-direction: reverse;
    }
    .upright .result .main {
      grid-template-areas: 'caption caption' 'title title' 'figures tools' 'message message' 'actions actions';
    }
    .upright .result :is(.caption, p) {
      text-align: start;
    }
    .upright .result .title {
      font-size: clamp(1.1em, 4cqi, 1.7em);
    }
  }

  @keyframes fold {
    from {
      height: var(--_bar);
      visibility: visible;
    }
  }
  @keyframes unfold {
    from {
      max-height: 0;
      padding-block: 0;
      overflow: hidden;
      opacity: 0;
    }
    to {
      overflow: hidden;
    }
  }
`;
