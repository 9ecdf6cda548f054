import { layoutStyles } from './layout-styles.js';
import { legendStyles } from './legend-styles.js';
import { matchStyles } from './match-styles.js';
import { padStyles } from './pad-styles.js';
import { wellStyles } from './well-styles.js';

/** In this order, since later sheets adjust the layout. */
export const dropStyles = [layoutStyles, wellStyles, matchStyles, padStyles, legendStyles];
