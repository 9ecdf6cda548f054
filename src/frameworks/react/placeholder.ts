import { createElement, type ReactElement } from 'react';
import { DEFAULT_WIDTH, LEAST_WINDOW, type Space } from '../../core/space.js';

const WAITING = ':host(:not(:defined, [hidden]))';

export interface Place extends Space {
  /** A media query under which the element takes all the width that it can get. */
  fullWidthOn?: string;
  /** The declarations that paint it. */
  card: string;
  theme?: unknown;
  /** The address of a picture to request with the page. */
  picture?: string;
}

function stylesFor({ shape, bars, touchBars, fullWidthOn = 'not all', card, theme }: Place): string {
  const scheme = theme === 'light' || theme === 'dark' ? theme : 'inherit';
  const height = (extra: number): string =>
    `height: min(100cqi * ${shape} + ${extra}px, max(100svh, ${LEAST_WINDOW}px))`;
  return `
    ${WAITING} {
      display: grid;
      grid-template: minmax(0, 1fr) / minmax(240px, ${DEFAULT_WIDTH}px);
      width: min(100%, ${DEFAULT_WIDTH}px);
      max-height: max(100%, ${LEAST_WINDOW}px);
      container-type: inline-size;
      color-scheme: ${scheme};
      ${card}
    }
    ${WAITING}::before { content: ''; width: 0; max-height: 100%; ${height(bars)} }
    @media (pointer: coarse) { ${WAITING}::before { ${height(touchBars)} } }
    @media ${fullWidthOn} { ${WAITING} { width: 100% } }`.replace(/\s+/g, ' ');
}

/**
 * A declarative shadow root that holds an element's place, and hides its slots, until the element is defined. Any
 * style of the page wins over it, as over the element's own. The parser consumes it, so hydration never sees it.
 */
export const renderPlaceholder = (place: Place, nonce?: string): ReactElement =>
  createElement(
    'template',
    { shadowrootmode: 'open' },
    createElement('style', { nonce, dangerouslySetInnerHTML: { __html: stylesFor(place) } }),
    place.picture && createElement('link', { rel: 'preload', as: 'image', href: place.picture }),
  );
