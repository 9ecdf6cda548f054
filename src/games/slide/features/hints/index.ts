import type { FeaturePlan } from '../../../../features/feature.js';
import type { SlideContext } from '../context.js';
import type { Hints } from './hints.js';
import { ParFinder, type ParContext } from './par.js';

/** Hint and Solve. The solver is in their chunk. */
export const HINTS: FeaturePlan<SlideContext, Hints> = {
  source: async () => (await import('./hints.js')).Hints,
};

/** The length of the shortest solution. */
export const PAR: FeaturePlan<ParContext, ParFinder> = {
  source: () => ParFinder,
  isNeeded: ({ session }) => session.controls.par || session.status === 'won',
};
