import type { LitElement, ReactiveController } from 'lit';

/** A game's keys, by their codes. */
export interface KeyHandler {
  /** Returns whether the key belongs to the game. */
  press(code: string, event: KeyboardEvent): boolean;
  release?(code: string, time: number): void;
}

/** Letters go by position. Arrows, Enter and Escape go by meaning, so the number pad's count too. */
export const codeOf = ({ key, code }: KeyboardEvent): string => (/^(Arrow|Enter|Esc)/.test(key) ? key : code);

/** Gives the game its keys and keeps them from the page, which keeps all the others. */
export class KeyboardController implements ReactiveController {
  readonly #host: LitElement;
  readonly #handler: KeyHandler;
  readonly #held = new Set<string>();

  constructor(host: LitElement, handler: KeyHandler) {
    this.#host = host;
    this.#handler = handler;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['keydown', 'keyup']) this.#host.renderRoot.addEventListener(type, this);
  }

  handleEvent(event: KeyboardEvent): void {
    if (event.type === 'keydown') this.#press(event);
    else this.#release(event);
  }

  #press(event: KeyboardEvent): void {
    const target = event.target as Element;
    const code = codeOf(event);
    // macOS sends no keyup for a key that is released while Command is down.
    if (event.metaKey) for (const held of this.#held) this.#handler.release?.(held, event.timeStamp);
    const isSlotted = target.getRootNode() !== this.#host.renderRoot;
    if (isSlotted || event.ctrlKey || event.altKey || event.metaKey || code === 'Tab') return;
    const isForControl =
      code !== 'Escape' &&
      (target.matches('input,select,.settings,.settings *') ||
        (target.matches('button') && /^(Space|Enter)$/.test(code)));
    if (!isForControl) {
      if (!this.#handler.press(code, event)) return;
      event.preventDefault();
    }
    event.stopPropagation();
    this.#held.add(code);
  }

  #release(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (!this.#held.delete(code)) return;
    event.stopPropagation();
    this.#handler.release?.(code, event.timeStamp);
  }
}
