import { css, unsafeCSS } from 'lit';
import { SIDEWAYS_PHONE } from '../../../core/space.js';
import { allowanceStyles } from '../../../views/live-figure.js';
import { layoutStyles } from './layout-styles.js';
import { legendStyles } from './legend-styles.js';
import { meterStyles } from './meter.js';
import { resultStyles } from './result-styles.js';
import { wellStyles } from './well-styles.js';

const touchStyles = [
  unsafeCSS(`@media ${SIDEWAYS_PHONE} { :host { width: 100% } }`),
  css`
    /* A thumb that misses the well or a button must not scroll the game away. */
    .live .layout {
      touch-action: none;
    }
  `,
];

/** In this order, since later sheets adjust the layout. */
export const dropStyles = [
  layoutStyles,
  resultStyles,
  wellStyles,
  meterStyles,
  touchStyles,
  legendStyles,
  allowanceStyles,
];
