import type { Requests } from '../../../element/requests.js';
import type { FeatureSet } from '../../../features/feature-set.js';
import type { Context } from '../../../features/feature.js';
import { lastOf, type Actor } from '../../../session/happenings.js';
import type { DropGame } from '../engine/game.js';
import { isRunByHost, type CommandTarget } from '../input/commands.js';
import type { DropTable } from '../options.js';
import { Countdown } from '../session/countdown.js';
import { isRace } from '../session/definition.js';

/** The restart key throws a race away unasked, until it has lasted this long. */
const QUICK_RESTART_MS = 60_000;

/** Two people need a moment to find their keys. */
const FRIENDS_COUNTDOWN = 3;

interface Viewer {
  readonly current?: { readonly isShowing: boolean; close(): void };
}

/** The way from one game to the next: starting, counting down, pausing and dealing again. */
export class Flow implements CommandTarget {
  readonly countdown = new Countdown();
  readonly #context: Context<DropGame, DropTable>;
  readonly #viewer: Viewer;
  readonly #requests: Requests<DropGame, DropTable>;
  readonly #features: FeatureSet;
  /** The start or resume that waits for a chunk. */
  #waiting?: () => void;

  constructor(
    context: Context<DropGame, DropTable>,
    viewer: Viewer,
    requests: Requests<DropGame, DropTable>,
    features: FeatureSet,
  ) {
    this.#features = features;
    this.#context = context;
    this.#viewer = viewer;
    this.#requests = requests;
    this.countdown.changed.listen(() => context.host.requestUpdate());
    const { session } = context;
    session.happenings.listen((happenings) => {
      const mayInterrupt = session.actor === 'host' || !isRunByHost(session);
      if (!lastOf(happenings, 'dealt') && !(mayInterrupt && lastOf(happenings, 'interrupted'))) return;
      this.countdown.cancel();
      this.#waiting = undefined;
    });
  }

  get isWatching(): boolean {
    return Boolean(this.#viewer.current?.isShowing);
  }

  get isLive(): boolean {
    return this.#context.session.status === 'playing' || this.countdown.left > 0;
  }

  start(by: Actor = 'player'): void {
    const { host, session } = this.#context;
    if (session.status !== 'ready' || this.isLive) return;
    this.#go(() => this.countdown.run(host.isConnected ? this.#secondsToCount : 0, () => session.start(by)));
  }

  pause(): void {
    this.#context.session.pause('player');
  }

  resume(by: Actor = 'player'): void {
    const { session } = this.#context;
    if (session.status === 'paused') this.#go(() => session.resume(by));
  }

  newGame(): void {
    this.#requests.newGame();
  }

  /** The result's own button needs no question. */
  playAgain(isSure = true): void {
    this.#requests.newGame({ isSure, after: () => this.start() });
  }

  /** A key is easily pressed by mistake, so it also asks before it ends a day's win. */
  restart(): void {
    const { game, status, day } = this.#context.session;
    if (status === 'ready') this.start();
    else if (status === 'won' && day) this.#requests.leaveResult('newGame', () => this.playAgain());
    else this.playAgain(!game.isFinished && isRace(game) && game.elapsed < QUICK_RESTART_MS);
  }

  get #secondsToCount(): number {
    const { game, values, hostValues } = this.#context.session;
    const areFriends = game.options.opponent === 'friend' && hostValues.countdown === undefined;
    return values.countdown || (areFriends ? FRIENDS_COUNTDOWN : 0);
  }

  /**
   * The game takes the keys, and comes into view with all its buttons. A match waits until its other side is there,
   * unless that is a remote player, whose game does not wait.
   */
  #go(play: () => void): void {
    const { host, session } = this.#context;
    host.focus({ preventScroll: true });
    host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    this.#viewer.current?.close();
    const loading = isRunByHost(session) ? undefined : this.#features.loadMissing();
    this.#waiting = loading && play;
    if (loading) void loading.then((hasLoaded) => hasLoaded && this.#waiting === play && play());
    else play();
  }
}
