import type { LitElement, ReactiveController } from 'lit';
import { autofocus } from './autofocus.js';

const isHidden = (element: Element): boolean =>
  !element.getClientRects().length || getComputedStyle(element).visibility === 'hidden';

/** Keeps keyboard focus from getting lost, and notices when it leaves. */
export class FocusController implements ReactiveController {
  readonly #host: LitElement;
  readonly #onLeave: () => void;
  #byPointer = false;
  #isInside = false;
  #wasDrawn = false;
  /** The control whose `focusin` was the last to be heard. */
  #arrived?: Element;
  #beforeUpdate?: Element | null;

  constructor(host: LitElement, onLeave: () => void) {
    this.#host = host;
    this.#onLeave = onLeave;
    host.addController(this);
  }

  /** Whether the player last used a pointer, as opposed to a key. */
  get byPointer(): boolean {
    return this.#byPointer;
  }

  /** The game's own control that has the focus. */
  get focused(): HTMLElement | undefined {
    return (this.#root.activeElement as HTMLElement | null) ?? undefined;
  }

  /** Whether one of the game's controls is just getting the focus, and the page is being told. */
  get isArriving(): boolean {
    const control = this.#host.shadowRoot?.activeElement;
    return Boolean(control) && control !== this.#arrived && this.#host.ownerDocument.hasFocus();
  }

  /** An open dialog stands in for the board. */
  toBoard(): void {
    this.moveTo(this.#root.querySelector('.dialog') ? '.dialog' : '.board', { preventScroll: true });
  }

  /** A pointer needs no ring to show where the focus is. */
  moveTo(selector: string, options?: FocusOptions): void {
    this.#root.querySelector<HTMLElement>(selector)?.focus({ ...options, focusVisible: !this.#byPointer });
  }

  hostConnected(): void {
    for (const type of ['focusin', 'focusout', 'mousedown', 'pointerdown', 'keydown']) {
      this.#root.addEventListener(type, this);
    }
    if (this.#isInside && !this.#active) this.toBoard();
  }

  hostDisconnected(): void {
    this.#checkForLeave();
  }

  hostUpdate(): void {
    this.#beforeUpdate = this.#active;
  }

  hostUpdated(): void {
    const before = this.#beforeUpdate;
    if (before && !before.matches('.board') && isHidden(before)) this.toBoard();
    if (!this.#wasDrawn) autofocus(this.#host, this.#root.querySelector('.board')!);
    this.#wasDrawn = true;
  }

  handleEvent(event: Event): void {
    const target = event.target as Element;
    switch (event.type) {
      case 'focusin':
        this.#isInside = true;
        this.#arrived = target;
        break;
      case 'focusout':
        this.#arrived = undefined;
        this.#followFocusOut((event as FocusEvent).relatedTarget as Node | null);
        break;
      case 'mousedown':
        // A button that took focus would take the next Space too.
        if (!this.#root.contains(target) || target.closest('select,.dialog,output,input')) break;
        event.preventDefault();
        this.toBoard();
        break;
      default:
        this.#byPointer = event.type === 'pointerdown';
    }
  }

  get #root(): ShadowRoot {
    return this.#host.shadowRoot!;
  }

  get #active(): Element | null {
    const { activeElement } = this.#host.ownerDocument;
    return this.#root.activeElement ?? (this.#host.contains(activeElement) ? activeElement : null);
  }

  #followFocusOut(next: Node | null): void {
    if (this.#root.contains(next) || this.#host.contains(next)) return;
    // Removing the element or its focused button looks like leaving, until the script that did it ends.
    this.#isInside = !next;
    queueMicrotask(() => this.#checkForLeave());
  }

  #checkForLeave(): void {
    this.#isInside = this.#active !== null && this.#host.ownerDocument.hasFocus();
    if (!this.#isInside) this.#onLeave();
  }
}
