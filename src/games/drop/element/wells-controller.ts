import type { LitElement, ReactiveController } from 'lit';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { Screen } from '../../../session/screen.js';
import type { DropGame } from '../engine/game.js';
import type { DropSession } from '../session/definition.js';
import { WellView } from '../views/well-view.js';
import { nameLock } from '../views/wording.js';
import type { DropWords } from '../views/words.js';

/** Draws the player's well and the opponent's by hand, so that moving a piece renders no template. */
export class WellsController implements ReactiveController {
  readonly #host: LitElement;
  readonly #session: DropSession;
  readonly #screen: Screen<DropGame>;
  readonly #words: DropWords;
  #own?: WellView;
  #rival?: WellView;
  /** What the template last had of the game. */
  #rendered: unknown[] = [];

  constructor(host: LitElement, session: DropSession, screen: Screen<DropGame>, words: DropWords) {
    this.#host = host;
    this.#session = session;
    this.#screen = screen;
    this.#words = words;
    host.addController(this);
  }

  /** Whether the game on screen has. */
  get hasStarted(): boolean {
    return this.#screen.standIn !== undefined || this.#session.status !== 'ready';
  }

  /** Shows what happened. Returns whether that was all, with nothing changed around the wells. */
  show(happenings: Happenings<DropGame>): boolean {
    const { game } = this.#screen;
    const seconds = Math.floor(game.elapsed / 1000);
    const rendered = [
      game,
      game.current,
      game.score,
      seconds,
      game.garbage.incoming,
      game.opponent?.garbage.incoming,
    ];
    const isAll =
      happenings.every(({ type }) => type === 'move' || type === 'opponent-changed') &&
      rendered.every((value, index) => value === this.#rendered[index]);
    this.#rendered = rendered;
    this.#draw();
    if (!isAll) this.#animate(happenings);
    return isAll;
  }

  hostUpdated(): void {
    const [own, rival] = this.#host.renderRoot.querySelectorAll<HTMLElement>('.well');
    this.#own ??= new WellView(own);
    this.#rival = rival && (this.#rival ?? new WellView(rival));
    this.#draw();
  }

  #draw(): void {
    const { game } = this.#screen;
    const { opponent } = game;
    const isInPlay = this.hasStarted && !game.isFinished;
    const hasGhost = this.#session.values.ghost ?? game.rules.showsGhost;
    this.#own?.draw(game.well, isInPlay ? game.piece : undefined, game.current.look, hasGhost);
    if (opponent)
      this.#rival?.draw(opponent.well, isInPlay ? opponent.piece : undefined, opponent.current.look, false);
  }

  #animate(happenings: Happenings<DropGame>): void {
    const clear = lastOf(happenings, 'lines-cleared');
    const rise = lastOf(happenings, 'garbage-risen');
    const names = nameLock(happenings, this.#screen.game, this.#words);
    if (clear) this.#own?.showClear(clear.clearedRows);
    if (rise) this.#own?.showRise(rise.rows);
    if (names.length) this.#own?.callOut(names);
  }
}
