import type { io as connectTo, Socket } from 'socket.io-client';
import { SILENCE } from '../protocol.js';
import type { Hello, ToPage, ToServer } from '../protocol.js';

const RETRY = 1000;

export interface Listener extends ToPage {
  /** The connection is lost, and is being made again. The next view says that it is back. */
  lost(): void;
}

export interface Connection extends ToServer {
  close(): void;
}

/** Keeps a player connected to a room until the server refuses. What is sent without a connection is dropped. */
export function connect(io: typeof connectTo, address: URL, hello: Hello, listener: Listener): Connection {
  const socket: Socket<ToPage, ToServer> = io(address.origin, {
    path: new URL('socket.io', address).pathname,
    transports: ['websocket'],
    auth: hello,
    // Socket.IO would take most of a minute to notice a connection that has only gone silent.
    reconnection: false,
  });
  let timer: ReturnType<typeof setTimeout>;
  let heldUntil = 0;

  function retryIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      listener.lost();
      socket.disconnect().connect();
      retryIn(SILENCE);
    }, delay);
  }

  function close(): void {
    socket.disconnect();
    clearTimeout(timer);
  }

  retryIn(SILENCE);
  socket.on('connect_error', () => retryIn(RETRY));
  socket.on('disconnect', () => retryIn(RETRY));

  socket.on('view', (view) => {
    socket.auth = { ...hello, room: { code: view.code }, isBack: true };
    heldUntil = performance.now() + view.grace;
    retryIn(SILENCE);
    listener.view(view);
  });
  socket.on('board', listener.board);
  socket.on('refused', (refusal) => {
    // The room's own process may be cut off from the others for a moment.
    if (refusal.reason === 'unknown' && performance.now() < heldUntil) return;
    close();
    listener.refused(refusal);
  });

  return {
    report: (report) => socket.connected && socket.emit('report', report),
    board: (board) => socket.connected && socket.emit('board', board),
    close,
  };
}
