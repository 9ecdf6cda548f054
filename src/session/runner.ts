import type { Game } from '../core/game.js';
import { Clock } from './clock.js';
import type { Definition } from './definition.js';
import type { Happenings, Status } from './happenings.js';

/** Why a game stands still although its engine is playing. */
export type Standby = 'ready' | 'paused' | undefined;

/** Takes actions of its own as the game's time passes, as a held key does. */
export interface Repeater {
  /** Milliseconds of the game's time until it next acts. */
  readonly wait: number;
  repeat(): void;
}

/** Runs one game at a time on the clock, and publishes what each action and each deadline did. */
export class Runner<G extends Game> {
  /** Set it inside `step`, which publishes the change of status. */
  standby: Standby;
  readonly #publish: (happenings: Happenings<G>) => void;
  readonly #definition: Pick<Definition<G>, 'outcome' | 'isRunByHost'>;
  readonly #clock: Clock;
  readonly #repeaters: Repeater[] = [];
  readonly #unpublished: Happenings<G>[number][] = [];
  #game!: G;
  #publishedStatus?: Status;

  /** `wake` is called when a deadline is due, and should `catchUp`. */
  constructor(
    definition: Pick<Definition<G>, 'outcome' | 'isRunByHost'>,
    publish: (happenings: Happenings<G>) => void,
    wake: () => void,
  ) {
    this.#definition = definition;
    this.#publish = publish;
    this.#clock = new Clock(wake);
  }

  get game(): G {
    return this.#game;
  }

  get status(): Status {
    return this.standby ?? this.#game.status;
  }

  addRepeater(repeater: Repeater): void {
    this.#repeaters.push(repeater);
  }

  begin(game: G, standby: Standby): void {
    const previous = this.#publishedStatus;
    this.#clock.stop();
    this.#game = game;
    this.standby = standby;
    this.#publishedStatus = this.status;
    game.happenings.listen((happening) => this.#unpublished.push(happening as Happenings<G>[number]));
    this.#publish(previous ? [{ type: 'dealt' }, { type: 'status-change', previous }] : [{ type: 'dealt' }]);
  }

  /** Takes one action. */
  step<Result>(action: (game: G) => Result): Result {
    const result = action(this.#game);
    if (this.#unpublished.length || this.status !== this.#publishedStatus) this.#flush();
    return result;
  }

  /** Call it inside `step`. */
  start(): void {
    if (this.standby !== 'ready') return;
    this.standby = undefined;
    this.#unpublished.push({ type: 'start' });
  }

  /** Lets the real time up to `time` pass, one deadline after another. */
  catchUp(time?: number): void {
    // A player can make a page stall, so that must not win them time where time counts.
    const playsStalls = this.#game.timeLeft < Infinity || this.#definition.isRunByHost?.(this.#game);
    for (let left = this.#clock.read(time, playsStalls); left > 0 && this.status === 'playing';) {
      const wait = this.#wait;
      this.#game.advance(Math.min(left, wait));
      left -= wait;
      // Short of a deadline, only the time changes.
      if (left < 0) break;
      this.#flush();
      for (const repeater of this.#repeaters) repeater.repeat();
    }
  }

  /** A running clock wakes its owner at the next deadline, if it `wakes` at all. */
  setClock(isRunning: boolean, wakes: boolean): void {
    if (isRunning) this.#clock.run(wakes ? this.#wait : Infinity);
    else this.#clock.stop();
  }

  /** The clock on screen changes every second. */
  get #wait(): number {
    const { wait, elapsed } = this.#game;
    return Math.min(wait, 1000 - (elapsed % 1000), ...this.#repeaters.map((repeater) => repeater.wait));
  }

  #flush(): void {
    const { game, status } = this;
    const happenings = this.#unpublished.splice(0);
    const previous = this.#publishedStatus!;
    this.#publishedStatus = status;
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
    this.#publish(happenings);
  }
}
