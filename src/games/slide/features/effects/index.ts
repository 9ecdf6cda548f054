import type { FeaturePlan } from '../../../../features/feature.js';
import type { SlideContext } from '../context.js';
import type { TileEffects } from './effects.js';

/** The tiles' small answers, from the moment that something is played. */
export const TILE_EFFECTS: FeaturePlan<SlideContext, TileEffects> = {
  source: async () => (await import('./effects.js')).TileEffects,
  isNeeded: ({ session }) => session.status === 'playing' || session.screen.standIn,
  isOptional: true,
};
