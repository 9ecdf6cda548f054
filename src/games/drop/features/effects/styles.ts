import { css } from 'lit';

/** White is for what the player did, the blocks' colours for what they did it with, and red for a threat. */
export const effectStyles = css`
  .wash {
    position: absolute;
    z-index: -1;
    inset: 0;
    opacity: 0;
    pointer-events: none;
  }
  .wash.on {
    opacity: 1;
    transition: opacity 0.5s;
  }
  .tint {
    --_tint: color-mix(in srgb, var(--tileplay-accent, var(--_colour)), var(--_colour));
    background: linear-gradient(#0000, color-mix(in srgb, var(--_tint) 24%, #0000));
  }
  .danger {
    background: linear-gradient(#e5484d59, #0000 45%);
    box-shadow: inset 0 2px #e5484d;
    transition: opacity 0.5s;
  }
  /* The well's own hue comes down over the stack. */
  .drain {
    z-index: auto;
    background: var(--_well);
    scale: 1 0;
    transform-origin: top;
  }
  .drain.on {
    mix-blend-mode: color;
    scale: 1;
    transition: scale 0.6s ease-in;
  }
  .drained {
    opacity: 0.6;
    transition: opacity 0.6s;
  }
  .plain .wash {
    display: none;
  }
  .plain .drained {
    opacity: 1;
  }

  .passing {
    pointer-events: none;
  }
  .trail > * {
    background: linear-gradient(#0000, var(--_colour));
    opacity: 0;
    transform-origin: bottom;
  }
  .shine,
  .quake,
  .points {
    opacity: 0;
  }
  .shine > * {
    border-radius: min(var(--_radius), 20%);
    background: #fff;
  }
  .layer.quake {
    width: calc(var(--_columns) * 100%);
    background: linear-gradient(#0000, #e5484d var(--_cell));
  }
  .layer.attack {
    z-index: 1;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  .attack > * {
    opacity: 0;
  }
  .attack > ::before {
    content: '';
    position: absolute;
    top: 0;
    left: 0;
    padding: max(4px, var(--_cell) * 0.25);
    border-radius: 30%;
    background: #e5484d;
    box-shadow: 0 0 0 1px #fff8;
    translate: -50% -50%;
    forced-color-adjust: none;
  }

  .points {
    z-index: 1;
    color: #fff;
    font-size: max(0.8em, var(--_width) * 0.062);
    font-weight: 700;
    text-shadow:
      0 1px 3px #000,
      0 1px 3px #000;
  }
  .layer.points > * {
    top: 50%;
    left: 50%;
    width: max-content;
    height: auto;
    translate: -50% -50%;
  }
  /* The other side's small well has no room for words. */
  .rival :is(.points, .callout) {
    display: none;
  }
  .heading {
    font-size: max(1.15em, var(--_width) * 0.115);
    font-weight: 800;
    line-height: 1.1;
  }
  .badge {
    width: fit-content;
    margin: 0.35em auto 0;
    padding: 0.15em 0.7em;
    border-radius: var(--_radius);
    background: var(--_accent);
    box-shadow: 0 0 0 1px #fff4;
    color: var(--_on-accent);
    text-shadow: none;
  }

  /* The card waits until the end has been seen. */
  @media not (prefers-reduced-motion) {
    .ending {
      --_delay: 0.65s;
    }
    .ending .backed::before {
      animation: vanish 0.25s var(--_delay) reverse backwards;
    }
    .ending.with-result .stats {
      animation: stay var(--_delay);
    }
  }
  @media (prefers-reduced-motion) {
    .drain.on {
      transition: none;
    }
  }
  @keyframes stay {
    from,
    to {
      visibility: visible;
    }
  }
`;
