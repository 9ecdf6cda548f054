import type { LitElement, ReactiveController } from 'lit';

const hasWhiteText = (element: Element, pseudo?: string): boolean =>
  getComputedStyle(element, pseudo).color === 'rgb(255, 255, 255)';

/** Notices a browser that darkens a light page by itself. It would spoil the game's contrast, unless the game is dark. */
export class ThemeController implements ReactiveController {
  readonly #host: LitElement;
  #prefersDark?: MediaQueryList;
  #isDarkened = false;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** The theme to draw for the option's value. */
  resolve(theme: string): string {
    return theme === 'auto' && this.#isDarkened ? 'dark' : theme;
  }

  hostConnected(): void {
    this.#prefersDark ??= matchMedia('(prefers-color-scheme: dark)');
    this.#prefersDark.addEventListener('change', this.#check);
    if (this.#prefersDark.matches || this.#isDarkened) void this.#check();
  }

  hostDisconnected(): void {
    this.#prefersDark?.removeEventListener('change', this.#check);
  }

  readonly #check = async (): Promise<void> => {
    await this.#host.updateComplete;
    const box = this.#host.renderRoot.querySelector('.box');
    if (!box) return;
    const wasDarkened = this.#isDarkened;
    this.#isDarkened = hasWhiteText(box) && hasWhiteText(box, '::before');
    if (this.#isDarkened !== wasDarkened) this.#host.requestUpdate();
  };
}
