import { Emitter, type Listenable } from '../core/emitter.js';
import type { Game } from '../core/game.js';
import { lastOf, type Happenings } from './happenings.js';
import type { Session } from './session.js';

/** A game that is shown in place of the player's: a replay, or the bot's. */
export interface StandIn<G> {
  readonly game: G;
  readonly happenings: Listenable<Happenings<G>>;
  stop(): void;
}

type Coverable<G extends Game> = Pick<Session<G>, 'game' | 'happenings' | 'setCovered'>;

/** The game that is shown: the player's, unless a stand-in has its place. */
export class Screen<G extends Game> {
  readonly #session: Coverable<G>;
  readonly #happenings = new Emitter<Happenings<G>>();
  #standIn?: StandIn<G>;
  #stopListening?: () => void;

  constructor(session: Coverable<G>) {
    this.#session = session;
    session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'dealt') ?? lastOf(happenings, 'start')) this.show(undefined);
      this.#happenings.emit(happenings);
    });
  }

  /** Tells of every change to what is shown. */
  get happenings(): Listenable<Happenings<G>> {
    return this.#happenings;
  }

  get game(): G {
    return this.#standIn?.game ?? this.#session.game;
  }

  get standIn(): StandIn<G> | undefined {
    return this.#standIn;
  }

  /** With no stand-in, shows the player's game again. */
  show(standIn: StandIn<G> | undefined): void {
    if (standIn === this.#standIn) return;
    this.#stopListening?.();
    this.#standIn?.stop();
    this.#standIn = standIn;
    this.#stopListening = standIn?.happenings.listen((happenings) => this.#happenings.emit(happenings));
    this.#session.setCovered(standIn !== undefined);
    this.#happenings.emit([{ type: 'screen-changed' }]);
  }
}
