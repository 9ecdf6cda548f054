import { html } from 'lit';
import type { Feature } from '../../../../features/feature.js';
import { PAUSE, PLAY } from '../../../../views/icons.js';
import { iconButton, panel, textButton } from '../../../../views/widgets.js';
import type { DropGame, ReadonlyDropGame } from '../../engine/game.js';
import { isRunByHost } from '../../input/commands.js';
import { renderLegend } from '../../views/legend.js';
import { describeTask } from '../../views/wording.js';
import type { DropContext } from '../context.js';
import { Demo } from './bot/demo.js';
import { DemoRunner } from './demo-runner.js';
import { autoplayStyles } from './styles.js';

/** Keeps the bot on screen while `autoplay` is on and no visitor has started a game. */
export class Autoplay implements Feature {
  readonly styles = [autoplayStyles];
  readonly views = {
    panel: (): unknown => this.#renderInvitation(),
    overlay: (): unknown => this.#renderReminder(),
  };
  readonly #context: DropContext;
  #isDismissed: boolean;
  /** The game that the visitor started straight from the bot's. */
  #takenOver?: ReadonlyDropGame;

  constructor(context: DropContext) {
    this.#context = context;
    this.#isDismissed = this.#hasBegun;
  }

  get classes(): unknown[] {
    return [this.#demo && 'autoplaying'];
  }

  hostUpdate(): void {
    const { host, session } = this.#context;
    const { values, game, screen } = session;
    if (values.autoplay && this.#hasBegun && !this.#isDismissed) this.#takenOver = game;
    this.#isDismissed = values.autoplay && (this.#isDismissed || this.#hasBegun);
    // The demo invites the visitor to start, which only the host of a remote match can do.
    if (!values.autoplay || this.#isDismissed || isRunByHost(session)) this.#hide();
    else if (!screen.standIn) screen.show(new DemoRunner(host, new Demo(() => this.#deal())));
  }

  hostDisconnected(): void {
    this.#hide();
  }

  get #hasBegun(): boolean {
    const { session, countdown } = this.#context;
    return session.status !== 'ready' || countdown.left > 0;
  }

  /** The bot's game, while it is on screen. */
  get #demo(): DemoRunner | undefined {
    const { standIn } = this.#context.session.screen;
    return standIn instanceof DemoRunner ? standIn : undefined;
  }

  #hide(): void {
    if (this.#demo) this.#context.session.screen.show(undefined);
  }

  /** The bot's game has a seed of its own, and so gives nothing away. */
  #deal(): DropGame {
    const { definition, game } = this.#context.session;
    const { rules, size } = game.options;
    return definition.kind.create({ rules, size });
  }

  #renderInvitation(): unknown {
    const { session, words, commands } = this.#context;
    const demo = this.#demo;
    if (!demo) return undefined;
    // A visitor who starts from here sees no other start panel, so the host's terms and the limit stand here too.
    const terms = Object.keys(session.game.limit).length ? describeTask(session.game, words).join(' · ') : '';
    return panel(
      html`<slot name="start"></slot>${terms && html`<p .textContent=${terms}></p>`}
        <div class="actions">
          ${textButton(words.text('start'), () => commands.target.start(), true)}
          ${iconButton(demo.isPaused ? PLAY : PAUSE, words.text(demo.isPaused ? 'play' : 'pause'), demo.toggle)}
        </div>`,
    );
  }

  /** A visitor who took over has seen no start panel, so the keys show until their first piece is placed. */
  #renderReminder(): unknown {
    const { session, words, bindings } = this.#context;
    const { game, status } = session;
    const isShown = status === 'playing' && game === this.#takenOver && game.locked === 0;
    return isShown && html`<div class="reminder">${renderLegend(words, game, bindings())}</div>`;
  }
}
