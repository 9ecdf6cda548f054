import { sortedJson } from '../../../../core/plain.js';
import { ReplayReader } from '../../../../core/replay/reader.js';
import { dealFrom } from '../../../../core/restore.js';
import { timeAfter } from '../../../../session/daily.js';
import { lastOf } from '../../../../session/happenings.js';
import type { Ledger } from '../../../../storage/store.js';
import { SLIDE } from '../../engine/game.js';
import type { SlideSession } from '../../session/definition.js';

/** An attempt without help. */
export interface Attempt {
  /** As in the records. */
  kind: string;
  /** False if it was given up, or its limit ran out. */
  isWon: boolean;
  elapsed: number;
  /** When it ended, by the device's clock. An older release noted none. */
  endedAt?: number;
  /** Dropped from the oldest attempts where there is no room. */
  replay?: string;
}

const isAttempt = ({ kind, elapsed, replay }: Attempt): boolean =>
  typeof kind === 'string' &&
  Number.isFinite(elapsed) &&
  (replay === undefined || Boolean(dealFrom(new ReplayReader(replay), SLIDE)));

/** The attempts of both lists, each once, the latest first. */
function joinAttempts(...lists: Attempt[][]): Attempt[] {
  const byName = new Map<string, Attempt>();
  for (const list of lists) {
    // Attempts without a time get one that keeps their order, and is before all real times.
    let untimed = 0;
    for (const each of list) {
      const attempt = { ...each, endedAt: each.endedAt ?? --untimed };
      const name = sortedJson({ ...attempt, replay: undefined });
      if ((attempt.replay ?? '') >= (byName.get(name)?.replay ?? '')) byName.set(name, attempt);
    }
  }
  return [...byName.keys()]
    .sort()
    .map((name) => byName.get(name)!)
    .sort((one, other) => other.endedAt! - one.endedAt!);
}

/** The latest first. */
const ATTEMPTS: Ledger<{ attempts: Attempt[] }> = {
  name: 'attempts',
  isSound: ({ attempts }) => attempts.every(isAttempt),
  empty: () => ({ attempts: [] }),
  merge: (one, other) => ({ attempts: trim(joinAttempts(one.attempts, other.attempts)) }),
};

/** Enough for the longest average. */
const KEPT_OF_A_KIND = 12;
const KEPT_IN_ALL = 600;
/** In characters. A site's storage is small, and not ours alone. */
const ROOM_FOR_REPLAYS = 200_000;

/** In milliseconds, or null while there are too few attempts or too many that were not won. */
export interface Averages {
  ao5: number | null;
  ao12: number | null;
}

/** The mean time of the latest attempts, without the best and the worst. */
function averageOf(attempts: Attempt[], count: number): number | null {
  if (attempts.length < count) return null;
  const times = attempts.slice(0, count).map(({ isWon, elapsed }) => (isWon ? elapsed : Infinity));
  const middle = times.sort((one, other) => one - other || 0).slice(1, -1);
  const mean = middle.reduce((sum, time) => sum + time) / middle.length;
  return mean < Infinity ? Math.round(mean) : null;
}

/** `attempts` are of one kind, the latest first. */
export const averagesOf = (attempts: Attempt[]): Averages => ({
  ao5: averageOf(attempts, 5),
  ao12: averageOf(attempts, 12),
});

function trim(attempts: Attempt[]): Attempt[] {
  const counts: Record<string, number> = {};
  let room = ROOM_FOR_REPLAYS;
  return attempts
    .filter(({ kind }) => (counts[kind] = (counts[kind] ?? 0) + 1) <= KEPT_OF_A_KIND)
    .slice(0, KEPT_IN_ALL)
    .map(({ replay = '', ...attempt }) => {
      if (!replay || replay.length > room) return attempt;
      room -= replay.length;
      return { ...attempt, replay };
    });
}

/** Keeps the player's latest attempts. Those with help, and practice, are left out. */
export class Attempts {
  readonly #session: SlideSession;

  constructor(session: SlideSession) {
    this.#session = session;
    session.addSection(ATTEMPTS);
    session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'win', 'game-over', 'given-up')) this.#add();
    });
  }

  /** Those of the kind that is being played, the latest first. */
  get latest(): Attempt[] {
    const { definition, game } = this.#session;
    const kind = definition.recordKind(game).replace(/ assisted$/, '');
    const attempts = this.#all.filter((attempt) => attempt.kind === kind);
    // Watching the deal in play would be a way to study it, where time counts.
    const isHidden = ({ replay }: Attempt): boolean =>
      game.timeLeft < Infinity &&
      !game.isFinished &&
      replay !== undefined &&
      definition.isSameDeal!(game, dealFrom(new ReplayReader(replay), definition.kind));
    return attempts.map((attempt) => (isHidden(attempt) ? { ...attempt, replay: undefined } : attempt));
  }

  get averages(): Record<string, Averages> {
    const all = this.#all;
    const kinds = [...new Set(all.map(({ kind }) => kind))];
    return Object.fromEntries(
      kinds.map((kind) => [kind, averagesOf(all.filter((each) => each.kind === kind))]),
    );
  }

  get #all(): Attempt[] {
    return this.#session.store.view(ATTEMPTS).attempts;
  }

  #add(): void {
    const { definition, game, standing, store } = this.#session;
    if (game.assisted || standing.isPractice) return;
    const { status, elapsed, replay } = game;
    const attempt = { kind: definition.recordKind(game), isWon: status === 'won', elapsed, replay };
    store.update(ATTEMPTS, (data) => {
      data.attempts = trim([{ ...attempt, endedAt: timeAfter(data.attempts[0]?.endedAt) }, ...data.attempts]);
    });
  }
}
