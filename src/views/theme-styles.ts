import { css } from 'lit';

/**
 * The colours. Slotted content inherits these properties, hence names that no page uses.
 *
 * Only this sheet uses `light-dark()` and relative colours. A browser that can't read a custom property's colour
 * paints nothing rather than fall back, so each use stands in an `@supports` that tries the very same nesting.
 *
 * Dark Reader sets the two `--darkreader-` properties. They win over the host's colours, as in the rest of the page, so
 * that the host's recoloured message reads on the card. A property that is made from one is unset without the extension.
 */
export const themeStyles = css`
  /* ThemeController reads these. The first is white on any dark page, the second only if the browser darkens pages. */
  .box {
    color: CanvasText;
  }
  .box::before {
    color: CanvasText;
    color-scheme: light;
  }
  .frame {
    --_own-accent: var(--tileplay-accent, var(--_default-accent));
    --_accent: var(--_forced-accent, var(--_own-accent));
    --_on-accent: var(--_forced-on-accent, var(--tileplay-accent-text, var(--_default-on-accent)));
    --_paper: var(--_forced-paper, var(--tileplay-background, var(--_default-paper)));
    --_ink: var(--_forced-ink, var(--tileplay-text, var(--_default-ink)));
    --_forced-ink: var(--darkreader-neutral-text);
    --_forced-paper: color-mix(in srgb, var(--darkreader-neutral-background), var(--_forced-ink) 6%);
    --_forced-tile: color-mix(in srgb, var(--_forced-paper), var(--_forced-ink) 20%);
    /* Light enough for a dark card, even where the accent is black. */
    --_forced-accent: color-mix(in srgb, var(--_own-accent), var(--_forced-ink) 65%);
    --_forced-on-accent: var(--_forced-paper);
    --_radius: var(--tileplay-radius, 16px);
    --_faint: color-mix(in srgb, var(--_ink) 10%, transparent);
    --_raised: color-mix(in srgb, var(--_paper), #fff 20%);
    --_default-on-accent: var(--_paper);
    --_default-accent: #0f766e;
    --_default-paper: #f6f3ec;
    --_default-ink: #20262e;
    /* "only" keeps a browser that darkens pages by itself from changing the colours. */
    color-scheme: only light;
  }
  .dark {
    --_default-accent: #5ccfbf;
    --_default-paper: #242a33;
    --_default-ink: #eef0f3;
    color-scheme: only dark;
  }
  @supports (color: light-dark(red, red)) {
    .auto {
      --_default-accent: light-dark(#0f766e, #5ccfbf);
      --_default-paper: light-dark(#f6f3ec, #242a33);
      --_default-ink: light-dark(#20262e, #eef0f3);
      color-scheme: inherit;
    }
  }
  @supports (color: oklch(from light-dark(red, red) calc(0.6 - l) 0 0)) {
    .frame {
      --_raised: oklch(from var(--_paper) calc(l + 0.16) calc(c * 1.6 * (1 - l)) h);
      /* Black or white, whichever reads on the host's accent. */
      --_default-on-accent: oklch(from var(--_accent) calc((0.58 - l) * 999) 0 0);
      /* As light, but with more of the accent's own colour. */
      --_forced-accent: oklch(
        from color-mix(in srgb, var(--_own-accent), var(--_forced-ink) 5%) max(l, 0.72) c h
      );
      --_forced-on-accent: oklch(from var(--_forced-accent) 0 0 0);
    }
  }
`;
