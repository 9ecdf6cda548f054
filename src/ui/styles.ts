import { css } from './css.js';

export const sharedStyles = css`
  :host {
    display: block;
    width: min(100%, 480px);
    container-type: inline-size;
    contain-intrinsic-inline-size: 240px;
  }
  :host([hidden]) {
    display: none;
  }

  .frame {
    /* Of the page's text styles only the typeface comes in. */
    all: initial;
    font-family: inherit;
    color-scheme: inherit;
    visibility: inherit;
    --accent: var(--tileplay-accent, #0f766e);
    --on-accent: var(--tileplay-accent-text, #fff);
    --paper: var(--tileplay-background, var(--default-paper));
    --ink: var(--tileplay-text, var(--default-ink));
    --radius: var(--tileplay-radius, 16px);
    --faint: color-mix(in srgb, var(--ink) 10%, transparent);
    --default-paper: #f6f3ec;
    --default-ink: #20262e;
    --default-tile: #fff;
    --foot: 0px;
    display: block;
    position: relative;
    container-type: size;
    isolation: isolate;
    height: min(100cqi * var(--shape) + var(--head) + var(--foot), max(100svh, 240px));
    /* A height that the host gives the element wins. */
    min-height: 100%;
    max-height: 100%;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.25;
    font-variant-numeric: lining-nums tabular-nums;
    accent-color: var(--accent);
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    touch-action: manipulation;
  }
  @supports (color: light-dark(red, red)) {
    .frame {
      --accent: var(--tileplay-accent, light-dark(#0f766e, #5ccfbf));
      --on-accent: var(--tileplay-accent-text, light-dark(#fff, #0c2320));
      --default-paper: light-dark(#f6f3ec, #242a33);
      --default-ink: light-dark(#20262e, #eef0f3);
      --default-tile: light-dark(#fff, #4a5463);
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
  :focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: 1px;
  }
  .layout {
    /* No margin at 240 px, where ten tiles need every pixel. */
    --pad: clamp(0px, (100cqi - 240px) / 10, 3cqmin);
    display: grid;
    position: relative;
    height: 100%;
    padding: var(--pad);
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
    gap: 4px 20px;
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
    min-height: 36px;
    padding: 4px 14px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--faint);
    font-size: 0.9em;
    font-weight: 600;
    cursor: pointer;
  }

  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .icon {
    display: grid;
    place-content: center;
    width: 44px;
    height: 40px;
    padding: 0;
    background: none;
  }
  [aria-pressed='true'] {
    color: var(--accent);
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  @media (hover: hover) {
    button:hover {
      box-shadow: inset 0 0 0 40px var(--faint);
    }
  }
  svg {
    width: 22px;
    height: 22px;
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
    --foot: 44px;
  }
  .footed .controls {
    min-height: 44px;
    padding-top: 4px;
  }
  .controls > :not(button) {
    flex: 1;
    height: 24px;
  }
  .frame .panel {
    display: grid;
    position: absolute;
    z-index: 1;
    gap: 10px;
    padding: clamp(10px, 4cqi, 20px);
    overflow: auto;
    overflow-wrap: break-word;
    border-radius: var(--radius);
    background: var(--paper);
    inset: 8px;
    width: fit-content;

    max-width: min(100% - 16px, 24em);
    height: fit-content;
    max-height: calc(100% - 16px);
    margin: auto;
    text-align: center;
    box-shadow:
      0 0 0 1px var(--faint),
      0 8px 32px #0005;
    animation: rise 0.25s backwards;
  }
  .title {
    font-size: 1.3em;
    font-weight: 700;
  }
  .panel dl,
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .actions {
    gap: 6px;
  }
  .panel p,
  output {
    font-size: 0.85em;
  }
  .panel slot,
  output {
    -webkit-user-select: text;
    user-select: text;
  }
  .panel slot {
    display: block;
  }

  .frame .notice {
    position: absolute;
    z-index: 2;
    inset: 8px 8px auto;
    width: fit-content;
    margin: auto;
    padding: 8px 14px;
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--paper);
    font-size: 0.85em;
    pointer-events: none;
    animation: vanish 0.3s 6s;
  }
  .spoken {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 12px;
    }
  }
  @keyframes vanish {
    to {
      opacity: 0;
    }
  }
  @media (prefers-reduced-motion) {
    .layout *,
    .layout ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors) {
    .panel,
    .board {
      border: 1px solid;
    }
    [aria-pressed='true'] {
      border-width: 3px;
    }
  }
`;
