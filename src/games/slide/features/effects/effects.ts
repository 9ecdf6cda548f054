import { range } from '../../../../core/range.js';
import type { Feature } from '../../../../features/feature.js';
import type { Happenings } from '../../../../session/happenings.js';
import { reducedMotion } from '../../../../views/dom.js';
import type { SlideGame } from '../../engine/game.js';
import type { SlideContext } from '../context.js';

/** A tile is acknowledged once it has slid into its cell. */
const ARRIVAL_MS = 90;

/** Answers the player with small movements of the board's cells. */
export class TileEffects implements Feature {
  readonly #context: SlideContext;
  /** The answer to a tile that could not move, which the next move or tap calls off. */
  #refusal: Animation[] = [];

  constructor(context: SlideContext) {
    this.#context = context;
    context.session.screen.changes.listen((happenings) => this.#follow(happenings));
  }

  /**
   * The tile in this cell can't move. It gives a little, and then those that can move lean toward the gap.
   * An arrow or a tap that finds no tile has the cell -1.
   */
  refuse(cell: number): void {
    const { session, canSlide } = this.#context;
    const { tiles } = session.game.board;
    const isAnswering = this.#refusal.some(({ playState }) => playState === 'running');
    if (!session.isPlayable || tiles[cell] === 0 || canSlide(cell) || isAnswering) return;
    const free = range(tiles.length).filter(canSlide);
    this.#refusal = reducedMotion().matches
      ? free.map((each) => this.#cell(each).animate({ opacity: [1, 0.55, 1] }, 700))
      : [
          ...(cell < 0 ? [] : [this.#lean(cell, 4, { duration: 160 })]),
          ...free.map((each) => this.#lean(each, 9, { duration: 380, delay: 140 })),
        ];
  }

  #follow(happenings: Happenings<SlideGame>): void {
    const { screen, values } = this.#context.session;
    const { game } = screen;
    const { tiles, columns } = game.board;
    if (happenings.length) for (const animation of this.#refusal.splice(0)) animation.cancel();
    if (values.scheme === 'none' || game.isFinished || reducedMotion().matches) return;
    const isHome = (cell: number): boolean => tiles[cell] > 0 && game.isHome(tiles[cell], cell);
    const arrivals = happenings.flatMap((each) => (each.type === 'move' && isHome(each.to) ? each.to : []));
    for (const cell of arrivals) {
      const row = range(columns).map((x) => cell - (cell % columns) + x);
      if (row.every(isHome)) return row.forEach((each, x) => this.#press(each, 0.86, (x * 240) / columns));
      this.#press(cell, 0.93);
    }
  }

  #cell(cell: number): HTMLElement {
    return this.#context.host.renderRoot.querySelector(`#c${cell}`)!;
  }

  #press(cell: number, scale: number, delay = 0): void {
    // A script may move before the board of a new deal is drawn.
    this.#cell(cell)?.animate(
      { scale: [1, scale, 1], offset: [0, 0.35], easing: 'ease-out' },
      { duration: 280, delay: ARRIVAL_MS + delay },
    );
  }

  /** Moves a cell by some percent of its size toward the gap, and back. */
  #lean(cell: number, percent: number, timing: KeyframeAnimationOptions): Animation {
    const { tiles, columns } = this.#context.session.game.board;
    const gap = tiles.indexOf(0);
    const way = [(gap % columns) - (cell % columns), Math.floor(gap / columns) - Math.floor(cell / columns)];
    const leaning = way.map((steps) => `${Math.sign(steps) * percent}%`).join(' ');
    return this.#cell(cell).animate({ translate: ['0 0', leaning, '0 0'], easing: 'ease-in-out' }, timing);
  }
}
