import type { Load } from '../../../session/lazy.js';
import type { Repeater } from '../../../session/runner.js';
import type { Rival } from '../bot/rival/rival.js';
import type { DropGame } from '../engine/game.js';
import type { DropSession } from './definition.js';

/** Plays the bot's side of a match. Its actions keep the game's time; its thinking fills the gaps between tasks. */
export class Opponent implements Repeater {
  readonly #session: DropSession;
  readonly #load: Load;
  #Rival?: typeof Rival;
  #isLoading = false;
  /** The match that was last seen, and its bot once that has loaded. */
  #game?: DropGame;
  #rival?: Rival;
  #isSliceDue = false;

  constructor(session: DropSession, load: Load) {
    this.#session = session;
    this.#load = load;
    session.addRepeater(this);
    session.happenings.listen((happenings) => {
      if (happenings.some(({ type }) => type === 'dealt' || type === 'status-change')) this.#follow();
    });
  }

  get wait(): number {
    return this.#rival?.wait ?? Infinity;
  }

  repeat(): void {
    const rival = this.#rival;
    if (!rival) return;
    this.#session.step(() => rival.play());
    this.#thinkSoon();
  }

  #follow(): void {
    const { game } = this.#session;
    if (game !== this.#game) this.#rival = undefined;
    this.#game = game;
    if (!game.opponent || game.isFinished) return;
    if (!this.#Rival) return void this.#sendForBot();
    this.#rival ??= new this.#Rival(game.opponent, game.options.opponent!, (action) =>
      game.actForOpponent(action),
    );
    this.#thinkSoon();
  }

  async #sendForBot(): Promise<void> {
    if (this.#isLoading) return;
    const session = this.#session;
    this.#isLoading = true;
    this.#Rival = (await this.#load(import('../bot/rival/rival.js')))?.Rival;
    if (this.#Rival) session.act(() => this.#follow());
    // Left alone, the other side would top out and give the match away. Resuming tries again.
    else if (session.game.opponent) session.pause();
    this.#isLoading = false;
  }

  /** One slice a task, so that a key never waits for more than one. */
  #thinkSoon(): void {
    if (this.#isSliceDue) return;
    this.#isSliceDue = true;
    setTimeout(() => {
      this.#isSliceDue = false;
      if (this.#session.status === 'playing' && this.#rival?.think()) this.#thinkSoon();
    });
  }
}
