import type { LitElement, ReactiveController } from 'lit';

const PRESS = ['pointermove', 'pointerup', 'pointercancel', 'mousedown', 'mouseup'];
const TOUCH = ['touchstart', 'touchmove', 'touchend', 'touchcancel'];

const scrolls = (element: Element): boolean =>
  getComputedStyle(element).overflowY === 'auto' && element.scrollHeight > element.clientHeight;

/** The game uses a press on any element whose `touch-action` or cursor says so. */
function takesPresses(element: Element): boolean {
  const { touchAction, cursor } = getComputedStyle(element);
  const isPressable = element.matches('button, select, .dialog, .scrim') || /pointer|grab/.test(cursor);
  return isPressable || !['auto', 'manipulation'].includes(touchAction) || scrolls(element);
}

/**
 * Keeps the presses and the wheel that the game uses from the page's scripts, such as carousels, smooth scrollers
 * and tap shims. They get all the rest, so a visitor can still swipe past the game.
 */
export class ShieldController implements ReactiveController {
  readonly #host: LitElement;
  /** Whether the game took the latest press. All its later events go the same way. */
  #isTaken = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'wheel', ...PRESS, ...TOUCH]) {
      this.#host.renderRoot.addEventListener(type, this, { passive: true });
    }
  }

  handleEvent(event: Event): void {
    if (event.type === 'pointerdown') this.#isTaken = this.#pathOf(event).some(takesPresses);
    const isHover = event.type === 'pointermove' && !(event as PointerEvent).buttons;
    const isOurs = event.type === 'wheel' ? this.#pathOf(event).some(scrolls) : this.#isTaken && !isHover;
    if (isOurs) event.stopPropagation();
    if (event.type === 'mouseup') this.#isTaken = false;
  }

  /** The game's own elements that an event passed. Slotted content is the page's. */
  #pathOf(event: Event): Element[] {
    const root = this.#host.renderRoot;
    const path = event.composedPath();
    const isSlotted = !root.contains(event.target as Node) && event.type !== 'wheel';
    return isSlotted ? [] : (path.slice(0, path.indexOf(root)) as Element[]).filter(({ tagName }) => tagName);
  }
}
