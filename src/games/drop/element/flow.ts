import type { LitElement } from 'lit';
import type { Requests } from '../../../element/requests.js';
import type { WatchController } from '../../../element/watch-controller.js';
import { lastOf } from '../../../session/happenings.js';
import type { DropGame } from '../engine/game.js';
import type { CommandTarget } from '../input/commands.js';
import type { DropTable } from '../options.js';
import { Countdown } from '../session/countdown.js';
import { isRace, type DropSession } from '../session/definition.js';

/** The restart key throws a race away unasked, until it has lasted this long. */
const QUICK_RESTART_MS = 60_000;

type Watcher = Pick<WatchController<DropGame, DropTable>, 'player' | 'close'>;

/** The way from one game to the next: starting, counting down, pausing and dealing again. */
export class Flow implements CommandTarget {
  readonly countdown = new Countdown();
  readonly #host: LitElement;
  readonly #session: DropSession;
  readonly #watcher: Watcher;
  readonly #requests: Requests<DropGame, DropTable>;

  constructor(
    host: LitElement,
    session: DropSession,
    watcher: Watcher,
    requests: Requests<DropGame, DropTable>,
  ) {
    this.#host = host;
    this.#session = session;
    this.#watcher = watcher;
    this.#requests = requests;
    this.countdown.changed.listen(() => host.requestUpdate());
    session.interrupted.listen(() => this.countdown.cancel());
    session.happenings.listen((happenings) => lastOf(happenings, 'dealt') && this.countdown.cancel());
  }

  get isWatching(): boolean {
    return this.#watcher.player !== undefined;
  }

  get isLive(): boolean {
    return this.#session.status === 'playing' || this.countdown.left > 0;
  }

  readonly start = (): void => {
    const session = this.#session;
    if (session.catchUp().status !== 'ready' || this.isLive) return;
    this.#takeStage();
    this.countdown.run(this.#host.isConnected ? session.values.countdown : 0, () => session.play('ready'));
  };

  readonly pause = (): void => this.#session.pause();

  readonly resume = (): void => {
    if (this.#session.catchUp().status !== 'paused') return;
    this.#takeStage();
    this.#session.play('paused');
  };

  readonly newGame = (): void => this.#requests.newGame();

  readonly playAgain = (): void => this.#requests.newGame({ after: this.start });

  restart(): void {
    const { game, status } = this.#session.catchUp();
    const isSure = isRace(game) && game.elapsed < QUICK_RESTART_MS;
    if (status === 'ready') this.start();
    else this.#requests.newGame({ isSure, after: this.start });
  }

  /** The game takes the keys, and comes into view with all its buttons. */
  #takeStage(): void {
    this.#host.focus({ preventScroll: true });
    this.#host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    this.#watcher.close();
  }
}
