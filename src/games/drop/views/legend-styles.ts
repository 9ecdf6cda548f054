import { css } from 'lit';

/** What explains the keys, or on a touch screen the gestures. */
export const legendStyles = css`
  .gestures {
    display: none;
    max-width: 14em;
    place-self: center;
  }
  @media (pointer: coarse) {
    .gestures {
      display: block;
    }
    .frame .keys {
      display: none;
    }
  }
  .keys {
    display: grid;
    grid-template-columns: auto auto;
    gap: 1cqmin 12px;
    font-size: 0.75em;
    text-align: start;
  }
  .keys > * {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
  }
  .frame kbd {
    min-width: 1.7em;
    padding: 1px 4px;
    border-radius: 4px;
    background: var(--_faint);
    font: inherit;
    font-weight: 600;
    text-align: center;
  }
`;
