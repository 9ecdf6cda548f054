import type { ReactiveController } from 'lit';
import { BotShow } from './bot-show.js';
import type { DropShell } from './definition.js';

/** Keeps the bot on screen while `autoplay` is on and no visitor has started a game. It loads on first use. */
export class Autoplay implements ReactiveController {
  readonly #shell: DropShell;
  #isDismissed = false;

  constructor(shell: DropShell) {
    this.#shell = shell;
    shell.host.addController(this);
    shell.host.requestUpdate();
  }

  hostUpdated(): void {
    const { session, values } = this.#shell;
    this.#isDismissed = values.autoplay && (this.#isDismissed || session.status !== 'ready');
    if (values.autoplay && !this.#isDismissed) {
      if (!session.show) session.setShow(new BotShow(this.#shell));
    } else if (session.show instanceof BotShow) session.setShow(undefined);
  }
}
