import { range } from '../../../../core/range.js';
import type { FeaturePlan } from '../../../../features/feature.js';
import { lastOf, type Happenings } from '../../../../session/happenings.js';
import { higherBy, mergeFields } from '../../../../storage/merge.js';
import type { Ledger } from '../../../../storage/store.js';
import type { DropGame } from '../../engine/game.js';
import { isRace, type DropSession } from '../../session/definition.js';
import type { RaceStanding } from '../../views/figures.js';
import type { DropContext } from '../context.js';

/** A race is timed at this many even steps of its way. */
const STEPS = 40;

/** By kind of game, the split times of the best race. */
const SPLITS: Ledger<Record<string, number[]>> = {
  name: 'splits',
  empty: () => ({}),
  isSound: (all) => Object.values(all).every((splits) => splits.every(Number.isFinite)),
  merge: (one, other) =>
    mergeFields(
      one,
      other,
      higherBy((splits) => -splits.at(-1)!),
    ),
};

const evenSplits = (elapsed: number, steps: number): number[] =>
  range(steps).map((step) => Math.round((elapsed * (step + 1)) / steps));

/** Takes a race's split times, and keeps those of the best of its kind. */
export class Race {
  readonly #session: DropSession;
  #splits: number[] = [];
  #best?: number[];

  constructor({ session }: { session: DropSession }) {
    this.#session = session;
    this.#follow([{ type: 'dealt' }]);
    session.happenings.listen((happenings) => this.#follow(happenings));
  }

  /** Nothing unless this is a race, and one of its kind was won before it. */
  get standing(): RaceStanding | undefined {
    const best = this.#best;
    const step = this.#splits.length - 1;
    return best && { best: best[STEPS - 1], gap: step < 0 ? undefined : this.#splits[step] - best[step] };
  }

  #follow(happenings: Happenings<DropGame>): void {
    const { game } = this.#session;
    if (!isRace(game)) return void (this.#best = undefined);
    // Of a resumed game only the present time is known.
    if (lastOf(happenings, 'dealt')) this.#splits = evenSplits(game.elapsed, this.#stepsPassed);
    // A finished race may be the record by now, and is still compared with the one before it, unless all is forgotten.
    const isSettled = (): boolean => game.isFinished && this.#record.elapsed !== undefined;
    if (lastOf(happenings, 'dealt') || (lastOf(happenings, 'settings-changed') && !isSettled()))
      this.#readBest();
    while (this.#splits.length < this.#stepsPassed) this.#splits.push(game.elapsed);
    if (lastOf(happenings, 'win')) this.#keepIfBest();
  }

  get #stepsPassed(): number {
    // Rounding must not leave a fraction such as 7/40 short of its step.
    return Math.min(STEPS, Math.floor(this.#session.game.progress * STEPS + 1e-9));
  }

  get #record(): { kind: string; elapsed?: number } {
    const { definition, game, records } = this.#session;
    const kind = definition.recordKind(game);
    return { kind, elapsed: records.best[kind]?.elapsed };
  }

  /** A record that has no splits is taken to have been run at an even pace. */
  #readBest(): void {
    const { kind, elapsed } = this.#record;
    const splits = this.#session.store.view(SPLITS)[kind] as number[] | undefined;
    if (elapsed === undefined) this.#best = undefined;
    else this.#best = splits?.[STEPS - 1] === elapsed ? splits : evenSplits(elapsed, STEPS);
  }

  #keepIfBest(): void {
    const { kind, elapsed } = this.#record;
    const splits = this.#splits;
    if (elapsed === splits.at(-1)) this.#session.store.update(SPLITS, (all) => void (all[kind] = splits));
  }
}

export const RACE: FeaturePlan<DropContext, Race> = {
  source: () => Race,
  isNeeded: ({ session }) => isRace(session.game),
  watch: ({ session }) => session.addSection(SPLITS),
};
