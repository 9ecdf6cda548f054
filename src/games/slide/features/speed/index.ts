import type { FeaturePlan } from '../../../../features/feature.js';
import type { SpeedContext } from './views.js';

/** A speed-solver's figures, behind the stopwatch and in Records. */
export const SPEED: FeaturePlan<SpeedContext> = {
  source: async () => (await import('./views.js')).Speed,
  isNeeded: ({ session }) => session.status === 'won' && session.values.details,
};
