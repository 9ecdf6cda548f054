import type { Dealt } from '../engine/queue.js';
import type { DropSession } from '../session/definition.js';
import type { Handling } from '../session/handling.js';

/** In pixels. A pointer that strays less is tapping, and no step is shorter. */
const TAP_SLOP = 12;
const LONGEST_TAP_MS = 400;
/** A flick covers this many pixels, at this many a millisecond or more. */
const FLICK_LENGTH = 40;
const FLICK_SPEED = 0.45;
/** A pointer that is slower than this is resting, or aiming. */
const REST_SPEED = 0.15;

/** A pointer on its way over the well. */
interface Stroke {
  down: PointerEvent;
  latest: PointerEvent;
  /** Where a flick would start: the first touch, the last step sideways, or the end of a rest. */
  from: PointerEvent;
  piece: Dealt;
  /** The length of one step on screen. */
  step: number;
  /** Where the pointer was at the last step. */
  x: number;
  y: number;
  /** Whether it can still be a tap. */
  mayTap: boolean;
}

/** On the well: drag to move, tap to turn, flick down to drop, flick up to hold. */
export class Gestures {
  readonly #session: DropSession;
  readonly #handling: Handling;
  readonly #isEcho: () => boolean;
  #stroke?: Stroke;

  constructor(session: DropSession, handling: Handling, isEcho: () => boolean) {
    this.#session = session;
    this.#handling = handling;
    this.#isEcho = isEcho;
  }

  /** Listens on the well. */
  handleEvent(event: PointerEvent): void {
    const stroke = this.#stroke;
    if (event.type === 'pointerdown') this.#begin(event);
    else if (event.pointerId !== stroke?.down.pointerId) return;
    else if (event.type === 'pointermove') this.#follow(stroke, event);
    else {
      this.#stroke = undefined;
      if (event.type === 'pointerup' && this.#isInPlay(stroke)) this.#end(stroke, event);
    }
  }

  #begin(down: PointerEvent): void {
    const { side } = this.#handling;
    const well = down.currentTarget as HTMLElement;
    if (down.button || this.#session.status !== 'playing') return;
    const step = Math.max(TAP_SLOP, well.getBoundingClientRect().width / side.well.columns);
    this.#stroke = {
      down,
      latest: down,
      from: down,
      piece: side.current,
      step,
      x: down.clientX,
      y: down.clientY,
      mayTap: !this.#isEcho(),
    };
    well.setPointerCapture(down.pointerId);
  }

  /** A stroke belongs to one piece, so that its tail never moves the next. */
  #isInPlay({ piece }: Stroke): boolean {
    return piece === this.#handling.side.current;
  }

  #follow(stroke: Stroke, move: PointerEvent): void {
    const { clientX, clientY } = move;
    const { down, latest, step } = stroke;
    if (Math.abs(clientY - latest.clientY) < REST_SPEED * (move.timeStamp - latest.timeStamp))
      stroke.from = move;
    stroke.latest = move;
    stroke.mayTap &&= Math.hypot(clientX - down.clientX, clientY - down.clientY) < TAP_SLOP;
    while (this.#isInPlay(stroke)) {
      const dx = clientX - stroke.x;
      const dy = clientY - stroke.y;
      if (Math.max(Math.abs(dx), dy) < step) break;
      // A step on one axis resets the drift on the other, so that a downward flick keeps its column.
      if (Math.abs(dx) > Math.abs(dy)) {
        stroke.x += Math.sign(dx) * step;
        stroke.y = clientY;
        stroke.from = move;
        this.#handling.tap(dx < 0 ? 'left' : 'right');
      } else if (dy > 0) {
        stroke.x = clientX;
        stroke.y += step;
        this.#handling.tap('down');
      } else break;
    }
  }

  #end({ down, from, mayTap }: Stroke, { clientX, clientY, timeStamp }: PointerEvent): void {
    const dy = clientY - from.clientY;
    const least = Math.max(FLICK_LENGTH, FLICK_SPEED * (timeStamp - from.timeStamp));
    const isFlick = Math.abs(dy) > Math.max(least, Math.abs(clientX - from.clientX));
    if (isFlick) this.#handling.press(dy > 0 ? 'drop' : 'hold', timeStamp);
    else if (mayTap && timeStamp - down.timeStamp < LONGEST_TAP_MS) this.#handling.press('cw', timeStamp);
  }
}
