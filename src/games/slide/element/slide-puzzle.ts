import type { TemplateResult } from 'lit/html.js';
import type { Switch } from '../../../core/readers.js';
import { COMMON_ATTRIBUTES, GameElement } from '../../../ui/game-element.js';
// The engine comes in here, so that all the view's code stands together, which compresses best.
import { puzzle, type SlideSettings, type SlideShell } from './definition.js';
import type { Messages } from '../../../ui/message-types.js';
import { Shell } from '../../../ui/shell.js';
import type { Direction } from '../engine/board.js';
import type { SlideGame } from '../engine/game.js';
import type { texts as assistantTexts } from './assistant.js';
import type { SlidePuzzleEvents } from './events.js';
import type { texts } from './messages.js';
import type { texts as settingsTexts } from './settings-panel.js';
import { Table } from './table.js';
import { renderPuzzle } from './template.js';
// Styles come last and together, where they compress best.
import { frameStyles } from '../../../ui/styles.js';
import { panelStyles } from '../../../ui/panel-styles.js';
import { layoutStyles } from './styles.js';
import { boardStyles } from './board-styles.js';

type Overrides = Messages<keyof typeof texts | keyof typeof settingsTexts | keyof typeof assistantTexts>;

/**
 * The sliding puzzle, with numbers or a picture. Its controls are
 * `stats new size undo hint solve peek share settings sound`.
 *
 * @tag slide-puzzle
 *
 * @fires start - Comes before the first `move`.
 * @fires move - Once for each tile that moves, by any means. Fields: `tile`, `direction`, and `from` and `to` as indexes in `state.tiles`.
 * @fires win - After the `move` that solves the board. Fields: `moves`, `elapsed`, `assisted`, `replay`.
 *
 * @slot picture - An `<img>` to use as the picture. It is also what shows without JavaScript.
 *
 * @csspart tile - Each tile.
 * @csspart home - Each tile that stands in its own place.
 *
 * @cssprop --tileplay-tile - The colour of a numbered tile.
 * @cssprop --tileplay-tile-text - The colour of its number.
 */
export class SlidePuzzle extends GameElement<SlideGame, SlideSettings, SlidePuzzleEvents> {
  /** @internal */
  static override observedAttributes = [
    ...COMMON_ATTRIBUTES,
    'size',
    'board',
    'scramble',
    'src',
    'alt',
    'numbers',
    'reach',
    'arrows',
  ];
  /** @internal */
  static override objectProperties = ['messages'];

  /**
   * `5`, or columns by rows as `4x3`; each 3 to 10. Default: `4`.
   * @attr
   */
  declare size?: number | string | null;
  /**
   * A given start, as `1 2 3/4 5 6/7 0 8` or `3x3:1,2,3,4,5,6,7,0,8`. It overrides `size` and `scramble`, and must be solvable and unsolved.
   * @attr
   */
  declare board?: string | number[] | number[][] | null;
  /**
   * Deals a board whose shortest solution is exactly this many moves, 1 to 20. Default: any board, all equally likely.
   * @attr
   */
  declare scramble?: number | string | null;
  /**
   * The address of the picture, which is cropped to fit. Default: numbers.
   * @attr
   */
  declare src?: string | null;
  /**
   * Describes the picture.
   * @attr
   */
  declare alt?: string | null;
  /**
   * Numbers on picture tiles: `on`, `off`, or `auto` for the tiles that look alike. Default: `auto`.
   * @attr
   */
  declare numbers?: Switch | 'auto' | null;
  /**
   * `adjacent`: only the gap's neighbours move. `line`: a tile takes all between it and the gap along. Default: `adjacent`.
   * @attr
   */
  declare reach?: 'adjacent' | 'line' | null;
  /**
   * What an arrow key moves: `tile` or `gap`. Default: `tile`.
   * @attr
   */
  declare arrows?: 'tile' | 'gap' | null;
  /** Overrides for any text, by key. */
  declare messages?: Overrides | null;

  /** @internal */
  protected readonly shell: SlideShell = new Shell(this, puzzle, [
    frameStyles,
    panelStyles,
    layoutStyles,
    boardStyles,
  ]);
  readonly #table = new Table(this.shell);

  /** Slides the tile with that number, if `reach` allows, or one tile in that direction. Returns whether anything moved. */
  slide(target: number | Direction): boolean {
    return this.#readyTable.slide(target);
  }

  /** Goes back to this game's first board, with moves and clock at zero. */
  restart(): void {
    this.#readyTable.restart();
  }

  /** Takes back the last slide, a whole line at once. Refused after a win. Returns whether anything moved. */
  undo(): boolean {
    return this.#readyTable.play((game) => game.undo());
  }

  /** Repeats the last slide that was taken back. Returns whether anything moved. */
  redo(): boolean {
    return this.#readyTable.play((game) => game.redo());
  }

  /** Marks the tile to move next and resolves to its number, or to null if there is none or the board changed meanwhile. */
  hint(): Promise<number | null> {
    return this.#readyTable.help.start('hint');
  }

  /** Plays a solution on the board, and resolves when it ends or is interrupted. */
  async solve(): Promise<void> {
    await this.#readyTable.help.start('solve');
  }

  /** @internal */
  protected render(): TemplateResult {
    return renderPuzzle(this.#table);
  }

  get #readyTable(): Table {
    this.catchUp();
    return this.#table;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
