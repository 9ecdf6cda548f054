import type { ReactiveControllerHost } from 'lit';
import type { Report } from '../session/happenings.js';
import { loaderFor, type Load } from '../session/lazy.js';

/** Loads lazy parts, and knows whether the player is waiting for one. */
export class PartsController {
  readonly #host: ReactiveControllerHost;
  readonly #load: Load;
  #pending = 0;

  constructor(host: ReactiveControllerHost, report: Report) {
    this.#host = host;
    this.#load = loaderFor(report);
  }

  get isBusy(): boolean {
    return this.#pending > 0;
  }

  readonly load: Load = (part) => {
    this.#count(1);
    return this.#load(part).finally(() => this.#count(-1));
  };

  #count(change: number): void {
    this.#pending += change;
    this.#host.requestUpdate();
  }
}
