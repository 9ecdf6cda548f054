import { LONGEST_TIME, type Game, type GameKind } from './game.js';
import { refuse } from './refuse.js';
import { END } from './replay/format.js';
import type { ReplayReader } from './replay/reader.js';

/** Deals the game whose header `reader` is about to read. */
export function dealFrom<G extends Game>(reader: ReplayReader, kind: GameKind<G>): G {
  if (reader.letter !== kind.letter) refuse(`not a replay of ${kind.tag}`);
  const { options, revision } = reader.header(kind);
  return kind.create(options, revision);
}

/** Plays a replay to its end. Throws a `RangeError` that says why, if it does not play. */
export function restore<G extends Game>(reader: ReplayReader, kind: GameKind<G>): G {
  const game = dealFrom(reader, kind);
  for (;;) {
    const { time, action, argument } = reader.step();
    game.advance(Math.min(time, LONGEST_TIME) - game.elapsed);
    if (game.elapsed !== time || (action !== END && !game.perform(action, argument))) {
      refuse(`the replay stops playing at ${game.elapsed} ms`);
    }
    if (action === END) break;
  }
  // A game has one spelling, which rules out a missing seed and anything after the end.
  return game.replay === reader.text ? game : refuse('the replay was altered');
}
