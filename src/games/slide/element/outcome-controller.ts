import type { FeatureSet } from '../../../features/feature-set.js';
import { lastOf } from '../../../session/happenings.js';
import type { Result } from '../../../views/result.js';
import type { SlideContext } from '../features/context.js';
import { levelOf } from '../session/levels.js';
import { isSecondTry } from '../session/seen.js';
import { describeResult } from '../views/wording.js';

/** What the puzzle says of a finished game, and whether the player wants to see it. */
export class OutcomeController {
  readonly #context: SlideContext;
  readonly #features: FeatureSet;
  /** A result is `fresh` until the player first puts it away. */
  #panel: 'fresh' | 'away' | 'recalled' = 'fresh';

  constructor(context: SlideContext, features: FeatureSet) {
    this.#context = context;
    this.#features = features;
    context.session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'status-change')) this.#panel = 'fresh';
    });
  }

  /** Nothing while there is no result to show. */
  get panel(): 'fresh' | 'away' | 'recalled' | undefined {
    const { game, values, screen } = this.#context.session;
    return game.isFinished && !screen.standIn && values.result === 'panel' ? this.#panel : undefined;
  }

  /** Whether it is a win that has a day to share, or the end of a gallery. */
  get isWorthKeeping(): boolean {
    const { status, values, place } = this.#context.session;
    return status === 'won' && Boolean(levelOf(values, place)?.isLast ?? place.date);
  }

  setAway(isAway: boolean): void {
    this.#panel = isAway ? 'away' : 'recalled';
    this.#context.host.requestUpdate();
  }

  /** `caption` is the picture's. A gallery shows it, and so does a daily game, where it credits the photograph. */
  describe(caption: string): Result {
    const { session, words } = this.#context;
    const level = levelOf(session.values, session.place);
    const result = describeResult(session.game, level, words);
    return {
      ...result,
      remarks: isSecondTry(session) ? [...result.remarks, words.text('practice')] : result.remarks,
      caption: level || session.day ? caption : undefined,
      details: this.#features.render('resultDetails'),
    };
  }
}
