import type { ReactiveController } from 'lit';
import type { BotShow } from './bot-show.js';
import type { DropShell } from './definition.js';

/** Brings the bot on while `autoplay` is on and no visitor has started a game. */
export class Autoplay implements ReactiveController {
  readonly #shell: DropShell;
  #bot?: BotShow;
  #isLoading = false;
  #isDismissed = false;

  constructor(shell: DropShell) {
    this.#shell = shell;
    shell.host.addController(this);
  }

  /** The bot, while its game is the one on screen. */
  get bot(): BotShow | undefined {
    return this.#shell.session.show === this.#bot ? this.#bot : undefined;
  }

  get #isWanted(): boolean {
    const { session, values, host } = this.#shell;
    this.#isDismissed = values.autoplay && (this.#isDismissed || session.status !== 'ready');
    return values.autoplay && !this.#isDismissed && host.isConnected;
  }

  hostUpdated(): void {
    const { session } = this.#shell;
    if (!this.#isWanted) {
      if (this.bot) queueMicrotask(() => this.bot && session.setShow(undefined));
    } else if (!session.show && !this.#isLoading) void this.#bringOn();
  }

  async #bringOn(): Promise<void> {
    const { session } = this.#shell;
    this.#isLoading = true;
    const part = await session.load(import('./bot-show.js'));
    // After a failure it counts as loading still, so that it is not tried again with every update.
    if (!part) return;
    this.#isLoading = false;
    if (this.#isWanted && !session.show) session.setShow((this.#bot = new part.BotShow(this.#shell)));
  }
}
