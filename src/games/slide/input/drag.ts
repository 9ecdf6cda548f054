import { clamp, range } from '../../../core/range.js';
import { cellAfter, type Board, type Direction, type Slide } from '../engine/board.js';
import { cellAt, cellOf, pointOn } from './point.js';

/** A pointer that strays less than this many pixels is tapping. A finger rolls as it taps. */
const TAP_SLOP = { finger: 21, other: 8 };
/** A finger has to go this many pixels before its direction means anything. */
const LEAST_PULL = 4;
/** A tile that is let go beyond this part of its way goes the rest. */
const TIPPING_POINT = 0.3;

const STEPS: Record<Direction, number[]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** What the pointer acts on. */
export interface DragTarget {
  board(): Board;
  tile(number: number): HTMLElement;
  /** The slide that a cell's tile would make, if the player may move it. */
  slideAt(cell: number): Slide | undefined;
  move(cell: number): void;
  /** Follows a tap on no tile that can move. The cell is -1 if the tap was on none. */
  miss(cell: number): void;
}

/** A pointer that holds a tile. */
interface Grip {
  down: PointerEvent;
  cell: number;
  /** The length of the tile's way on screen, which a scaled ancestor changes. */
  side: number;
  step: number[];
  tiles: HTMLElement[];
  isDragging: boolean;
  /** Whether it has pulled the tile toward the gap, which keeps the page from scrolling. */
  hasPulled: boolean;
  way: number;
}

/** Clicks, taps and drags. Cells are found by position, so a tile in flight never takes another's click. */
export class Drag {
  readonly #target: DragTarget;
  #grip?: Grip;
  /** Whether the last press took hold of a tile, until its click comes. */
  #hasGripped = false;

  constructor(target: DragTarget) {
    this.#target = target;
  }

  /** Listens on the board. */
  handleEvent(event: Event): void {
    if (event.type === 'pointerdown') this.#take(event as PointerEvent);
    else if (event.type === 'click') this.#click(event as MouseEvent);
    else if (!this.#grip) return;
    else if (event.type.startsWith('touch')) this.#followTouch(this.#grip, event as TouchEvent);
    else this.#followPointer(this.#grip, event as PointerEvent);
  }

  /** Lets go, because the board has changed under the finger. */
  cancel(): void {
    if (this.#grip) this.#lay(this.#grip, 0);
    this.#grip = undefined;
  }

  #take(down: PointerEvent): void {
    if (down.button) return;
    const element = down.currentTarget as HTMLElement;
    const board = this.#target.board();
    const box = element.getBoundingClientRect();
    const cell = cellAt(board, pointOn(box, board, down));
    const slide = this.#target.slideAt(cell);
    this.cancel();
    this.#hasGripped = slide !== undefined;
    if (!slide) return;
    const tiles = range(slide.count).map((steps) =>
      this.#target.tile(board.tiles[cellAfter(board, cell, slide.direction, steps)]),
    );
    const step = STEPS[slide.direction];
    const side = step[0] ? box.width / board.columns : box.height / board.rows;
    this.#grip = { down, cell, side, step, tiles, isDragging: false, hasPulled: false, way: 0 };
    element.setPointerCapture(down.pointerId);
  }

  #followPointer(grip: Grip, event: PointerEvent): void {
    if (event.pointerId !== grip.down.pointerId) return;
    if (event.type === 'pointerup') return this.#release(grip);
    // The page has begun to scroll. The touch goes on, and may yet turn out to be a tap.
    if (event.type === 'pointercancel') return this.#lay(grip, 0);
    const dx = event.clientX - grip.down.clientX;
    const dy = event.clientY - grip.down.clientY;
    const strayed = Math.hypot(dx, dy);
    const pull = dx * grip.step[0] + dy * grip.step[1];
    grip.isDragging ||= strayed > TAP_SLOP[event.pointerType === 'touch' ? 'finger' : 'other'];
    grip.hasPulled ||= pull > Math.max(LEAST_PULL, strayed / 2);
    this.#lay(grip, clamp(pull / grip.side, 0, 1));
  }

  #followTouch(grip: Grip, event: TouchEvent): void {
    // Measured on the screen, since a frame that holds the game scrolls along with the finger.
    const { screenX, screenY } = event.changedTouches[0];
    if (event.type === 'touchcancel' || (event.touches.length > 1 && !grip.hasPulled)) this.cancel();
    else if (grip.hasPulled && event.cancelable) event.preventDefault();
    else if (Math.hypot(screenX - grip.down.screenX, screenY - grip.down.screenY) > TAP_SLOP.finger)
      this.cancel();
    else if (event.type === 'touchend' && !event.touches.length) this.#release(grip);
  }

  #release(grip: Grip): void {
    this.#grip = undefined;
    if (!grip.isDragging || grip.way > TIPPING_POINT) this.#target.move(grip.cell);
    this.#lay(grip, 0);
  }

  #lay(grip: Grip, way: number): void {
    grip.way = way;
    for (const { style } of grip.tiles) {
      style.translate = way ? grip.step.map((step) => `${step * way * 100}%`).join(' ') : '';
    }
  }

  /** Screen readers and voice control click without a pointer. */
  #click(event: MouseEvent): void {
    const isSpent = event.detail > 0 && this.#hasGripped;
    const cell = cellOf(event);
    this.#hasGripped = false;
    if (isSpent) return;
    if (this.#target.slideAt(cell)) this.#target.move(cell);
    else this.#target.miss(cell);
  }
}
