import type { Server } from 'socket.io';
import type { Hello, Kind, Refusal, ToPage, ToServer } from '../protocol.js';
import type { Config } from './config.js';
import { refusal } from './limits.js';
import { Room, type Admission, type News, type Post } from './room.js';

const TICK = 250;

/** What a process says to a page that wants a seat. */
type Answer = Admission | 'unknown';

interface BetweenProcesses {
  join(code: string, connection: string, hello: Hello, answer: (answer: Answer) => void): void;
  news(code: string, connection: string, news: News): void;
}

export type DuelServer = Server<ToServer, ToPage, BetweenProcesses>;

/**
 * A room lives in the process that opened it, so that there is only one referee. Any other process passes
 * on what its players say.
 */
export class Rooms {
  readonly #rooms = new Map<string, { room: Room; address: string }>();
  readonly #io: DuelServer;
  readonly #config: Config;

  readonly post: Post = {
    view: (connection, view) => this.#to(connection).emit('view', view),
    board: (connection, board) => this.#to(connection).emit('board', board),
    dismiss: (connection, reason) => {
      if (reason) this.#to(connection).emit('refused', refusal(reason));
      const socket = this.#io.sockets.sockets.get(connection);
      if (socket) socket.disconnect(true);
      else this.#io.in(connection).disconnectSockets(true);
    },
  };

  constructor(io: DuelServer, config: Config) {
    this.#io = io;
    this.#config = config;
    io.on('join', (code, connection, hello, answer) => answer(this.#joinHere(code, connection, hello)));
    io.on('news', (code, connection, news) => this.#rooms.get(code)?.room.hear(connection, news));
  }

  open(kind: Kind, address: string): { code: string } | { refused: Refusal['reason'] } {
    const { ROOMS, ROOMS_PER_ADDRESS, GRACE_SECONDS } = this.#config;
    if (this.#rooms.size >= ROOMS) return { refused: 'full' };
    const own = [...this.#rooms.values()].filter((each) => each.address === address);
    if (own.length >= ROOMS_PER_ADDRESS) return { refused: 'rooms' };

    const room = new Room(kind, GRACE_SECONDS * 1000, this.post);
    this.#rooms.set(room.code, { room, address });
    const timer = setInterval(() => {
      if (!room.isAbandoned) return room.tick();
      clearInterval(timer);
      this.#rooms.delete(room.code);
      room.close();
    }, TICK).unref();
    return { code: room.code };
  }

  /** Resolves to nothing if the room may be in a process that does not answer. */
  async join(code: string, connection: string, hello: Hello): Promise<Answer | undefined> {
    if (!this.#isElsewhere(code)) return this.#joinHere(code, connection, hello);
    return new Promise((resolve) => {
      // After a timeout, this still gives the answers that did come.
      this.#io.serverSideEmit('join', code, connection, hello, (timeout: Error | null, answers: Answer[]) =>
        resolve(answers.find((answer) => answer !== 'unknown') ?? (timeout ? undefined : 'unknown')),
      );
    });
  }

  tell(code: string, connection: string, news: News): void {
    if (this.#isElsewhere(code)) this.#io.serverSideEmit('news', code, connection, news);
    else this.#rooms.get(code)?.room.hear(connection, news);
  }

  #isElsewhere(code: string): boolean {
    return Boolean(this.#config.REDIS_URL) && !this.#rooms.has(code);
  }

  #joinHere(code: string, connection: string, hello: Hello): Answer {
    return this.#rooms.get(code)?.room.join(connection, hello) ?? 'unknown';
  }

  /** A connection of this process is reached without the round trip to Redis. */
  #to(connection: string): Pick<ReturnType<DuelServer['to']>, 'emit'> {
    return this.#io.sockets.sockets.get(connection) ?? this.#io.to(connection);
  }
}
