import type { FeaturePlan } from '../../../../features/feature.js';
import type { DropContext } from '../context.js';

/** Decoration, from the moment that something is played. */
export const EFFECTS: FeaturePlan<DropContext> = {
  source: async () => (await import('./effects.js')).Effects,
  isNeeded: ({ session, commands }) => session.values.effects && (commands.isLive || session.screen.standIn),
  isOptional: true,
};
