import { css } from './css.js';

/** The frame, its colours, figures and buttons. */
export const frameStyles = css`
  :host {
    /* Unlike a block, a grid keeps percentage heights from reaching the window in quirks mode. */
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    width: min(100%, 480px);
    container-type: inline-size;
    contain-intrinsic-inline-size: 240px;
  }
  :host([hidden]) {
    display: none;
  }

  .frame {
    /* Slotted content inherits the custom properties, hence names that no page uses. */
    /* Of the page's text styles only the typeface comes in. */
    all: initial;
    font-family: inherit;
    color-scheme: inherit;
    visibility: inherit;
    --_accent: var(--tileplay-accent, #0f766e);
    --_on-accent: var(--tileplay-accent-text, var(--_default-on-accent));
    --_paper: var(--tileplay-background, var(--_default-paper));
    --_ink: var(--tileplay-text, var(--_default-ink));
    --_radius: var(--tileplay-radius, 16px);
    --_faint: color-mix(in srgb, var(--_ink) 10%, transparent);
    --_default-on-accent: var(--_paper);
    --_default-paper: #f6f3ec;
    --_default-ink: #20262e;

    --_foot: 0px;
    display: block;
    position: relative;
    container-type: size;
    isolation: isolate;
    height: min(100cqi * var(--_shape) + var(--_head) + var(--_foot), max(100svh, 240px));
    /* A height that the host gives the element wins. */
    min-height: 100%;
    max-height: 100%;
    border-radius: var(--_radius);
    background: var(--_paper);
    color: var(--_ink);
    line-height: 1.25;
    font-variant-numeric: lining-nums tabular-nums;
    accent-color: var(--_accent);
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  @supports (color: light-dark(red, red)) {
    .frame {
      --_accent: var(--tileplay-accent, light-dark(#0f766e, #5ccfbf));
      --_default-paper: light-dark(#f6f3ec, #242a33);
      --_default-ink: light-dark(#20262e, #eef0f3);
    }
  }
  /* Black or white, whichever reads on the host's accent. */
  @supports (color: oklch(from red calc(0.6 - l) 0 0)) {
    .frame {
      --_default-on-accent: oklch(from var(--_accent) calc((0.58 - l) * 999) 0 0);
    }
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }

  .frame * {
    box-sizing: border-box;
    min-width: 0;
    margin: 0;
  }
  /* Text and controls grow with a large frame. */
  .frame > * {
    font-size: max(1em, 2.5cqmin);
  }
  :focus-visible {
    outline: 2px solid var(--_ink);
    outline-offset: 1px;
    box-shadow: 0 0 0 1px var(--_paper);
  }
  .layout {
    display: grid;
    position: relative;
    height: 100%;
    padding: var(--_pad);
  }
  .stage {
    display: flex;
    grid-area: stage;
    align-items: center;
    justify-content: center;
    position: relative;
    container-type: size;
  }
  .board {
    flex: none;
    position: relative;
    direction: ltr;
  }

  dl {
    display: flex;
    gap: 4px min(1.25em, 5cqi);
  }
  dt {
    font-size: 0.72em;
    opacity: 0.8;
  }
  dd {
    font-size: 1.15em;
    font-weight: 700;
    line-height: 1.1;
  }

  button,
  select {
    font: inherit;
    color: inherit;
    min-height: max(36px, 5.6cqmin);
    padding: 4px min(1em, 4cqi);
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_faint);
    font-size: 0.9em;
    font-weight: 600;
    cursor: pointer;
  }

  .primary {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .icon {
    display: grid;
    place-content: center;
    width: 2.75em;
    height: 2.5em;
    padding: 0;
    background: none;
    font-size: max(16px, 2.5cqmin);
  }
  [aria-pressed='true'] {
    color: var(--_accent);
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 2em var(--_faint);
    }
  }
  svg {
    flex: none;
    width: 1.375em;
    height: 1.375em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .controls {
    display: flex;
    grid-area: controls;
    align-items: center;
  }
  .footed {
    --_foot: 44px;
  }
  .footed .controls {
    min-height: 44px;
    padding-top: 4px;
  }
  .controls > :not(button) {
    flex: 1;
    height: 24px;
  }
`;
