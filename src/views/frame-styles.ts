import { css } from 'lit';
import { BAR_HEIGHTS, DEFAULT_WIDTH, LEAST_WINDOW } from '../core/space.js';
import { px } from './units.js';

/** The frame, its figures and buttons. */
export const frameStyles = css`
  :host {
    --_default-width: ${px(DEFAULT_WIDTH)};
    --_least-window: ${px(LEAST_WINDOW)};
    /* Unlike a block, a grid keeps percentage heights from reaching the window in quirks mode. */
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    width: min(100%, var(--_default-width));
    max-height: max(100%, var(--_least-window));
  }
  :host([hidden]) {
    display: none;
  }

  .ruler,
  .box {
    display: grid;
    grid-area: 1 / 1;
  }
  /* Tells a parent that shrinks to fit which widths the game can take. A container, such as the box, can't. */
  .ruler {
    grid-template-columns: minmax(240px, var(--_default-width));
  }
  .box {
    grid-template: minmax(0, 1fr) / 100%;
    height: 100%;
    container-type: inline-size;
  }
  .frame {
    /* Of the page's text styles only the typeface comes in. */
    all: initial;
    font-family: inherit;
    color-scheme: inherit;
    visibility: inherit;
    --_extra: var(--_bars);
    display: block;
    position: relative;
    container-type: size;
    isolation: isolate;
    width: 100cqi;
    height: min(
      100cqi * var(--_shape) + var(--_extra),
      max(var(--_pop-up-room, 100svh), var(--_least-window))
    );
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
  @media (pointer: coarse) {
    .frame {
      --_extra: var(--_touch-bars);
    }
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
  .footed .controls {
    min-height: ${px(BAR_HEIGHTS.foot)};
    padding-top: 4px;
  }
  .controls > :not(button) {
    flex: 1;
    height: 24px;
  }
`;
