import { css } from 'lit';

/** The coach's strip, and its marks on the board. */
export const coachStyles = css`
  .frame {
    --_coach: #f2930d;
    --_on-coach: #1c2129;
  }
  /* The board gives way to the strip, but a low one has nothing to give. */
  .frame.coached {
    --_extra: calc(var(--_bars) + max(0px, 260px - 100cqi * var(--_shape)));
  }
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
  .paused .coach {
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
    .upright.coached .controls {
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

  .marks,
  .marks > * {
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: inherit;
    pointer-events: none;
  }
  .peeking .marks {
    display: none;
  }
  .marks > * {
    width: calc(100% / var(--_columns));
    height: calc(100% / var(--_rows));
    translate: calc(var(--_x) * 100%) calc(var(--_y) * 100%);
  }
  .marks b,
  .marks svg {
    position: absolute;
    border-radius: 1em;
    background: var(--_coach);
    color: var(--_on-coach);
  }
  .marks b {
    display: none;
    max-width: 84%;
    padding: 0 0.35em;
    overflow: hidden;
    font-size: max(0.5em, 10px);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .labelled .marks b {
    font-size: max(0.32em, 10px);
  }
  /* A dark line on either side sets a ring off from any tile or picture. */
  .marks .sent,
  .marks .waiting {
    border: max(3px, 0.13em) solid var(--_coach);
    box-shadow:
      0 0 0 1px var(--_on-coach),
      inset 0 0 0 1px var(--_on-coach);
  }
  .marks .waiting {
    border-width: max(2px, 0.07em);
    box-shadow: none;
  }
  .marks .target::before {
    content: '';
    position: absolute;
    inset: max(4px, 0.2em);
    border: max(2px, 0.1em) dashed var(--_coach);
    border-radius: inherit;
    filter: drop-shadow(0 0 0.5px var(--_on-coach));
  }
  .marks .target b {
    display: block;
    inset: auto 6% 6% auto;
  }
  /* A picture's tiles may have no numbers, so those that the coach speaks of get theirs. */
  .pictured .marks :not(.target) > b {
    display: block;
    inset: 4% auto auto 4%;
    background: var(--_on-coach);
    color: #fff;
  }
  .marks .finished svg {
    inset: 8% 8% auto auto;
    width: max(0.55em, 9px);
    height: auto;
    background: var(--_paper);
    color: var(--_ink);
    stroke-width: 3;
  }
  /* The arrow sits on the edge across which the tile goes. */
  .marks .next svg {
    inset: 50% auto auto 50%;
    width: max(1em, 16px);
    height: auto;
    padding: 0.1em;
    box-shadow: 0 0 0 1px var(--_on-coach);
    stroke-width: 3;
    translate: -50% -50%;
  }
  .marks .up svg {
    top: 0;
  }
  .marks .down svg {
    top: 100%;
    rotate: 180deg;
  }
  .marks .left svg {
    left: 0;
    rotate: -90deg;
  }
  .marks .right svg {
    left: 100%;
    rotate: 90deg;
  }
  @media (forced-colors) {
    .marks {
      --_coach: Highlight;
      --_on-coach: HighlightText;
      forced-color-adjust: none;
    }
  }
`;
