// Checks each connection and each of its messages, before a room hears of them.
import type { Refusal } from '../protocol.js';
import type { Config } from './config.js';
import { addressOf, isAllowedOrigin, LONGEST_MESSAGE, MESSAGES, rateLimit } from './limits.js';
import { boardSchema, helloSchema, reportSchema } from './messages.js';
import { Rooms, type DuelServer } from './rooms.js';

export function admitPlayers(io: DuelServer, config: Config): void {
  const rooms = new Rooms(io, config);
  const mayConnect = rateLimit({ most: config.CONNECTIONS_PER_MINUTE, period: 60_000 });

  io.on('connection', (socket) => {
    const refuse = (reason?: Refusal['reason']): void => {
      if (socket.connected) rooms.post.dismiss(socket.id, reason);
    };
    // A browser hides why a handshake failed, so a page is let in to hear why it is refused.
    if (!isAllowedOrigin(socket.request, config.ORIGINS)) return refuse('origin');
    const address = addressOf(socket.request, config.PROXIES);
    if (!mayConnect(address)) return refuse('rate');
    const hello = helloSchema.safeParse(socket.handshake.auth).data;
    if (!hello) return refuse('message');
    const room = 'kind' in hello.room ? rooms.open(hello.room.kind, address) : hello.room;
    if ('refused' in room) return refuse(room.refused);

    const maySend = rateLimit(MESSAGES);
    socket.conn.on('packet', ({ data = '' }) => {
      if (!maySend()) refuse('rate');
      else if (Buffer.byteLength(data) > LONGEST_MESSAGE) refuse('size');
    });
    socket.onAny((name, message) => {
      const report = name === 'report' && reportSchema.safeParse(message).data;
      const board = name === 'board' && boardSchema.safeParse(message).data;
      if (report) rooms.tell(room.code, socket.id, { report });
      else if (board) rooms.tell(room.code, socket.id, { board });
      else refuse('message');
    });
    socket.on('disconnect', () => rooms.tell(room.code, socket.id, { hasLeft: true }));
    // Without an answer nobody knows whether the room is there, so the page is left to try again.
    void rooms.join(room.code, socket.id, hello).then((answer) => answer === 'seated' || refuse(answer));
  });
}
