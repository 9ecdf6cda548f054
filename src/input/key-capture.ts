import type { ReactiveControllerHost } from 'lit';
import { codeOf } from './keyboard.js';

/** Takes the next key that is pressed, for the command that the player wants to rebind. */
export class KeyCapture<Command extends string> {
  readonly #host: ReactiveControllerHost;
  readonly #bind: (command: Command, code: string) => void;
  #command?: Command;

  constructor(host: ReactiveControllerHost, bind: (command: Command, code: string) => void) {
    this.#host = host;
    this.#bind = bind;
  }

  /** The command that takes the next key. */
  get command(): Command | undefined {
    return this.#command;
  }

  /** With no command, stops waiting. */
  waitFor(command: Command | undefined): void {
    this.#command = command;
    this.#host.requestUpdate();
  }

  /** Listens for `keydown` on the command's button. */
  handleEvent(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (!this.#command || code === 'Tab' || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (code !== 'Escape') this.#bind(this.#command, code);
    this.waitFor(undefined);
  }
}
