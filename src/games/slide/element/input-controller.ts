import type { LitElement } from 'lit';
import { KeyboardController } from '../../../input/keyboard.js';
import { cellAfter, type Board, type Direction } from '../engine/board.js';
import type { SlideContext } from '../features/context.js';
import { Cursor } from '../input/cursor.js';
import { Drag, type DragTarget } from '../input/drag.js';
import { SlideKeys, type KeyTarget } from '../input/keys.js';
import { cellOf } from '../input/point.js';
import type { Commentary } from './commentary.js';

/** What the player's input acts on. */
export interface InputTarget
  extends Pick<KeyTarget, 'commands' | 'run' | 'reveal'>, Pick<DragTarget, 'tile' | 'slideAt'> {
  slide(target: number | Direction): void;
  /** Answers a tile that the player tried and that can't move. The cell is -1 if they found no tile. */
  refuse(cell: number): void;
  drawNow(): void;
}

/** The cell of a tile, or of the one that would slide in a direction. */
const cellMeant = (board: Board, target: number | Direction): number =>
  typeof target === 'number'
    ? board.tiles.indexOf(target)
    : cellAfter(board, board.tiles.indexOf(0), target, -1);

/** Ties keys, fingers and the mouse to the board. */
export class InputController {
  readonly cursor: Cursor;
  readonly keys: SlideKeys;
  /** As a listener for `touchmove` it must say that it may stop a scroll. */
  readonly passive = false;
  readonly #host: LitElement;
  readonly #target: InputTarget;
  readonly #drag: Drag;
  #pointed = -1;

  constructor({ host, session }: SlideContext, commentary: Commentary, target: InputTarget) {
    const board = (): Board => session.screen.game.board;
    const move = (cell: number): void => target.slide(board().tiles[cell]);
    this.#host = host;
    this.#target = target;
    this.cursor = new Cursor(host);
    this.keys = new SlideKeys(this.cursor, {
      ...target,
      board,
      slide: (tile) => {
        const cell = cellMeant(board(), tile);
        if (!target.slideAt(cell)) target.refuse(cell);
        target.slide(tile);
      },
      settings: () => session.values,
      pause: () => {
        const isUnderWay = session.status === 'playing';
        if (isUnderWay) session.pause('player');
        return isUnderWay;
      },
      sayCell: (cell) => commentary.sayCell(cell),
      sayRow: (cell) => commentary.sayRow(cell),
    });
    this.#drag = new Drag({
      ...target,
      board,
      miss: (cell) => target.reveal() || target.refuse(cell),
      move: (cell) => {
        move(cell);
        // Drawn now, while the tiles still know how far they were dragged.
        target.drawNow();
      },
    });
    new KeyboardController(host, this.keys);
  }

  /** The cell under the pointer, if its tile can move. Marking all that can would restyle two lines at each move. */
  get freeCell(): number | undefined {
    return this.#target.slideAt(this.#pointed) ? this.#pointed : undefined;
  }

  /** Listens on the board. */
  handleEvent(event: Event): void {
    if (event.type === 'pointerover') this.#point(cellOf(event));
    else this.#drag.handleEvent(event);
  }

  /** Lets go of the board as it was. */
  reset(isOtherGame: boolean): void {
    this.cursor.rest(isOtherGame ? 0 : undefined);
    this.#drag.cancel();
  }

  #point(cell: number): void {
    const before = this.freeCell;
    this.#pointed = cell;
    if (this.freeCell !== before) this.#host.requestUpdate();
  }
}
