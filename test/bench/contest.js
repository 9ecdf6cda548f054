// The contest server's verified entries a second, beside a route that does nothing: node test/bench/contest.js
// Fails if an entry is refused, or if it costs half as much again with the large table as with the small.

import assert from 'node:assert/strict';
import { execSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { solved } from '../contest/players.js';

execSync('npm run build:contest', { stdio: ['ignore', 'ignore', 'inherit'] });
// This needs the packages that were just installed.
const { configure } = await import('../contest/contests.js');

const TABLES = [10_000, 100_000];
const ROUNDS = 7;
const REQUESTS = 500;
const CONNECTIONS = 10;
const MOST_GROWTH = 1.5;

const agent = new Agent({ keepAlive: true });
const count = (number) => Math.round(number).toLocaleString('en');
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

async function post(url, body = {}) {
  const headers = { 'Content-Type': 'application/json' };
  const [response] = await once(
    request(url, { method: 'POST', agent, headers }).end(JSON.stringify(body)),
    'response',
  );
  const answer = await json(response);
  assert.equal(response.statusCode, 200, answer.error);
  return answer;
}

async function start(stored) {
  const child = fork(new URL('contest-server.js', import.meta.url), [configure(), stored]);
  const [origin] = await once(child, 'message');
  const cpuTime = async () => (child.send('cpu'), await once(child, 'message'))[0];
  return { stored, child, origin, cpuTime, rounds: [] };
}

async function measure({ origin, cpuTime }, path, bodies) {
  const waiting = bodies.values();
  const [cpu, time] = [await cpuTime(), performance.now()];
  const connection = async () => {
    for (const body of waiting) await post(origin + path, body);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  const rate = (bodies.length * 1000) / (performance.now() - time);
  return { rate, cpu: ((await cpuTime()) - cpu) / bodies.length };
}

async function round(server) {
  const wins = [];
  while (wins.length < REQUESTS) {
    const { options } = await post(`${server.origin}/games`);
    wins.push({ name: 'Player', ...(await solved(options, { detours: wins.length % 10 })) });
  }
  return { nothing: await measure(server, '/nothing', wins), entry: await measure(server, '/wins', wins) };
}

const servers = await Promise.all(TABLES.map(start));
try {
  // The first round warms up.
  for (const server of servers) await round(server);
  for (let index = 0; index < ROUNDS; index++) {
    for (const server of servers) server.rounds.push(await round(server));
  }
} finally {
  for (const { child } of servers) child.kill();
}

console.log(
  `The contest server: medians of ${ROUNDS} rounds of ${REQUESTS} requests on ${CONNECTIONS} connections`,
);
for (const { stored, rounds } of servers) {
  const figure = (route, name) => median(rounds.map((round) => round[route][name]));
  const line = (route) =>
    `${count(figure(route, 'rate'))} a second, ${count(figure(route, 'cpu'))} µs of CPU each`;
  const ratio = figure('entry', 'cpu') / figure('nothing', 'cpu');
  console.log(`  With ${count(stored)} stored scores`);
  console.log(`    a route that does nothing: ${line('nothing')}`);
  console.log(`    verified entries: ${line('entry')}, which is ${ratio.toFixed(1)} times as much`);
}
const [small, large] = servers.map(({ rounds }) => rounds.map(({ entry }) => entry.cpu));
const growth = median(large.map((cpu, index) => cpu / small[index]));
console.log(`  An entry costs ${growth.toFixed(2)} times as much CPU with the large table as with the small`);
assert.ok(growth < MOST_GROWTH, 'the cost grows with the table');
