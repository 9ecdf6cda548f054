import type { ReactiveController } from 'lit';
import type { ReactiveHost } from './reactive-host.js';

/** Keeps keyboard focus from getting lost, and notices when it leaves. */
export class Focus implements ReactiveController {
  /** Whether the player last used a pointer, as opposed to a key. */
  byPointer = false;
  readonly #host: ReactiveHost;
  readonly #onLeave: () => void;
  #isInside = false;
  #beforeUpdate?: Element | null;

  constructor(host: ReactiveHost, onLeave: () => void) {
    this.#host = host;
    this.#onLeave = onLeave;
    host.addController(this);
  }

  get board(): HTMLElement {
    return this.#host.root.querySelector('.board')!;
  }

  get #active(): Element | null {
    const { activeElement } = document;
    return this.#host.root.activeElement ?? (this.#host.contains(activeElement) ? activeElement : null);
  }

  /** An open settings panel stands in for the board. A pointer needs no ring to show where the focus is. */
  toBoard(): void {
    const target = this.#host.root.querySelector<HTMLElement>('.settings') ?? this.board;
    target.focus({ preventScroll: true, focusVisible: !this.byPointer });
  }

  /** Listens on the frame. */
  handleEvent(event: Event): void {
    const host = this.#host;
    const { target, relatedTarget: next } = event as { target: Element; relatedTarget?: Node | null } & Event;
    switch (event.type) {
      case 'focusin':
        this.#isInside = true;
        break;
      case 'focusout':
        if (host.root.contains(next!) || host.contains(next!)) break;
        // Removing the element or its focused button looks like leaving, until the script that did it ends.
        this.#isInside = !next;
        queueMicrotask(() => this.#checkForLeave());
        break;
      case 'mousedown':
        // A button that took focus would take the next Space too.
        if (!host.root.contains(target) || target.closest('select,.settings,output,input')) break;
        event.preventDefault();
        this.toBoard();
        break;
      case 'pointerdown':
        this.byPointer = true;
    }
  }

  hostConnected(): void {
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
    if (before && before !== this.board && !before.getClientRects().length) this.toBoard();
  }

  #checkForLeave(): void {
    this.#isInside = this.#active !== null && document.hasFocus();
    if (!this.#isInside) this.#onLeave();
  }
}
