import type { FastifyInstance } from 'fastify';
import { createApp } from './app.js';
import { readConfig } from './config.js';

const { CONTEST = 'contest.json', HOST, PORT = 0 } = process.env;

/** How long open requests get to finish. A connection that stays silent would hold the server for ever. */
const STOP_TIMEOUT = 3000;

async function stop(app: FastifyInstance): Promise<void> {
  setTimeout(() => app.server.closeAllConnections(), STOP_TIMEOUT);
  await app.close();
  process.exit();
}

try {
  const app = await createApp(readConfig(CONTEST));
  const address = await app.listen({ host: HOST || '127.0.0.1', port: Number(PORT) });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop(app));
  console.log([`The contest is at ${address}/ (Ctrl+C stops it)`, ...app.codeNotes].join('\n'));
} catch (error) {
  console.error(`The contest in ${CONTEST} can't start.\n${(error as Error).message}`);
  process.exitCode = 1;
}
