import { Emitter } from '../core/emitter.js';
import type { Game } from '../core/game.js';
import { Clock } from './clock.js';
import type { Definition } from './definition.js';
import type { Happenings, Status } from './happenings.js';

/** Holds a game still that its engine would call playing. */
export type Standby = 'ready' | 'paused' | undefined;

/** Takes actions of its own as the game's time passes, as a held key does. */
export interface Repeater {
  /** Milliseconds of the game's time until it next acts. */
  readonly wait: number;
  repeat(): void;
}

/** Runs one game at a time on the clock, and tells what each action and each deadline did. */
export class Runner<G extends Game> {
  readonly happenings = new Emitter<Happenings<G>>();
  readonly #definition: Pick<Definition<G>, 'outcome'>;
  readonly #clock: Clock;
  readonly #repeaters: Repeater[] = [];
  readonly #untold: Happenings<G>[number][] = [];
  #game!: G;
  #standby: Standby;
  #toldStatus?: Status;

  /** `wake` is called when a deadline is due, and should `catchUp`. */
  constructor(definition: Pick<Definition<G>, 'outcome'>, wake: () => void) {
    this.#definition = definition;
    this.#clock = new Clock(wake);
  }

  get game(): G {
    return this.#game;
  }

  get status(): Status {
    return this.#standby ?? this.#game.status;
  }

  addRepeater(repeater: Repeater): void {
    this.#repeaters.push(repeater);
  }

  begin(game: G, standby: Standby): void {
    const previous = this.#toldStatus;
    this.#clock.stop();
    this.#game = game;
    this.#standby = standby;
    this.#toldStatus = this.status;
    game.happenings.listen((happening) => this.#untold.push(happening as Happenings<G>[number]));
    this.happenings.emit(
      previous ? [{ type: 'dealt' }, { type: 'status-change', previous }] : [{ type: 'dealt' }],
    );
  }

  /** Takes one action. */
  step<Result>(action: (game: G) => Result): Result {
    const result = action(this.#game);
    if (this.#untold.length || this.status !== this.#toldStatus) this.#tell();
    return result;
  }

  setStandby(standby: Standby): void {
    this.step(() => {
      if (this.#standby === 'ready') this.#untold.push({ type: 'start' });
      this.#standby = standby;
    });
  }

  /** Lets the real time up to `time` pass, one deadline after another. */
  catchUp(time?: number): void {
    for (let left = this.#clock.read(time); left > 0 && this.status === 'playing';) {
      const wait = this.#wait;
      this.#game.advance(Math.min(left, wait));
      left -= wait;
      // Short of a deadline, only the time changes.
      if (left < 0) break;
      this.#tell();
      for (const repeater of this.#repeaters) repeater.repeat();
    }
  }

  /** Runs the clock to the next deadline if the game is being played and `mayRun`, and otherwise stops it. */
  windClock(mayRun: boolean): void {
    if (mayRun && this.status === 'playing') this.#clock.run(this.#wait);
    else this.#clock.stop();
  }

  /** The clock on screen changes every second. */
  get #wait(): number {
    const { wait, elapsed } = this.#game;
    return Math.min(wait, 1000 - (elapsed % 1000), ...this.#repeaters.map((repeater) => repeater.wait));
  }

  #tell(): void {
    const { game, status } = this;
    const happenings = this.#untold.splice(0);
    const previous = this.#toldStatus!;
    this.#toldStatus = status;
    if (status !== previous) {
      if (game.isFinished) {
        const type = status === 'won' ? 'win' : 'game-over';
        happenings.push({
          type,
          ...this.#definition.outcome(game),
          elapsed: game.elapsed,
          replay: game.replay,
        });
      }
      happenings.push({ type: 'status-change', previous });
    }
    this.happenings.emit(happenings);
  }
}
