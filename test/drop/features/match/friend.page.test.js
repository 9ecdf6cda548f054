import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { layoutFaults, violations } from '../../../support/audit.js';
import { board, button, centreOf, eventually, heard, open, panel, PHONE } from '../../../support/page.js';
import { press, stateOf } from '../../../support/page.js';
import { A, LEFT, openWithPads, RIGHT, SELECT, STANDARD, START, UP } from '../gamepad/pads.js';

/** Three squares side by side clear this well, which sends 11 rows. */
const SQUARES = `opponent="friend" size="6x10" seed="duel" pieces="${'O'.repeat(99)}"`;
const SECOND_CLEARS = ['ArrowLeft', 'ArrowLeft', 'Enter', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter'];

async function openMatch(t, attributes = SQUARES, options = {}) {
  const page = await open(t, `<block-drop ${attributes}></block-drop>`, { now: 1, ...options });
  await page.getByText('Two players', { exact: true }).waitFor();
  return page;
}

async function start(page, key = 'Enter') {
  await page.evaluate(() => window.game.focus());
  await press(page, key);
  await page.clock.runFor(3000);
  assert.equal(await statusOf(page), 'playing');
}

const statusOf = async (page) => (await stateOf(page)).status;
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const spoken = (page) => page.getByRole('status').textContent();
const faultsOf = async (page) => [...(await layoutFaults(page)), ...(await axeFaults(page))];

/** axe waits on timers. */
async function axeFaults(page) {
  await page.clock.resume();
  const found = await violations(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  return found;
}

/** The leftmost column of each player's piece. */
async function columnsOf(page) {
  const state = await stateOf(page);
  return [state, state.opponent].map(({ piece }) => Math.min(...piece.cells.map(([x]) => x)));
}

async function topOut(page, key) {
  while ((await statusOf(page)) === 'playing') await press(page, key);
}

test('two friends play to the end, go on pressing, and have a rematch with a tally', async (t) => {
  const requests = [];
  const page = await openMatch(t, `${SQUARES} gravity="off" persist`, {
    prepare: (page) => page.on('request', (request) => requests.push(request.url())),
  });
  assert.match(
    await textOf(panel(page)),
    /^Two players Start Player 1 A Left D Right S Down Space Drop W Turn C Hold Player 2 ← Left → Right ↓ Down Enter Drop ↑ Turn \. Hold P Pause R Restart$/,
  );
  assert.deepEqual(await faultsOf(page), []);
  await press(page, 'Tab', 'Space');
  await page.clock.runFor(2999);
  assert.deepEqual(
    [await statusOf(page), await page.locator('.count').allInnerTexts()],
    ['ready', ['1', '1']],
  );
  await page.clock.runFor(1);

  await press(page, ...SECOND_CLEARS);
  await page.clock.runFor(300);
  assert.match(
    await spoken(page),
    /11 rows incoming\. Player 2: 2 lines\. All clear\. Sent 11\. Player 2: O, columns/,
  );
  await press(page, 'KeyH');
  assert.match(await spoken(page), /^Player 1: 0, .*11 rows incoming\. Player 2: 0, 0, 0, 0, 0, 0$/);
  assert.deepEqual(await heard(page, 'move'), [], 'the events are the first player’s');
  assert.deepEqual(await faultsOf(page), []);

  await topOut(page, 'Space');
  assert.match(await spoken(page), /^Player 2 wins! · Wins 0 – 1 .*Rematch: R$/);
  for (const key of [...SECOND_CLEARS, 'Space', 'Enter']) {
    await page.clock.runFor(400);
    await press(page, key);
  }
  assert.match(
    await textOf(panel(page)),
    /^Wins 0 – 1 Player 2 wins! Time \S+ Sent 0 – 11 Rematch Untimed game · Rematch: R$/,
  );
  assert.deepEqual(await faultsOf(page), []);
  const [{ replay, state }] = await heard(page, 'game-over');
  assert.deepEqual(verify(replay).state.opponent, state.opponent);

  await start(page, 'KeyR');
  await press(page, 'Enter', 'Period', 'KeyP');
  const paused = await stateOf(page);
  await page.reload();
  await page.getByRole('img', { name: 'Hold O' }).waitFor();
  assert.deepEqual(await stateOf(page), paused);
  await button(panel(page), 'Resume').click();
  await topOut(page, 'Enter');
  assert.match(await textOf(panel(page)), /^Wins 1 – 1 Player 1 wins! /);
  assert.equal((await heard(page, 'win')).length, 1);
  assert.deepEqual(await page.evaluate(() => [window.game.records.played, window.game.records.best]), [
    0,
    {},
  ]);
  assert.ok(!requests.some((url) => url.includes('tileplay-match')), 'the bot is not fetched');

  await button(page, 'New game').click();
  await page.getByText('Wins 1', { exact: true }).first().waitFor();
  await button(page, 'Reset wins').click();
  assert.equal(await page.getByText('Wins 1', { exact: true }).count(), 0);

  const viewer = await open(t, '<block-drop></block-drop>', { now: 1 });
  await viewer.evaluate((replay) => window.game.watch(replay), replay);
  await viewer.getByRole('img', { name: 'Player 2' }).waitFor();
  await viewer.clock.runFor(state.elapsed + 1000);
  assert.equal(await panel(viewer).innerText(), 'Player 2 wins!');
});

test('the tally outlasts a reload in a countdown, and R asks once either friend has played', async (t) => {
  const page = await openMatch(t, `${SQUARES} gravity="off" persist`);
  await start(page);
  await topOut(page, 'Space');
  await press(page, 'KeyR');
  await page.clock.runFor(1000);
  await page.reload();
  await page.getByText('Wins 1', { exact: true }).waitFor();
  await button(page, 'Reset wins').click();
  await page.reload();
  await page.getByText('Two players', { exact: true }).waitFor();
  assert.equal(await page.getByText('Wins 1', { exact: true }).count(), 0);
  await start(page);
  await press(page, 'Enter', 'KeyR');
  await page.getByRole('alertdialog', { name: 'Give up this game?' }).waitFor();
});

test('a limit and a goal count for both friends, who see the same figures', async (t) => {
  const figures = async (page) => Promise.all((await page.locator('[part~=stats]').all()).map(textOf));
  for (const task of ['', 'goal="900 points"', 'limit="9 pieces"']) {
    const [first, second] = await figures(await openMatch(t, `${SQUARES} ${task}`));
    assert.equal(second, first);
    assert.equal(/Score/.test(first), task !== '');
  }
  const timed = await openMatch(t, `${SQUARES} limit="5 seconds"`);
  await start(timed);
  await press(timed, 'Space');
  await timed.clock.runFor(6000);
  assert.match(await textOf(panel(timed)), /Player 1 wins! .*Score [1-9]\d – 0 /);
  const race = await openMatch(t, `${SQUARES} goal="2 lines"`);
  await start(race);
  await press(race, ...SECOND_CLEARS);
  assert.match(await textOf(panel(race)), /Player 2 wins! /);
});

test('a draw credits nobody', async (t) => {
  const page = await openMatch(t, `${SQUARES} level="20" countdown="0"`);
  await button(page, 'Start').click();
  await page.clock.runFor(10_000);
  assert.match(await textOf(panel(page)), /^Wins 0 – 0 Draw /);
});

test('each friend’s held key repeats, whatever the other presses', async (t) => {
  const page = await openMatch(
    t,
    'opponent="friend" size="30x18" pieces="O" gravity="off" das="100" arr="20"',
  );
  await start(page);
  await page.keyboard.down('KeyA');
  await page.clock.runFor(60);
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(100);
  assert.deepEqual(await columnsOf(page), [14 - 5, 14 + 2]);
  await page.keyboard.up('KeyA');
  await press(page, 'KeyD');
  await page.clock.runFor(40);
  assert.deepEqual(await columnsOf(page), [14 - 4, 14 + 4]);
});

test('both sets of keys are rebound, never to one key, and apart from a single player’s', async (t) => {
  const page = await openMatch(t, `${SQUARES} gravity="off" persist`);
  await button(page, 'Settings').click();
  await button(page, 'Change keys').click();
  await button(page, 'Player 1 · Right: D').click();
  await press(page, 'KeyF');
  await button(page, 'Player 2 · Left: ←').click();
  await press(page, 'KeyA');
  await button(page, 'Player 1 · Left: ←').waitFor();
  await page.reload();
  await page.getByText('Two players', { exact: true }).waitFor();
  await start(page);
  await press(page, 'KeyA', 'KeyD', 'KeyF', 'KeyF', 'ArrowLeft');
  assert.deepEqual(await columnsOf(page), [3, 1]);
  await page.evaluate(() => (window.game.opponent = 'none'));
  assert.match(await textOf(panel(page)), /← Left → Right/);
});

test('on a phone two friends are told what they need, and two gamepads will do', async (t) => {
  const { page, hands } = await openWithPads(t, SQUARES, [STANDARD, STANDARD], PHONE);
  const message = page.getByText('Two players need a wider screen, a keyboard or two gamepads.');
  await page.evaluate(() => window.plug(false, 1));
  await message.waitFor();
  assert.equal(await button(page, 'Start').count(), 0);
  assert.deepEqual(await faultsOf(page), []);
  await page.evaluate(() => window.plug(true, 1));
  await message.waitFor({ state: 'hidden' });
  assert.match(await textOf(panel(page)), /Player 1 .*LB Hold Player 2 .*LB Hold Start Pause Select Restart/);

  const [first, second] = hands;
  await page.clock.runFor(100);
  await second.tap(A);
  await page.clock.runFor(3000);
  await first.set(LEFT, true);
  await second.tap(LEFT, LEFT, RIGHT, RIGHT, RIGHT);
  await first.set(LEFT, false);
  assert.deepEqual(await columnsOf(page), [0, 3]);

  await page.evaluate(() => window.plug(false, 0));
  assert.equal(await statusOf(page), 'paused');
  await second.tap(START);
  while ((await statusOf(page)) === 'playing') await second.tap(UP);
  assert.match(await textOf(panel(page)), /^Wins 1 – 0 Player 1 wins!/);
  await second.tap(SELECT);
  await page.clock.runFor(3000);
  assert.equal(await statusOf(page), 'playing');
});

test('with room, each plays by touch on a well of the same size', async (t) => {
  const viewport = { width: 667, height: 320 };
  const page = await openMatch(t, 'opponent="friend" pieces="T" gravity="off"', { ...PHONE, viewport });
  await button(page, 'Start').tap();
  await page.clock.runFor(3000);
  const [left, right] = await Promise.all((await board(page).all()).map((well) => well.boundingBox()));
  assert.deepEqual([right.width, right.height, right.y], [left.width, left.height, left.y]);
  assert.ok(left.width >= 14 * 11 && left.x + left.width < right.x);
  const { x, y } = await centreOf(board(page).last());
  await page.touchscreen.tap(x, y);
  await eventually(async () => {
    const { piece, opponent } = await stateOf(page);
    assert.deepEqual([piece.rotation, opponent.piece.rotation], [0, 1]);
  });
  assert.deepEqual(await layoutFaults(page), []);
});
