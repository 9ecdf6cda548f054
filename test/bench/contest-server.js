// The server that contest.js measures: the real one, with a full table and a route that does nothing.

import { randomInt, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createApp } from '../../demo/leaderboard/dist/server/app.js';
import { readConfig } from '../../demo/leaderboard/dist/server/config.js';
import { rulesOf } from '../../demo/leaderboard/dist/server/rules.js';
import { codesUpTo, Database } from '../contest/contests.js';

const config = readConfig(process.argv[2]);
const stored = Number(process.argv[3]);

const codes = codesUpTo(2 * stored);
writeFileSync(config.codes, codes.join('\n'));
const app = await createApp(config);
app.post('/nothing', () => ({}));

// The worst case: every score is on today's board and has a code, and as many deals are open.
const { board } = rulesOf(config);
const { day } = (await app.inject('/contest')).json();
const db = new Database(config.database);
const addDeal = db.prepare('INSERT INTO deals VALUES (?, ?)');
const giveCode = db.prepare('UPDATE codes SET seed = ? WHERE code = ?');
const addEntry = db.prepare(`INSERT INTO entries VALUES (NULL, ?, ?, ?, 'Earlier', :moves, :moves, ?, ?)`);
db.transaction(() => {
  for (const code of codes.slice(0, stored)) {
    const seed = randomUUID();
    addDeal.run(randomUUID(), Date.now());
    addEntry.run(seed, board, day, randomInt(60_000), 'x'.repeat(200), { moves: randomInt(14, 41) });
    giveCode.run(seed, code);
  }
})();
db.pragma('wal_checkpoint(TRUNCATE)');
db.close();

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send(user + system);
});
process.once('SIGTERM', () => process.exit());
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));
