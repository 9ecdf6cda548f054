import { stillness } from '../../../ui/dom.js';
import { PAUSE, PLAY } from '../../../ui/icons.js';
import { iconButton } from '../../../ui/kit.js';
import { texts } from '../../../ui/part-messages.js';
import type { Show } from '../../../ui/session.js';
import { Bot } from '../bot/bot.js';
import type { DropGame } from '../engine/game.js';
import type { DropShell } from './definition.js';

const ACTION_MS = 110;
/** The piece is seen coming down for this many steps before it drops. */
const STEPS_DOWN = 4;
/** Played unseen, so that even a still picture shows a game. */
const OPENING_PIECES = 9;
/** Gravity grows with the level, and would outrun a pace that is pleasant to watch. */
const LAST_LEVEL = 6;

/** The bot at play in a game of its own, which has its own seed and so gives nothing away. */
export class BotShow implements Show<DropGame> {
  game!: DropGame;
  #isPaused = stillness().matches;
  readonly #shell: DropShell;
  readonly #observer: IntersectionObserver;
  #bot!: Bot;
  #isOnScreen = false;
  #stepsDown = 0;
  #timer?: number;

  constructor(shell: DropShell) {
    this.#shell = shell;
    shell.locale.add(texts);
    this.#deal();
    this.#observer = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)!.isIntersecting;
      this.#schedule();
    });
    this.#observer.observe(shell.host);
    document.addEventListener('visibilitychange', this.#schedule);
    stillness().addEventListener('change', this.#followPreference);
  }

  renderPause(): unknown {
    const [path, label] = this.#isPaused ? [PLAY, 'play'] : [PAUSE, 'pause'];
    return iconButton(path, this.#shell.locale.text(label), () => this.#toggle());
  }

  #toggle(): void {
    this.#isPaused = !this.#isPaused;
    this.#schedule();
    this.#shell.host.requestUpdate();
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#observer.disconnect();
    document.removeEventListener('visibilitychange', this.#schedule);
    stillness().removeEventListener('change', this.#followPreference);
  }

  readonly #followPreference = ({ matches }: MediaQueryListEvent): void => {
    if (matches !== this.#isPaused) this.#toggle();
  };

  readonly #schedule = (): void => {
    clearTimeout(this.#timer);
    if (this.#isOnScreen && !this.#isPaused && !document.hidden)
      this.#timer = setTimeout(() => this.#step(), ACTION_MS);
  };

  #deal(): void {
    const { definition, session } = this.#shell;
    const { rules, size } = session.game.options;
    const game = (this.game = definition.create({ rules, size }));
    this.#bot = new Bot(game);
    while (game.status === 'playing' && game.locked < OPENING_PIECES) game.act(this.#bot.nextAction());
  }

  #step(): void {
    const { game } = this;
    game.advance(ACTION_MS);
    if (game.status !== 'playing' || game.level > LAST_LEVEL) this.#deal();
    else {
      const action = this.#bot.nextAction();
      const lingers = action === 'drop' && this.#stepsDown++ < STEPS_DOWN && game.act('down');
      if (!lingers) {
        this.#stepsDown = 0;
        game.act(action);
      }
    }
    this.#shell.session.showChanged();
    this.#schedule();
  }
}
