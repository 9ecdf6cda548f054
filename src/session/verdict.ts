import type { Game } from '../core/game.js';
import type { Definition } from './definition.js';
import type { RecordBook } from './record-book.js';

/** What became of an attempt in the records. */
export interface Verdict {
  /** A daily game is practice once that day has a result. */
  isPractice: boolean;
  /** The figures in which it beat a record. */
  beaten: readonly string[];
}

export const NO_VERDICT: Verdict = { isPractice: false, beaten: [] };

/** Enters an attempt that has ended in the records, unless it is practice. */
export function judge<G extends Game>(
  book: RecordBook,
  definition: Pick<Definition<G>, 'recordKind' | 'recordFigures' | 'keepsStreak'>,
  game: G,
  { date, isArchive }: { date: string | undefined; isArchive: boolean },
): Verdict {
  if (date && book.hasPlayed(date)) return { isPractice: true, beaten: [] };
  const beaten = book.add({
    kind: definition.recordKind(game),
    figures: definition.recordFigures(game),
    isWon: game.status === 'won',
    // An attempt that was given up does not use up its day.
    date: game.isFinished ? date : undefined,
    extendsStreak: !isArchive && definition.keepsStreak(game),
  });
  return { isPractice: false, beaten };
}
