import { createApp } from './app.js';
import { readConfig } from './config.js';

const { CONTEST = 'contest.json', HOST, PORT = 0 } = process.env;

try {
  const app = await createApp(readConfig(CONTEST));
  const address = await app.listen({ host: HOST || '127.0.0.1', port: Number(PORT) });
  console.log(`The contest is at ${address}/ (Ctrl+C stops it)`);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void app.close());
} catch (error) {
  console.error(`The contest in ${CONTEST} can't start.\n${(error as Error).message}`);
  process.exitCode = 1;
}
