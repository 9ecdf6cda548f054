import { html, type ReactiveControllerHost } from 'lit';
import { when } from 'lit/directives/when.js';

/** Brings what follows a button into view. `scrollIntoView` would move the page too. */
function scrollUnderTitle(button: HTMLElement): void {
  const dialog = button.closest('.dialog');
  if (dialog) dialog.scrollTop = button.offsetTop - dialog.firstElementChild!.clientHeight;
}

/** Settings that few players want, behind a button. It stays as the player left it. */
export class Fold {
  readonly #host: ReactiveControllerHost;
  #isOpen = false;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(label: string, renderContent: () => unknown): unknown[] {
    const toggle = async ({ target }: Event): Promise<void> => {
      this.#isOpen = !this.#isOpen;
      this.#host.requestUpdate();
      await this.#host.updateComplete;
      if (this.#isOpen) scrollUnderTitle(target as HTMLElement);
    };
    return [
      html`<button
        part="button"
        aria-expanded=${this.#isOpen}
        .textContent=${label}
        @click=${toggle}
      ></button>`,
      when(this.#isOpen, renderContent),
    ];
  }
}
