import { css } from 'lit';

/** The on-screen buttons: under the well, or on each side of it in a low frame. */
export const padStyles = css`
  .pad {
    display: flex;
    flex-wrap: wrap;
    grid-area: pad0;
    align-content: center;
    gap: 6px;
    padding: 8px 6px 8px 0;
    visibility: var(--_pad-shown);
  }
  .pad1 {
    grid-area: pad1;
    padding: 8px 0 8px 6px;
  }
  .pad button {
    display: grid;
    flex: 1 0 40%;
    place-content: center;
    height: var(--_key, max(48px, 7cqmin));
    padding: 0;
    font-size: max(16px, 3.2cqmin);
  }
  .pad :active {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  /* In a low frame the result needs the room of the buttons, which have nothing left to do. */
  @container (max-height: 31em) {
    .padded.with-result .layout {
      --_below: 110px;
      --_under-result: 0px;
      --_pad-shown: hidden;
    }
  }
  /* The well takes the height. The second test finds a narrow card: upright, no frame that low is that wide. */
  @container (min-aspect-ratio: 6/5) or ((max-height: 480px) and (min-aspect-ratio: 31/40)) {
    .padded .layout {
      --_thumb: max(44px, 12cqi);
      --_key: clamp(44px, 15cqb, 64px);
      grid-template: 'pad0 stage pad1' minmax(0, 1fr) / var(--_thumb) minmax(0, 1fr) var(--_thumb);
      column-gap: 6px;
      padding: 6px;
    }
    .frame.padded.with-result .layout {
      --_below: 0px;
      --_under-result: auto;
      --_pad-shown: initial;
    }
    .pad {
      align-self: end;
      gap: 4px;
      padding: 0;
    }
    .pad button {
      flex-basis: 44px;
    }
    /* The other buttons go in the top corners, out of the thumbs' way. */
    .frame.padded .controls {
      display: grid;
      grid-area: 1 / 1 / 2 / -1;
      grid-template-columns: var(--_thumb) var(--_thumb);
      place-content: start space-between;
      justify-items: center;
      width: auto;
      margin: 0;
      padding: 0;
      pointer-events: none;
    }
    .padded .controls > * {
      height: clamp(30px, 10cqb, 2.5em);
      min-height: 0;
      pointer-events: auto;
    }
    .padded .controls > span {
      display: none;
    }
  }
  /* There is room for two buttons side by side. */
  @container (min-aspect-ratio: 6/5) and (min-width: 520px) {
    .padded .layout {
      --_thumb: clamp(100px, 26cqi - 50px, 200px);
      --_key: clamp(44px, 22cqb, 88px);
    }
    .pad button {
      flex-basis: 40%;
    }
    .frame.padded .controls {
      display: flex;
      flex-wrap: wrap;
      grid-area: pad1;
      justify-content: end;
    }
    .padded .controls > * {
      width: 2.4em;
      height: 2.5em;
    }
  }
  /* On a large screen the buttons grow, and stay near the well. */
  @container (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .padded .layout {
      --_thumb: min(20cqi, 30cqb);
      --_key: 13cqb;
      --_scene: calc(100cqb * var(--_columns) / var(--_rows) + 48cqb);
      grid-template-columns: var(--_thumb) minmax(0, var(--_scene)) var(--_thumb);
      justify-content: center;
      padding: var(--_pad);
    }
    .padded.matched .layout {
      --_scene: 1fr;
    }
  }
`;
