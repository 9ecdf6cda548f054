import type { LitElement, ReactiveController } from 'lit';
import type { Load } from '../../../session/lazy.js';
import type { Screen } from '../../../session/screen.js';
import type { Demo } from '../bot/demo.js';
import { DropGame } from '../engine/game.js';
import type { DropSession } from '../session/definition.js';
import { DemoRunner } from './demo-runner.js';

/** Keeps the bot on screen while `autoplay` is on and no visitor has started a game. */
export class AutoplayController implements ReactiveController {
  readonly #host: LitElement;
  readonly #session: DropSession;
  readonly #screen: Screen<DropGame>;
  readonly #load: Load;
  #Demo?: typeof Demo;
  #hasSentForBot = false;
  #isDismissed = false;

  constructor(host: LitElement, session: DropSession, screen: Screen<DropGame>, load: Load) {
    this.#host = host;
    this.#session = session;
    this.#screen = screen;
    this.#load = load;
    host.addController(this);
  }

  /** The bot's game, while it is on screen. */
  get demo(): DemoRunner | undefined {
    const { standIn } = this.#screen;
    return standIn instanceof DemoRunner ? standIn : undefined;
  }

  hostUpdate(): void {
    const { values, status } = this.#session;
    this.#isDismissed = values.autoplay && (this.#isDismissed || status !== 'ready');
    if (!values.autoplay || this.#isDismissed) this.#hide();
    else if (!this.#Demo) void this.#sendForBot();
    else if (!this.#screen.standIn) this.#screen.show(new DemoRunner(this.#host, new this.#Demo(this.#deal)));
  }

  hostDisconnected(): void {
    this.#hide();
  }

  #hide(): void {
    if (this.demo) this.#screen.show(undefined);
  }

  /** The bot's game has a seed of its own, and so gives nothing away. */
  readonly #deal = (): DropGame => {
    const { rules, size } = this.#session.game.options;
    return new DropGame({ rules, size });
  };

  async #sendForBot(): Promise<void> {
    if (this.#hasSentForBot) return;
    this.#hasSentForBot = true;
    this.#Demo = (await this.#load(import('../bot/demo.js')))?.Demo;
    this.#host.requestUpdate();
  }
}
