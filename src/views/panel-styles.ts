import { css } from 'lit';

/** Panels and notices, with their motion. */
export const panelStyles = css`
  .frame .panel {
    --_most: calc(100cqb - 16px);
    --_inset: min(4cqmin, 1.25em);
    position: absolute;
    z-index: 1;
    padding: var(--_inset);
    overflow: auto;
    scrollbar-width: thin;
    overflow-wrap: anywhere;
    border-radius: var(--_radius);
    background: var(--_paper);
    inset: 8px;
    width: fit-content;
    max-width: min(22em, var(--_span, 100%) - 16px);
    height: fit-content;
    max-height: var(--_most);
    margin: auto;
    text-align: center;
    box-shadow:
      0 0 0 1px var(--_faint),
      0 8px 32px #0005;
    animation: rise 0.25s backwards;
  }
  .panel,
  .main {
    display: flex;
    flex-direction: column;
    gap: 2cqmin;
  }
  :is(.panel, .main) > * {
    flex: none;
  }
  .main {
    max-height: calc(var(--_most) - 2 * var(--_inset));
  }
  /* Only a text of the host's that is too long for any layout scrolls, so that the buttons stay in view. */
  .main > slot {
    flex: initial;
    overflow: auto;
    scrollbar-width: thin;
  }
  /* The tap that ends a game, or the next in a hurry, must not press a button. */
  .frame .result {
    animation-name: rise, wait;
    animation-duration: 0.25s, 0.7s;
    animation-delay: var(--_delay, 0s);
  }

  .title {
    font-size: 1.3em;
    font-weight: 700;
  }
  .title > svg {
    padding: 0.2em;
    border-radius: 50%;
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .panel dl,
  .title,
  .actions {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .title,
  .actions {
    align-items: center;
    gap: max(6px, 0.3em);
  }
  .result .actions {
    align-items: stretch;
  }
  .result .actions > button {
    flex: auto;
    padding-inline: min(1em, 3cqmin);
  }
  .result .actions > .primary {
    flex-grow: 2;
  }
  .tools {
    display: flex;
  }
  .tools .icon {
    width: 2.25em;
    height: 2.25em;
  }
  .result > p {
    opacity: 0.85;
  }
  .panel p {
    font-size: 0.85em;
  }
  .remark {
    display: inline-block;
  }
  .panel slot {
    /* An empty slot adds no second gap. */
    margin: -1cqmin 0;
    -webkit-user-select: text;
    user-select: text;
  }
  slot {
    display: block;
    /* This draws nothing. Its transition tells readable-messages.ts that the card has changed colour. */
    lighting-color: var(--_paper);
    transition: lighting-color 1s;
  }
  .frame .panel .message {
    margin: 0;
    padding: min(0.5em, 1.5cqmin) 0.5em;
    border: 1px solid var(--_accent);
    border-radius: calc(var(--_radius) * 0.6);
    background: color-mix(in srgb, var(--_accent) 12%, var(--_paper));
    font-size: clamp(0.875em, 4.6cqmin, 1.15em);
    font-weight: 600;
    line-height: 1.3;
  }
  .message::slotted(*) {
    margin-block: 0;
  }
  .panel ::slotted(img) {
    max-width: 100%;
  }
  .panel .actions slot {
    display: contents;
  }
  /* The host's link looks like the game's main button, unless the page styles it. */
  .actions ::slotted(:is(a, button)) {
    flex: auto;
    align-content: center;
    box-sizing: border-box;
    min-height: max(36px, 5.6cqmin);
    padding: 0.55em min(1em, 4cqi);
    border: 0;
    border-radius: calc(var(--_radius) * 0.6);
    font: inherit;
    font-size: 0.9em;
    font-weight: 600;
    text-decoration: none;
    cursor: pointer;
  }
  /* Any rule of the page beats those above, even a reset such as Tailwind's, or its colour for all links. */
  .actions ::slotted(a:not([class], [style])),
  .actions ::slotted(button:not([class], [style])) {
    margin: 0 !important;
    padding: 4px min(1em, 3cqmin) !important;
    border: 1px solid transparent !important;
    border-radius: calc(var(--_radius) * 0.6) !important;
    background: var(--_accent) !important;
    color: var(--_on-accent) !important;
    font-size: 0.9em !important;
    font-weight: 600 !important;
    line-height: inherit !important;
    text-decoration: none !important;
  }
  .filled ~ .primary {
    background: var(--_faint);
    color: inherit;
  }
  .day {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 8px;
    font-size: 0.85em;
  }
  output {
    width: 100%;
    font-size: 0.85em;
    white-space: pre-line;
    -webkit-user-select: all;
    user-select: all;
  }

  .frame .notice {
    position: absolute;
    z-index: 2;
    inset: 8px 8px auto;
    width: fit-content;
    margin: auto;
    padding: 8px 14px;
    border-radius: var(--_radius);
    background: var(--_ink);
    color: var(--_paper);
    font-size: 0.85em;
    pointer-events: none;
    animation: vanish 0.3s 6s;
  }
  .busy {
    position: absolute;
    z-index: 2;
    inset: 2px var(--_radius) auto;
    height: 3px;
    border-radius: 2px;
    background: var(--_accent);
    /* Most chunks are here before it shows. */
    animation: fill 10s 0.3s cubic-bezier(0, 0.8, 0.3, 1) both;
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
  @keyframes fill {
    from {
      scale: 0 1;
    }
  }
  @keyframes wait {
    from,
    to {
      pointer-events: none;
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
    }
    .frame .result {
      animation: wait 0.7s !important;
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
