import { css } from 'lit';

/** The strip in which the coach speaks. */
export const stripStyles = css`
  /* Its height is fixed, so that the board stands still as the sentences change. */
  .coached .coach {
    display: grid;
    grid-area: result;
    grid-template: 'aim more' auto 'how how' minmax(0, 1fr) / minmax(0, 1fr) auto;
    gap: 2px 8px;
    height: 6.9em;
    margin-top: 6px;
    padding: 6px 8px 2px;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_raised);
    font-size: clamp(0.8em, 3.1cqi, 0.95em);
    line-height: 1.2;
  }
  :is(.paused, .covered) .coach {
    visibility: hidden;
  }
  .aim {
    grid-area: aim;
    align-self: center;
    font-weight: 700;
  }
  .how {
    grid-area: how;
    overflow: auto;
  }
  .coach button {
    grid-area: more;
    align-self: center;
    min-width: 6.5em;
    min-height: 32px;
    padding-inline: 0.7em;
    font-size: 1em;
  }
  @container (max-width: 299px) {
    .coached .coach {
      height: 9.6em;
      font-size: 0.75em;
    }
  }
  @container (min-width: 600px) {
    .coached .coach {
      grid-template: 'aim more' auto 'how more' minmax(0, 1fr) / minmax(0, 1fr) auto;
      height: 5.7em;
      padding: 8px 12px 2px;
    }
    .coach button {
      min-height: 2.6em;
    }
  }
  @container (min-aspect-ratio: 5/4) and (min-width: 400px) {
    .upright.coached > .layout {
      grid-template-columns: min(100cqb - 2 * var(--_pad), 100cqi - 16.5em) minmax(0, 17em);
    }
    .frame.upright.coached .controls {
      --_label: none;
      min-height: 0;
      flex-wrap: nowrap;
      max-width: none;
    }
    .upright .coach {
      grid-template: 'aim' auto 'how' minmax(0, 1fr) 'more' auto / 100%;
      align-self: end;
      height: min(100% - 6px, 13em);
      padding: 8px 10px;
      font-size: 0.85em;
    }
    .upright.coached .head {
      flex-flow: row wrap;
      gap: 4px 12px;
    }
    .upright.coached .head dl {
      flex-direction: row;
      gap: 8px;
    }
    .upright.coached .head dd {
      font-size: 1.15em;
    }
  }
`;
