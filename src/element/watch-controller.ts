import type { LitElement, ReactiveController } from 'lit';
import type { Game } from '../core/game.js';
import type { GameTable } from '../session/definition.js';
import type { Report } from '../session/happenings.js';
import type { Load } from '../session/lazy.js';
import type { ReplayPlayer } from '../session/replay-player.js';
import type { Screen } from '../session/screen.js';
import type { Session } from '../session/session.js';

/** What watching needs of its element. */
export interface Watching {
  load: Load;
  report: Report;
  onEnd(): void;
}

/** Puts a replay on the screen in place of the player's game. */
export class WatchController<G extends Game, Table extends GameTable> implements ReactiveController {
  readonly #host: LitElement;
  readonly #session: Session<G, Table>;
  readonly #screen: Screen<G>;
  readonly #watching: Watching;
  #player?: ReplayPlayer<G>;
  #latestRequest?: object;

  constructor(host: LitElement, session: Session<G, Table>, screen: Screen<G>, watching: Watching) {
    this.#host = host;
    this.#session = session;
    this.#screen = screen;
    this.#watching = watching;
    screen.happenings.listen((happenings) => {
      // The player has gone back to playing, and a replay that came late must not interrupt.
      if (!screen.standIn && happenings.some(({ type }) => type === 'move' || type === 'start')) {
        this.#latestRequest = undefined;
      }
      if (!this.#player || this.player) return;
      this.#player = undefined;
      watching.onEnd();
    });
    host.addController(this);
  }

  /** The replay on show. */
  get player(): ReplayPlayer<G> | undefined {
    return this.#player === this.#screen.standIn ? this.#player : undefined;
  }

  /** Resolves to whether the replay started. */
  async watch(replay: string): Promise<boolean> {
    const session = this.#session;
    const { game } = session.catchUp();
    const request = (this.#latestRequest = {});
    const part = await this.#watching.load(import('../session/replay-player.js'));
    const isWanted =
      request === this.#latestRequest && game === session.catchUp().game && this.#host.isConnected;
    if (!part || !isWanted) return false;
    let player: ReplayPlayer<G>;
    try {
      player = new part.ReplayPlayer(session.definition.kind, replay);
    } catch (error) {
      this.#watching.report({
        code: 'replay',
        message: `watch(): ${(error as Error).message}`,
        notice: 'badReplay',
      });
      return false;
    }
    session.interrupt();
    this.#screen.show((this.#player = player));
    player.play();
    return true;
  }

  readonly close = (): void => {
    if (this.player) this.#screen.show(undefined);
  };

  hostDisconnected(): void {
    this.close();
  }
}
