// Several devices at once, each with its own storage and clock, and the manual's sync recipe between them.
import { mock } from 'node:test';
import { Browser } from '../session/support.js';

export class Devices {
  /** The text on the site's server. */
  stored = '';
  /** The recipe's requests that are on their way. Each is a function that delivers it. */
  requests = [];
  time = Date.parse('2031-04-09T12:00Z');
  #uptime = 0;
  #current;

  constructor(count) {
    this.all = Array.from({ length: count }, () => Object.assign(new Browser(), { clockError: 0, read: 0 }));
    Date.now = () => this.time + this.#current.clockError;
    performance.now = () => this.#uptime;
    // A timer reads the clock of the device that set it.
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (work, ms) => setTimeout(this.on.bind(this, this.#current, work), ms);
    this.#current = this.all[0];
  }

  on(device, work) {
    this.#current = device;
    return work();
  }

  async wait(ms) {
    for (; ms > 0; ms -= 500) {
      await undefined;
      this.#uptime += 500;
      this.time += 500;
      mock.timers.tick(500);
    }
    await undefined;
  }

  /** Starts the recipe in a tab: it gets the server's text, merges it, and puts back what is new. */
  sync(device, tab) {
    this.requests.push(() => {
      const { stored } = this;
      this.requests.push(() => {
        if (tab.isClosed) return;
        device.onImport?.(stored);
        const body = this.on(device, () => (!stored || tab.importSaved(stored)) && tab.exportSaved());
        if (!body) throw new Error(device.problems.at(-1).message);
        if (body !== stored) this.requests.push(() => (this.stored = body));
      });
    });
  }

  /** The events since the last call. Each `save` starts the recipe. */
  listen() {
    return this.all.flatMap((device) => {
      const events = device.events.slice(device.read).map((event) => ({ ...event, device }));
      device.read += events.length;
      for (const { type, tab } of events) if (type === 'save') this.sync(device, tab);
      return events;
    });
  }
}
