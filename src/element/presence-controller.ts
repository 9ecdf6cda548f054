import type { LitElement, ReactiveController } from 'lit';

export interface Presence {
  readonly values: { persist?: string | boolean };
  isInPage: boolean;
  setInView(isInView: boolean): void;
  storageChanged(): void;
}

/** Tells whether the element is displayed in a page that is shown, also just before the page goes, and when another tab saves. */
export class PresenceController implements ReactiveController {
  readonly #host: LitElement;
  readonly #presence: Presence;
  #listening?: AbortController;
  #wasPagePressed = false;
  #isDisplayed = true;
  /** An element that is not displayed has no size. */
  readonly #observer = new ResizeObserver(() => {
    const wasDisplayed = this.#isDisplayed;
    this.#isDisplayed = this.#host.getClientRects().length > 0;
    if (this.#isDisplayed !== wasDisplayed) this.#follow();
  });

  constructor(host: LitElement, presence: Presence) {
    this.#host = host;
    this.#presence = presence;
    presence.isInPage = false;
    host.addController(this);
  }

  /** Whether the visitor has pressed anything in the page since the element came into it. */
  get wasPagePressed(): boolean {
    return this.#wasPagePressed;
  }

  hostConnected(): void {
    this.#presence.isInPage = true;
    // The element may have been moved here from another document.
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    const listen = (types: string[], listener: (event: Event) => void, once = false): void =>
      types.forEach((type) =>
        page.defaultView?.addEventListener(type, listener, { signal, once, capture: once }),
      );
    listen(['visibilitychange', 'pageshow'], () => this.#follow());
    listen(['pagehide'], () => this.#presence.setInView(false));
    listen(['pointerdown', 'keydown'], () => (this.#wasPagePressed = true), true);
    this.#observer.observe(this.#host);
    this.#follow();
  }

  /** Merely listening makes the browser open the site's storage, so only a game that is kept does. */
  hostUpdated(): void {
    if (!this.#presence.values.persist) return;
    const { signal } = this.#listening!;
    this.#host.ownerDocument.defaultView?.addEventListener('storage', this.#onStorage, { signal });
  }

  hostDisconnected(): void {
    this.#presence.isInPage = false;
    this.#listening?.abort();
    this.#observer.disconnect();
    this.#presence.setInView(false);
  }

  #follow(): void {
    this.#presence.setInView(this.#isDisplayed && !this.#host.ownerDocument.hidden);
  }

  readonly #onStorage = ({ key }: StorageEvent): void => {
    if (key?.startsWith('tileplay:')) this.#presence.storageChanged();
  };
}
