import { css } from 'lit';

/** Settings, records and questions: a card over the dimmed game. */
export const dialogStyles = css`
  .scrim {
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: inherit;
    background: color-mix(in srgb, var(--_paper) 65%, transparent);
    -webkit-backdrop-filter: blur(3px);
    backdrop-filter: blur(3px);
  }
  .frame .dialog {
    --_margin: clamp(0px, (100cqi - 280px) / 4, 16px);
    display: grid;
    position: absolute;
    z-index: 1;
    inset: var(--_margin);
    grid-auto-rows: max-content;
    gap: 0.375em;
    max-width: 24em;
    height: fit-content;
    max-height: calc(100% - 2 * var(--_margin));
    margin: auto;
    padding: 0 min(5cqi, 1.25em) min(5cqi, 1.25em);
    overflow: auto;
    overscroll-behavior: contain;
    overflow-wrap: break-word;
    scrollbar-width: thin;
    scrollbar-color: color-mix(in srgb, var(--_ink) 45%, transparent) transparent;
    border-radius: var(--_radius);
    outline: 0;
    background: var(--_paper);
    box-shadow:
      0 0 0 1px var(--_faint),
      0 4px 16px #0004;
  }
  .dialog .title,
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  .dialog .title {
    flex-wrap: nowrap;
    position: sticky;
    z-index: 1;
    top: 0;
    padding: 0.4em 0 0.2em;
    background: var(--_paper);
  }
  /* Keeps a focused field clear of the heading. */
  label > *,
  .dialog > button {
    scroll-margin-top: 4em;
  }
  .dialog hr {
    margin: 0.25em 0;
    border: 0;
    border-top: 1px solid var(--_faint);
  }
  .dialog > button {
    margin-top: 0.375em;
  }
  [aria-expanded]::after {
    content: '';
    display: inline-block;
    margin: 0 0.7em 0.2em;
    padding: 0.18em;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  [aria-expanded='true']::after {
    margin-bottom: 0;
    rotate: 225deg;
  }
  .frame .question {
    max-width: 18em;
    padding-top: 0.75em;
    text-align: center;
    /* The second half of a double tap must not answer. */
    animation: wait 0.4s;
  }
  .frame .question .title {
    justify-content: center;
    font-size: 1.1em;
  }
  .dialog p {
    font-size: 0.85em;
  }
  label {
    min-height: max(36px, 5.6cqmin);
    font-size: 0.9em;
  }
  label > button,
  [type='number'] {
    flex: none;
    width: 5.2em;
    min-height: inherit;
    padding: 4px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_faint);
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-align: center;
    appearance: textfield;
  }
  /* A key's name stays whole. */
  .frame label > button {
    width: auto;
    min-width: 5.2em;
    max-width: 65%;
    padding-inline: 0.5em;
    overflow-wrap: normal;
  }
  ::-webkit-inner-spin-button {
    display: none;
  }
  [type='checkbox'] {
    flex: none;
    width: 1.5em;
    height: 1.5em;
    font-size: max(16px, 2.5cqmin);
    cursor: pointer;
  }
  /* Forced colours would erase a drawn switch, so there the browser's checkbox stays. */
  @media (forced-colors: none) {
    [type='checkbox'] {
      --_knob: color-mix(in srgb, var(--_ink) 60%, var(--_paper));
      width: 2.6em;
      border-radius: var(--_radius);
      background: radial-gradient(closest-side, var(--_knob) 64%, #0000 70%) 0 / 1.5em no-repeat var(--_faint);
      box-shadow: inset 0 0 0 1px var(--_knob);
      appearance: none;
    }
    [dir='rtl'] [type='checkbox'] {
      scale: -1 1;
    }
    [type='checkbox']:checked {
      --_knob: var(--_on-accent);
      background-color: var(--_accent);
      background-position: 100%;
      box-shadow: none;
    }
  }
  @media (forced-colors) {
    .dialog {
      border: 1px solid;
    }
  }
`;
