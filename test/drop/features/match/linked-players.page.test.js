// Runs the recipe in docs/developers/opponent.md as it is written, in two pages.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { eventually, open, press, reaches, stateOf } from '../../../support/page.js';

const manual = await readFile(new URL('../../../../docs/developers/opponent.md', import.meta.url), 'utf8');
const [, RECIPE] = /## Linking two players.*?```html\n(.*?)```/s.exec(manual);

/** Each I, turned and dropped at the left wall, is a quad. */
const SHAFT = `pieces="IIIIIIII" board="${Array(9).fill('.#########').join('/')}"`;
const QUAD = ['KeyZ', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Space'];

/** Two pages, and the server that the manual describes. What they send waits while `server.held` is a list. */
async function link(t) {
  const server = { sockets: [], hasEnded: false };
  const { sockets } = server;
  const pass = (own, message) => {
    if (!JSON.parse(message).toppedOut) return sockets[1 - own].send(message);
    if (server.hasEnded) return;
    server.hasEnded = true;
    sockets[own].send('{"end":"over"}');
    sockets[1 - own].send('{"end":"won"}');
  };
  const prepare = (page) =>
    page.routeWebSocket('**/match', (socket) => {
      const own = sockets.push(socket) - 1;
      socket.onMessage((message) =>
        server.held ? server.held.push(() => pass(own, message)) : pass(own, message),
      );
    });
  const join = () => open(t, RECIPE.replace('<block-drop', `$& ${SHAFT} das="1000"`), { prepare });
  const pages = [await join(), await join()];
  await eventually(() => assert.equal(sockets.length, 2));
  for (const socket of sockets) socket.send('{"seed":"duel"}');
  for (const page of pages) await reaches(page, 'playing');
  return [...pages, server];
}

async function topOut(page) {
  while ((await stateOf(page)).status === 'playing') await press(page, 'Space');
}

const showsResult = (page, text) => page.locator('#news', { hasText: text }).waitFor();

test('two linked players attack, cancel and finish, and their replays agree', async (t) => {
  const [winner, loser, server] = await link(t);
  const hasIncoming = (page, rows) =>
    eventually(async () => assert.equal((await stateOf(page)).incoming, rows));

  await press(winner, ...QUAD, ...QUAD);
  await hasIncoming(loser, 4 + 5);
  // One row is left, and the next piece is falling.
  await eventually(async () => assert.equal(await loser.locator('.rival [part~=block]').count(), 9 + 4));
  await press(loser, ...QUAD);
  await hasIncoming(loser, 5);
  server.sockets[0].send('{"attack":1e9,"board":{"well":7}}');
  await topOut(loser);
  await showsResult(winner, 'You win!');
  await showsResult(loser, 'You lose.');
  await press(winner, 'Space', 'Enter', 'KeyP', 'KeyR', 'Space');

  const replayed = async (page) => verify(await page.evaluate(() => window.game.replay)).state;
  const [won, lost] = [await replayed(winner), await replayed(loser)];
  assert.deepEqual([won.status, won.seed, won.sent, won.received], ['won', 'duel', 9, 0]);
  assert.deepEqual([lost.status, lost.seed, lost.received, lost.sent], ['over', 'duel', 9, 0]);
  assert.equal(lost.well.filter((line) => line.includes('g')).length, 5);
});

test("the other player's quad bursts in their small well", async (t) => {
  const [player, watcher] = await link(t);
  await watcher.locator('.rival .tint').waitFor({ state: 'attached' });
  await watcher.locator('.rival .passing').evaluate((layer) => {
    const note = () => (window.blocks ||= layer.querySelectorAll('.burst > *').length);
    new MutationObserver(note).observe(layer, { childList: true });
  });
  await press(player, ...QUAD);
  await eventually(async () => assert.equal(await watcher.evaluate(() => window.blocks), 40));
});

test('when both top out before either hears of it, the pages show one winner', async (t) => {
  const [loser, winner, server] = await link(t);
  server.held = [];
  for (const page of [loser, winner]) await topOut(page);
  for (const pass of server.held.splice(0)) pass();
  await showsResult(winner, 'You win!');
  await showsResult(loser, 'You lose.');
  assert.equal(await winner.locator('[part~=panel]').count(), 0);
});
