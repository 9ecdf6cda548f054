import { css } from 'lit';

/** The colours. Slotted content inherits these properties, hence names that no page uses. */
export const themeStyles = css`
  .frame {
    --_accent: var(--tileplay-accent, #0f766e);
    --_on-accent: var(--tileplay-accent-text, var(--_default-on-accent));
    --_paper: var(--tileplay-background, var(--_default-paper));
    --_ink: var(--tileplay-text, var(--_default-ink));
    --_radius: var(--tileplay-radius, 16px);
    --_faint: color-mix(in srgb, var(--_ink) 10%, transparent);
    --_default-on-accent: var(--_paper);
    --_default-paper: #f6f3ec;
    --_default-ink: #20262e;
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
`;
