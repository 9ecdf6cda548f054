// The second player's game in sound and speech. The first's is told as in any game, without a name.

import { lastOf } from '../../../../../session/happenings.js';
import type { ReadonlyDropGame } from '../../../engine/game.js';
import type { DropHappening } from '../../../engine/happenings.js';
import { cellsOf } from '../../../engine/pieces.js';
import { heightsOf } from '../../../engine/well.js';
import { tunesFor } from '../../../views/tunes.js';
import type { DropWords } from '../../../views/words.js';
import type { DropContext } from '../../context.js';
import { namePlayer } from '../words.js';

const sayOf = (seat: number, sentences: unknown[], words: DropWords): string =>
  `${namePlayer(seat, words)}: ${sentences.filter(Boolean).join('. ')}`;

function describePiece({ piece }: ReadonlyDropGame, words: DropWords): string {
  if (!piece) return '';
  const columns = cellsOf(piece).map(([x]) => x + 1);
  const place = { kind: piece.kind, from: Math.min(...columns), to: Math.max(...columns) };
  return sayOf(1, [words.text('piece', place)], words);
}

/** `achieved` names what a lock among the news achieved. */
export function tellOfSecond(context: DropContext, news: DropHappening[], achieved: string[]): void {
  const { session, words, announcer, sound } = context;
  const side = session.game.opponent!;
  const rise = lastOf(news, 'garbage-risen');
  const sentences = [
    ...achieved,
    rise && words.text('risen', { count: rise.rows }),
    lastOf(news, 'garbage-queued') && words.text('incoming', { count: side.garbage.incoming }),
  ];
  sound(
    news.map(({ type }) => type),
    tunesFor(news),
  );
  const kept = sentences.some(Boolean) ? `${sayOf(1, sentences, words)}. ` : '';
  announcer.sayLatest(() => describePiece(side, words), kept);
}

/** Both stacks, and the garbage that is coming to each. */
export const describeHeights = (game: ReadonlyDropGame, words: DropWords): string =>
  [game, game.opponent!]
    .map(({ well, garbage: { incoming } }, seat) => {
      const heights = heightsOf(well).map((height) => words.number(height));
      return sayOf(
        seat,
        [heights.join(', '), incoming && words.text('incoming', { count: incoming })],
        words,
      );
    })
    .join('. ');
