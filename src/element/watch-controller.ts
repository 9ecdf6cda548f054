import type { LitElement, ReactiveController } from 'lit';
import type { Game } from '../core/game.js';
import type { GameTable } from '../session/definition.js';
import type { Report } from '../session/happenings.js';
import type { ReplayPlayer } from '../session/replay-player.js';
import type { Screen } from '../session/screen.js';
import type { Session } from '../session/session.js';
import { loaderFor } from '../session/lazy.js';

/** Puts a replay on the screen in place of the player's game. */
export class WatchController<G extends Game, Table extends GameTable> implements ReactiveController {
  readonly #host: LitElement;
  readonly #session: Session<G, Table>;
  readonly #screen: Screen<G>;
  readonly #report: Report;
  #player?: ReplayPlayer<G>;
  #latestRequest?: object;

  constructor(host: LitElement, session: Session<G, Table>, screen: Screen<G>, report: Report) {
    this.#host = host;
    this.#session = session;
    this.#screen = screen;
    this.#report = report;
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
    const part = await loaderFor(this.#report)(import('../session/replay-player.js'));
    const isWanted =
      request === this.#latestRequest && game === session.catchUp().game && this.#host.isConnected;
    if (!part || !isWanted) return false;
    let player: ReplayPlayer<G>;
    try {
      player = new part.ReplayPlayer(session.definition.kind, replay);
    } catch (error) {
      this.#report({ code: 'replay', message: `watch(): ${(error as Error).message}`, notice: 'badReplay' });
      return false;
    }
    session.pause();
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
