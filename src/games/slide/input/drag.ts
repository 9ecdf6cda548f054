import { clamp, range } from '../../../core/range.js';
import { cellAfter, type Board, type Direction, type Slide } from '../engine/board.js';

/** A pointer that strays less than this many pixels is tapping. */
const TAP_SLOP = 8;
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
  way: number;
}

/** Clicks, taps and drags. Cells are found by position, so a tile in flight never takes another's click. */
export class Drag {
  readonly #target: DragTarget;
  #grip?: Grip;
  #awaitsClick = false;

  constructor(target: DragTarget) {
    this.#target = target;
  }

  /** Listens on the board. */
  handleEvent(event: PointerEvent): void {
    const grip = this.#grip;
    if (event.type === 'pointerdown') this.#take(event);
    else if (event.type === 'click') this.#click(event);
    else if (event.pointerId !== grip?.down.pointerId) return;
    else if (event.type === 'pointermove') this.#follow(grip, event);
    else {
      this.#grip = undefined;
      const goes = event.type === 'pointerup' && (!grip.isDragging || grip.way > TIPPING_POINT);
      if (goes) this.#target.move(grip.cell);
      this.#lay(grip, 0);
    }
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
    const { left, top, width, height } = element.getBoundingClientRect();
    const cellWidth = width / board.columns;
    const cellHeight = height / board.rows;
    const x = clamp(Math.floor((down.clientX - left) / cellWidth), 0, board.columns - 1);
    const cell = Math.floor((down.clientY - top) / cellHeight) * board.columns + x;
    const slide = this.#target.slideAt(cell);
    this.cancel();
    this.#awaitsClick = true;
    if (!slide) return;
    const line = range(slide.count).map(
      (steps) => board.tiles[cellAfter(board, cell, slide.direction, steps)],
    );
    const tiles = line.map((number) => this.#target.tile(number));
    const step = STEPS[slide.direction];
    this.#grip = {
      down,
      cell,
      side: step[0] ? cellWidth : cellHeight,
      step,
      tiles,
      isDragging: false,
      way: 0,
    };
    element.setPointerCapture(down.pointerId);
  }

  #follow(grip: Grip, { clientX, clientY }: PointerEvent): void {
    const dx = clientX - grip.down.clientX;
    const dy = clientY - grip.down.clientY;
    grip.isDragging ||= Math.hypot(dx, dy) > TAP_SLOP;
    this.#lay(grip, clamp((dx * grip.step[0] + dy * grip.step[1]) / grip.side, 0, 1));
  }

  #lay(grip: Grip, way: number): void {
    grip.way = way;
    for (const { style } of grip.tiles) {
      style.translate = way ? grip.step.map((step) => `${step * way * 100}%`).join(' ') : '';
    }
  }

  /** Screen readers and voice control click without a pointer. */
  #click({ target, detail }: MouseEvent): void {
    const cell = (target as Element).closest('[role=gridcell]');
    if (cell && !(detail && this.#awaitsClick)) this.#target.move(Number(cell.id.slice(1)));
    this.#awaitsClick = false;
  }
}
