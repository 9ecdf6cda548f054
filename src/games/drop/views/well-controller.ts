import type { LitElement, ReactiveController } from 'lit';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { DropGame, ReadonlyDropGame } from '../engine/game.js';
import { hasStarted, type DropSession } from '../session/definition.js';
import { WellView, type Side } from './well-view.js';

/** Whether a happening changes nothing but where a falling piece is. A step down can score, and Hold fills a tray. */
export const onlyMovesPiece = (happening: Happenings<DropGame>[number]): boolean =>
  happening.type === 'move'
    ? !['down', 'hold'].includes(happening.action)
    : happening.type === 'opponent-changed';

/** What can be seen of one side of the game on screen. */
export const sideOf = (game: ReadonlyDropGame, session: DropSession): Side => ({
  well: game.well,
  piece: hasStarted(session) && !session.screen.game.isFinished ? game.piece : undefined,
  look: game.current.look,
  hasGhost: session.values.ghost ?? game.rules.showsGhost,
});

/** Draws one side's well by hand, so that moving a piece renders no template. */
export class WellController implements ReactiveController {
  readonly #host: LitElement;
  readonly #selector: string;
  readonly #side: () => Side | undefined;
  #view?: WellView;

  /** `selector` finds the well's element, which a template may add and take away. */
  constructor(host: LitElement, selector: string, side: () => Side | undefined) {
    this.#host = host;
    this.#selector = selector;
    this.#side = side;
    host.addController(this);
  }

  hostUpdated(): void {
    const element = this.#host.renderRoot.querySelector<HTMLElement>(this.#selector);
    this.#view = element ? (this.#view ?? new WellView(element)) : undefined;
    this.draw();
  }

  draw(): void {
    const side = this.#side();
    if (side) this.#view?.draw(side);
  }

  /** Shows what just happened on this side. `names` are the words for what a lock achieved. */
  animate(happenings: Happenings<DropGame>, names: string[]): void {
    const clear = lastOf(happenings, 'lines-cleared');
    const rise = lastOf(happenings, 'garbage-risen');
    if (clear) this.#view?.showClear(clear.clearedRows);
    if (rise) this.#view?.showRise(rise.rows);
    if (names.length) this.#view?.callOut(names);
  }
}
