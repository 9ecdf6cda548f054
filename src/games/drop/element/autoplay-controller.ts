import type { LitElement, ReactiveController } from 'lit';
import type { Load } from '../../../session/lazy.js';
import type { Screen } from '../../../session/screen.js';
import type { Demo } from '../bot/demo.js';
import { DropGame } from '../engine/game.js';
import type { Countdown } from '../session/countdown.js';
import type { DropSession } from '../session/definition.js';
import { DemoRunner } from './demo-runner.js';

/** Keeps the bot on screen while `autoplay` is on and no visitor has started a game. */
export class AutoplayController implements ReactiveController {
  readonly #host: LitElement;
  readonly #session: DropSession;
  readonly #screen: Screen<DropGame>;
  readonly #load: Load;
  readonly #countdown: Countdown;
  #Demo?: typeof Demo;
  #hasSentForBot = false;
  #isDismissed = false;
  #takenOver?: DropGame;

  constructor(
    host: LitElement,
    session: DropSession,
    screen: Screen<DropGame>,
    load: Load,
    countdown: Countdown,
  ) {
    this.#host = host;
    this.#session = session;
    this.#screen = screen;
    this.#load = load;
    this.#countdown = countdown;
    host.addController(this);
  }

  /** The bot's game, while it is on screen. */
  get demo(): DemoRunner | undefined {
    const { standIn } = this.#screen;
    return standIn instanceof DemoRunner ? standIn : undefined;
  }

  /** Whether the visitor came to this game straight from the bot's, and has yet to place a piece. */
  get isJustTakenOver(): boolean {
    const { game } = this.#session;
    return game === this.#takenOver && game.locked === 0;
  }

  hostUpdate(): void {
    const { values, status, game } = this.#session;
    const hasBegun = status !== 'ready' || this.#countdown.left > 0;
    if (this.#Demo && values.autoplay && hasBegun && !this.#isDismissed) this.#takenOver = game;
    this.#isDismissed = values.autoplay && (this.#isDismissed || hasBegun);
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
