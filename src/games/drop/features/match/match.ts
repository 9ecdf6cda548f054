import type { Feature } from '../../../../features/feature.js';
import { onlyMovesPiece, sideOf } from '../../views/well-controller.js';
import type { DropGame } from '../../engine/game.js';
import { renderMeter } from '../../views/meter.js';
import type { DropContext } from '../context.js';
import { BotPlayer } from './bot-player.js';
import { followOtherSide } from './other-side.js';
import { renderRival } from './rival-well.js';
import { matchStyles } from './styles.js';
import { renderVerdict } from './verdict.js';
import { matchText } from './words.js';

/** Shows the bot's side of a match, and has the bot play it. */
export class Match implements Feature {
  readonly styles = [matchStyles];
  readonly views = {
    aside: (): unknown => this.#render(),
    panel: (): unknown =>
      this.#bot && renderVerdict(this.#context, [matchText(this.#context.words)('thePlayer'), this.#name]),
  };
  readonly #context: DropContext;
  #shownIncoming = 0;

  constructor(context: DropContext) {
    this.#context = context;
    const { host, session } = context;
    const well = context.addWell(
      '.bot .well',
      () => this.#bot && { ...sideOf(this.#bot, session), hasGhost: false },
    );
    new BotPlayer(session);
    followOtherSide(
      session,
      () => this.#bot,
      (news) => {
        well.draw();
        if (!news.every(onlyMovesPiece)) well.animate(news);
        if (this.#bot && this.#bot.garbage.incoming !== this.#shownIncoming) host.requestUpdate();
      },
    );
  }

  /** The bot's side of the game on screen, if it has one. */
  get #bot(): DropGame | undefined {
    const { opponent, options } = this.#context.session.screen.game;
    return typeof options.opponent === 'number' ? opponent : undefined;
  }

  get #name(): string {
    const { session, words } = this.#context;
    return words.text('bot', { strength: session.screen.game.options.opponent! });
  }

  #render(): unknown {
    const bot = this.#bot;
    if (!bot) return undefined;
    this.#shownIncoming = bot.garbage.incoming;
    return renderRival('bot', this.#name, renderMeter(this.#context.words, bot));
  }
}
