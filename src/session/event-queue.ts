import type { Game } from '../core/game.js';
import { isForHost } from './happenings.js';
import type { Session } from './session.js';

export interface HostEvent {
  type: string;
  detail: object;
}

export type SessionOutput = Pick<Session<Game>, 'state' | 'happenings' | 'settled'> & {
  definition: { kind: { tag: string } };
};

/** A session's events for the host, each with the state that its action left. */
export class EventQueue {
  readonly #session: SessionOutput;
  readonly #waiting: HostEvent[] = [];
  #isSending = false;

  constructor(session: SessionOutput) {
    this.#session = session;
    session.happenings.listen((happenings) => {
      for (const { type, ...fields } of happenings.filter(isForHost)) this.add(type, fields);
    });
  }

  get waiting(): readonly HostEvent[] {
    return this.#waiting;
  }

  describe(type: string, fields?: object): HostEvent {
    const { definition, state } = this.#session;
    return { type, detail: { game: definition.kind.tag, state, ...fields } };
  }

  add(type: string, fields?: object): void {
    this.#waiting.push(this.describe(type, fields));
  }

  /** Sends the events in order and each once, even when `send` causes more. */
  drain(send: (event: HostEvent) => void): void {
    if (this.#isSending) return;
    this.#isSending = true;
    while (this.#waiting.length) send(this.#waiting.shift()!);
    this.#isSending = false;
  }
}
