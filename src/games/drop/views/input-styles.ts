import { css } from 'lit';

/** The on-screen buttons, and the panel that explains keys and gestures. */
export const inputStyles = css`
  .pad {
    display: none;
    flex-wrap: wrap;
    grid-area: pad0;
    align-content: center;
    gap: 6px;
    padding: 8px 6px 8px 0;
    direction: ltr;
  }
  .pad1 {
    grid-area: pad1;
    padding: 8px 0 8px 6px;
  }
  .pad button {
    display: grid;
    flex: 1 0 40%;
    place-content: center;
    height: 48px;
    padding: 0;
    font-size: 16px;
  }
  .pad :active {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .padded .pad {
    display: flex;
  }

  .gestures {
    display: none;
    max-width: 14em;
    justify-self: center;
  }
  @media (pointer: coarse) {
    .touch-padded .pad {
      display: flex;
    }
    .gestures {
      display: block;
    }
    .frame .keys {
      display: none;
    }
  }
  /* On a phone held sideways the buttons go under the thumbs. */
  @container (min-aspect-ratio: 6/5) and (min-width: 420px) {
    .layout {
      grid-template: 'pad0 stage pad1' minmax(0, 1fr) 'controls controls controls' auto / auto 1fr auto;
    }
    .pad {
      width: max(100px, 19cqi);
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
