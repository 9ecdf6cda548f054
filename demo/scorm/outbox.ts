// Gets values to the LMS's server. Moodle answers "true" to a commit that never arrived, and sends only what has
// changed since that commit. So each commit with news is followed by a check of the connection.
import { isSame } from '../../src/core/plain.js';
import { STATUS, type Lms, type Values } from './lms.js';

export class Outbox {
  /** Whether values are waiting, after a try that failed. */
  isBehind = false;
  readonly #lms: Lms;
  readonly #isConnected: () => Promise<boolean>;
  readonly #onChange: () => void;
  readonly #latest: Values = {};
  /** What the server is known to have of those. */
  readonly #arrived: Values = {};
  /** One try at a time, so that each knows how the last went. */
  #tries = Promise.resolve();

  constructor(lms: Lms, isConnected: () => Promise<boolean>, onChange: () => void) {
    this.#lms = lms;
    this.#isConnected = isConnected;
    this.#onChange = onChange;
    // A package can't set the status back to "not attempted".
    if (lms.isUnattempted) this.#arrived[STATUS] = 'incomplete';
  }

  /** Sends these values, those that are waiting, and the time so far. */
  send(values: Values = {}): void {
    for (const name in values) this.#arrived[name] ??= this.#lms.get(name);
    Object.assign(this.#latest, values);
    this.#tries = this.#tries.then(() => this.#try());
  }

  /** An LMS that waits for a dead connection would freeze the game meanwhile. */
  async sendIfConnected(): Promise<void> {
    if (await this.#isConnected()) this.send();
  }

  finish(): void {
    this.#lms.save(this.#latest);
    this.#lms.finish();
  }

  async #try(): Promise<void> {
    const values = { ...this.#latest };
    const isTaken = this.#lms.save(values);
    if (!this.isBehind && isSame(values, this.#arrived)) return;
    this.isBehind = !(isTaken && (await this.#isConnected()));
    // Going back to what the server has makes the values new again for the next commit.
    if (this.isBehind) this.#lms.save(this.#arrived);
    else Object.assign(this.#arrived, values);
    this.#onChange();
  }
}
