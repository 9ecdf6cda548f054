import type { ReactiveControllerHost } from 'lit';
import { learnKey } from './key-names.js';
import { codeOf } from './keyboard.js';

/** Takes the next key that is pressed, for the command that the player wants to rebind. */
export class KeyCapture<Command extends string> {
  readonly #host: ReactiveControllerHost;
  readonly #bind: (command: Command, code: string) => void;
  #command?: Command;
  #wasRefused = false;

  constructor(host: ReactiveControllerHost, bind: (command: Command, code: string) => void) {
    this.#host = host;
    this.#bind = bind;
  }

  /** The command that takes the next key. */
  get command(): Command | undefined {
    return this.#command;
  }

  /** Whether the last key was one that shortcuts need. */
  get wasRefused(): boolean {
    return this.#wasRefused;
  }

  /** With no command, stops waiting. */
  waitFor(command: Command | undefined): void {
    this.#command = command;
    this.#wasRefused = false;
    this.#host.requestUpdate();
  }

  /** Listens for `keydown` on the command's button. */
  handleEvent(event: KeyboardEvent): void {
    const code = codeOf(event);
    if (!this.#command || code === 'Tab') return;
    if (event.ctrlKey || event.altKey || event.metaKey || event.key === 'AltGraph') {
      this.#wasRefused = true;
      return this.#host.requestUpdate();
    }
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    learnKey(event);
    if (code !== 'Escape') this.#bind(this.#command, code);
    this.waitFor(undefined);
  }
}
