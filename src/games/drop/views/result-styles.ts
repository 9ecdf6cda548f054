import { css } from 'lit';

/** The result's card: the score, the verdict, the host's message and the buttons. */
export const resultStyles = css`
  /* The card has the figures now, and no piece is to come. */
  .with-result :is(.stats, .hold, .next),
  .with-result .backed::before {
    visibility: hidden;
  }
  .frame .result {
    --_most: calc(100cqb - 16px + var(--_below, 0px));
    bottom: calc(8px - var(--_below, 0px));
    min-width: min(13.5em, 100% - 16px);
    margin-bottom: var(--_under-result, auto);
  }
  .score {
    padding-inline: 1.75em;
  }
  .score dd {
    font-size: clamp(1.3em, 11cqmin, 2.2em);
  }
  .result .title {
    font-size: 1.15em;
  }
  .result .main > dl,
  .details {
    font-size: 0.85em;
  }
  .result .tools {
    position: absolute;
    inset: 4px 4px auto;
    pointer-events: none;
  }
  .tools > * {
    pointer-events: auto;
  }
  .tools > :last-child {
    margin-inline-start: auto;
  }
  /* Where room is short, ornaments and lesser figures make way for the host's words. */
  @container (max-height: 19em) {
    .main > .line,
    .result .main > dl:has(~ .message) {
      display: none;
    }
  }
`;
