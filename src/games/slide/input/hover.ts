import type { Board } from '../engine/board.js';
import { cellAt, pointOn, type Point } from './point.js';

/** What the mouse acts on. */
export interface HoverTarget {
  board(): Board;
  isOn(): boolean;
  move(cell: number): void;
}

/** The corner of each cell that a straight line enters, in order. Each shares a side with the one before. */
function* cellsEntered(from: Point, to: Point): Generator<Point> {
  const at = { x: Math.floor(from.x), y: Math.floor(from.y) };
  /** How far along the line the next border on an axis is. */
  const nextBorder = (axis: keyof Point): number =>
    at[axis] === Math.floor(to[axis])
      ? Infinity
      : (at[axis] + Number(to[axis] > from[axis]) - from[axis]) / (to[axis] - from[axis]);
  while (Math.min(nextBorder('x'), nextBorder('y')) < Infinity) {
    const axis = nextBorder('x') < nextBorder('y') ? 'x' : 'y';
    at[axis] += Math.sign(to[axis] - from[axis]);
    yield { ...at };
  }
}

/** Slides the tiles that the mouse passes over, also those that it skips between two events. */
export class Hover {
  readonly #target: HoverTarget;
  #last?: PointerEvent;

  constructor(target: HoverTarget) {
    this.#target = target;
  }

  /** Listens on the board. */
  handleEvent(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    if (this.#target.isOn() && !event.buttons) this.#follow(event);
    this.#last = event.type === 'pointerleave' ? undefined : event;
  }

  #follow(event: PointerEvent): void {
    const board = this.#target.board();
    const box = (event.currentTarget as Element).getBoundingClientRect();
    // A browser sends one event a frame, and keeps the turns that the mouse took meanwhile inside it.
    const trail = [this.#last, ...(event.getCoalescedEvents?.() ?? []), event];
    const points = trail.map((each) => each && pointOn(box, board, each));
    const entered = points.slice(1).flatMap((to, step) => {
      const from = points[step];
      return from ? [...cellsEntered(from, to!)] : [to!];
    });
    for (const cell of entered.map((point) => cellAt(board, point))) {
      // A listener may have dealt another game.
      if (cell >= 0 && board === this.#target.board()) this.#target.move(cell);
    }
  }
}
