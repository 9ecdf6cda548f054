import { html } from 'lit';
import type { LazyFeature } from '../../../../features/feature-set.js';
import type { Feature, FeaturePlan } from '../../../../features/feature.js';
import { renderStopwatch } from '../../../../features/stopwatch.js';
import { figures } from '../../../../views/widgets.js';
import { hasWinningTime } from '../../session/definition.js';
import { describeStanding, isMeasured } from '../../views/figures.js';
import type { DropContext } from '../context.js';
import type { TechniqueFigures } from './figures.js';
import { PressCounter } from './presses.js';

interface TechniqueContext extends DropContext {
  details: LazyFeature<DropContext, TechniqueFigures>;
}

/** A result between friends is not one player's. */
const isJudged = ({ session: { game } }: DropContext): boolean =>
  isMeasured(game) && game.options.opponent !== 'friend';

/** The figures behind a result's stopwatch: how a race that was won compares, and how a game was played. */
class Technique implements Feature {
  readonly views = {
    resultDetails: (): unknown => isJudged(this.#context) && this.#renderDetails(),
    resultTools: (): unknown => {
      const { session, words, details } = this.#context;
      return isJudged(this.#context) && renderStopwatch(session, words.text('technique'), details);
    },
  };
  readonly #context: TechniqueContext;

  constructor(context: TechniqueContext) {
    this.#context = context;
    new PressCounter(context.session, context.handling);
  }

  #renderDetails(): unknown {
    const { session, words, raceStanding, details } = this.#context;
    if (!session.values.details || !details.current) return undefined;
    const standing = hasWinningTime(session.game) && raceStanding();
    const list = [...(standing ? [describeStanding(standing, words)] : []), ...details.current.list()];
    return html`<div class="details">${figures(list)}</div>`;
  }
}

export const TECHNIQUE: FeaturePlan<TechniqueContext> = { source: () => Technique, isNeeded: isJudged };

/** The figures behind the stopwatch. */
export const TECHNIQUE_FIGURES: FeaturePlan<DropContext, TechniqueFigures> = {
  source: async () => (await import('./figures.js')).TechniqueFigures,
  isNeeded: (context) =>
    context.session.values.details && context.session.game.isFinished && isJudged(context),
};
