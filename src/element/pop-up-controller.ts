import type { LitElement, ReactiveController } from 'lit';
import { hasAutofocus } from '../input/autofocus.js';
import { dialogAround, parentsUpTo } from '../input/page-dialog.js';

const ROOM = '--_pop-up-room';

/**
 * How high a game can be in a pop-up that is too low for it. All of the pop-up then fits, unless the rest of its
 * content takes most of it: then it scrolls, and the game can be seen whole.
 */
function roomIn(popUp: Element, game: HTMLElement): number | undefined {
  const { innerHeight } = game.ownerDocument.defaultView!;
  let room: number | undefined;
  for (const { scrollHeight, clientHeight, offsetHeight } of parentsUpTo(popUp, game)) {
    const shown = clientHeight - Math.max(0, offsetHeight - innerHeight);
    const left = game.offsetHeight - (scrollHeight - shown);
    // These heights are rounded, so a pixel is kept in hand.
    if (shown && scrollHeight > shown)
      room = Math.min(room ?? Infinity, (left < shown / 2 ? shown : left) - 1);
  }
  return room;
}

/** Fits the game into the page's pop-up. CSS can't, since a child is not told of its parent's greatest height. */
export class PopUpController implements ReactiveController {
  readonly #host: LitElement;
  /** A size that changes in an observer's own call is reported to the page as an error. */
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
  #listening?: AbortController;
  #wasOpen = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    // The element may have been moved here from another place.
    this.hostDisconnected();
    const { signal } = (this.#listening = new AbortController());
    this.#host.ownerDocument.defaultView?.addEventListener('resize', () => this.#fit(), { signal });
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#observer.disconnect();
  }

  #fit(): void {
    const host = this.#host;
    const style = host.renderRoot.querySelector<HTMLElement>('.box')?.style;
    if (!style) return;
    const popUp = host.offsetHeight ? dialogAround(host) : undefined;
    style.removeProperty(ROOM);
    const room = popUp && roomIn(popUp, host);
    if (room) style.setProperty(ROOM, `${room}px`);
    if (popUp && !this.#wasOpen) this.#takeFocus(popUp);
    this.#wasOpen = Boolean(popUp);
  }

  #takeFocus(popUp: Element): void {
    // A `<dialog>` that finds nothing to focus takes the focus itself. Only some browsers look in shadow roots.
    const isUnused = popUp.matches('dialog:focus:not([autofocus], [tabindex])');
    const isWanted = hasAutofocus(this.#host) && !popUp.querySelector(':read-write:focus');
    if (isUnused || isWanted) this.#host.focus();
  }
}
