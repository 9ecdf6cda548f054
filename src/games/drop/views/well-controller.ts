import type { ReactiveController } from 'lit';
import type { Emitter } from '../../../core/emitter.js';
import type { Context } from '../../../features/feature.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import { reducedMotion } from '../../../views/dom.js';
import type { DropGame, ReadonlyDropGame } from '../engine/game.js';
import type { DropTable } from '../options.js';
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
  hasGhost: session.values.ghost,
  game,
});

/** A well that has just been drawn, for the effects to decorate. */
export interface DrawnWell {
  view: WellView;
  side: Side;
  /** The side as it was last seen before its stack changed. */
  before: Side;
  happenings: Happenings<DropGame>;
  /** The words for what a lock achieved. */
  names: string[];
  mayMove: boolean;
  /** Whether rows have just gone with a flash. In very fast play some go without. */
  hasFlashed: boolean;
}

export interface WellContext extends Pick<Context<DropGame, DropTable>, 'host' | 'session'> {
  drawnWells: Emitter<DrawnWell>;
}

/** Draws one side's well by hand, so that moving a piece renders no template. */
export class WellController implements ReactiveController {
  readonly #context: WellContext;
  readonly #selector: string;
  readonly #side: () => Side | undefined;
  #view?: WellView;
  #drawn?: Side;
  #before?: Side;

  /** `selector` finds the well's element, which a template may add and take away. */
  constructor(context: WellContext, selector: string, side: () => Side | undefined) {
    this.#context = context;
    this.#selector = selector;
    this.#side = side;
    context.host.addController(this);
  }

  hostUpdated(): void {
    const element = this.#context.host.renderRoot.querySelector<HTMLElement>(this.#selector);
    this.#view = element ? (this.#view ?? new WellView(element)) : undefined;
    this.draw();
    this.animate([]);
  }

  draw(): void {
    const side = this.#side();
    if (side?.well !== this.#drawn?.well) this.#before = this.#drawn;
    this.#drawn = side;
    if (side) this.#view?.draw(side);
  }

  /** Shows what just happened on this side, once that is drawn. `names` are the words for what a lock achieved. */
  animate(happenings: Happenings<DropGame>, names: string[] = []): void {
    const { session, drawnWells } = this.#context;
    const [view, side] = [this.#view, this.#drawn];
    if (!view || !side) return;
    const mayMove = session.values.effects && !reducedMotion().matches;
    const clear = lastOf(happenings, 'lines-cleared');
    const rise = lastOf(happenings, 'garbage-risen');
    const hasFlashed = Boolean(clear && mayMove && view.flashes.take('major'));
    if (clear && mayMove) view.showClear(clear.clearedRows, hasFlashed);
    if (rise && mayMove) view.showRise(rise.rows);
    if (names.length) view.callOut(names);
    drawnWells.emit({ view, side, before: this.#before ?? side, happenings, names, mayMove, hasFlashed });
  }
}
