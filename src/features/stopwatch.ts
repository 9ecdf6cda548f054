import { when } from 'lit/directives/when.js';
import type { Game } from '../core/game.js';
import { iconButton } from '../views/widgets.js';
import type { LazyFeature } from './feature-set.js';
import type { Context } from './feature.js';

const ICON = 'M12 7a7 7 0 1 0 .01 0M12 14l2.5-2.5M9 3h6M12 3v4';

/** The button that shows and hides a game's figures for experts. `figures` is the feature that draws them. */
export function renderStopwatch(
  session: Pick<Context<Game>['session'], 'values' | 'controls' | 'choose'>,
  label: string,
  figures: Pick<LazyFeature<never>, 'current' | 'load'>,
): unknown {
  const pressed = session.values.details && figures.current !== undefined;
  const toggle = async (): Promise<void> => {
    if (figures.current ?? (await figures.load())) session.choose({ details: !pressed });
  };
  return when(session.controls.stats, () => iconButton(ICON, label, toggle, { pressed }));
}
