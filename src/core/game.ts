import { optionText } from './readers.js';
import { refuse } from './refuse.js';
import { END, Recorder, type ReplayReader } from './replay.js';

/** The clock's last millisecond. Up to here, a replay's sums are exact. */
const LONGEST_TIME = 2 ** 52 - 1;

/** The fields that the states of all games share. */
export interface GameState {
  status: string;
  /** Milliseconds of play. */
  elapsed: number;
  seed: string;
  options: object;
}

/** What it takes to write a kind of game into a replay, and to bring it back. @unexposed */
export interface GameKind<G extends Game = Game> {
  tag: string;
  letter: string;
  /** In the order in which a replay holds them. */
  optionNames: string[];
  create(options: object): G;
}

/** A game is its options and its timed log of actions. */
export abstract class Game {
  /** @internal */
  status: 'ready' | 'playing' | 'won' | 'over' = 'ready';
  /** @internal */
  elapsed = 0;
  /** @internal Hears what happens while an action is under way. */
  onEvent?: (type: string, fields: object) => void;
  #recorder!: Recorder;

  /** A snapshot, as plain JSON data. */
  abstract get state(): GameState;

  /** The game so far, as a URL-safe string that `verify` reads. */
  get replay(): string {
    return this.#recorder.replayAt(this.elapsed);
  }

  /** Lets whole milliseconds pass. The clock only runs while the game is being played. */
  advance(ms: number): void {
    if (!(ms >= 0 && Number.isInteger(ms) && this.elapsed + ms <= LONGEST_TIME)) {
      refuse(`advance(${ms}): use whole milliseconds, 0 or more`);
    }
    while (ms > 0 && this.status === 'playing') {
      const step = Math.min(ms, this.wait);
      ms -= step;
      this.elapsed += step;
      this.pass?.(step);
    }
  }

  /** @internal Milliseconds until the game next changes by itself. */
  abstract get wait(): number;

  /** @internal Takes an action by its replay code, and returns whether it took effect. */
  perform(action: number): boolean {
    const tookEffect = this.status !== 'won' && this.status !== 'over' && this.apply(action);
    if (tookEffect) this.#recorder.record(this.elapsed, action);
    return tookEffect;
  }

  /** @internal */
  protected abstract apply(action: number): boolean;

  /** @internal Follows the clock by at most `wait`. */
  protected pass?(ms: number): void;

  /** @internal */
  protected beginLog({ letter, optionNames }: GameKind, options: object): void {
    const texts = optionNames.map((name) => optionText((options as Record<string, unknown>)[name] ?? ''));
    this.#recorder = new Recorder(letter, texts);
    this.elapsed = 0;
  }
}

/** Deals the game whose options `reader` is about to read. */
export function dealFrom<G extends Game>(reader: ReplayReader, kind: GameKind<G>): G {
  if (reader.letter !== kind.letter) refuse(`not a replay of ${kind.tag}`);
  return kind.create(Object.fromEntries(kind.optionNames.map((name) => [name, reader.option()])));
}

/** Plays a replay to its end. Throws a `RangeError` that says why, if it does not play. */
export function restore<G extends Game>(reader: ReplayReader, kind: GameKind<G>): G {
  const game = dealFrom(reader, kind);
  for (;;) {
    const [time, action] = reader.step();
    game.advance(Math.min(time, LONGEST_TIME) - game.elapsed);
    if (game.elapsed !== time || (action !== END && !game.perform(action))) {
      refuse(`the replay stops playing at ${game.elapsed} ms`);
    }
    if (action === END) break;
  }
  // A game has one spelling, which rules out a missing seed and anything after the end.
  return game.replay === reader.text ? game : refuse('the replay was altered');
}
