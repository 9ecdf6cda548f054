import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DropGame, verify } from 'tileplay/engine';
import { layoutFaults, violations } from '../../../support/audit.js';
import { button, heard, open, panel, press, reaches, scriptAlone } from '../../../support/page.js';
import { setHidden, stateOf } from '../../../support/page.js';

const OPTIONS = { opponent: 'remote', size: '10x20', seed: 'duel' };
const TAG = '<block-drop opponent="remote" size="10x20" seed="duel" autoplay></block-drop>';

const blocks = (page) => page.getByRole('img', { name: 'Opponent' }).locator('[part~=block]').count();
const call = (page, method, ...args) =>
  page.evaluate(([method, args]) => window.game[method](...args), [method, args]);

function stateAfter(drops, options) {
  const game = new DropGame({ ...OPTIONS, ...options });
  while (drops--) game.act('drop');
  return game.state;
}

async function assertHasNoSay(page, status) {
  for (const name of ['Start', 'Pause', 'Resume', 'Quit', 'New game', 'Play again', 'Play again?'])
    assert.equal(await button(page, name).count(), 0, name);
  await press(page, 'Enter', 'KeyP', 'Escape', 'KeyR', 'Space');
  assert.equal((await stateOf(page)).status, status);
}

test('only the host starts and ends a remote match, however the winner goes on pressing', async (t) => {
  const requests = [];
  const page = await open(t, TAG, {
    now: 1,
    prepare: (page) => page.on('request', (request) => requests.push(request.url())),
  });
  await page.getByText('Waiting for the start').waitFor();
  await call(page, 'focus');
  await assertHasNoSay(page, 'ready');
  assert.equal(await call(page, 'end', 'won'), false);

  await call(page, 'start');
  await assertHasNoSay(page, 'playing');
  assert.equal(await call(page, 'end', 'draw'), false);
  assert.equal(await call(page, 'end', 'won'), true);
  await page.clock.runFor(2000);
  await assertHasNoSay(page, 'won');
  assert.equal(await call(page, 'end', 'over'), false);
  assert.match(await panel(page).innerText(), /^Time\s+\S+\s+You win!\s+Sent\s+0\s+Lines\s+0\s*$/);
  const [{ replay, state }, ...others] = await heard(page, 'win');
  assert.deepEqual([state.reason, state.locked, others], ['host', 1, []]);
  assert.equal(verify(replay).state.status, 'won');
  assert.ok(!requests.some((url) => url.includes('tileplay-match')), 'the bot is not fetched');
  await button(page, 'Speed and technique').click();
  await panel(page).getByText('Sent/min').waitFor();
  assert.match(await panel(page).innerText(), /Sent\/min\s+0\.0\b/);

  await call(page, 'watch', replay);
  await page.clock.runFor(1000);
  await page.getByText('The player wins!').waitFor();
});

test('the other well shows what the host passes on, and nothing that is not such a well', async (t) => {
  const page = await open(t, TAG);
  await page.getByText('Waiting for the start').waitFor();
  assert.deepEqual([...(await violations(page)), ...(await layoutFaults(page))], []);
  const state = stateAfter(2);
  assert.equal(await call(page, 'showOpponent', state), true);
  assert.equal(await blocks(page), 12);

  const { well, piece } = state;
  const others = well.slice(1);
  const refused = [
    ...[undefined, null, 7, 'well', [], {}, { well: others }, { well: well.join('').slice(0, 20) }],
    ...[null, 1234567890, '.', '<img src/>', [...well[0]]].map((row) => ({ well: [row, ...others] })),
    ...[1, 'T', {}, { ...piece, kind: 'constructor' }, { ...piece, cells: [[1e9, 0]] }].map((piece) => ({
      well,
      piece,
    })),
    stateAfter(0, { size: '12x20' }),
  ];
  for (const given of refused)
    assert.equal(await call(page, 'showOpponent', given), false, JSON.stringify(given));
  assert.equal(await blocks(page), 12);
  assert.equal(await call(page, 'showOpponent', { well, piece: null }), true);
  assert.equal(await blocks(page), 8);
  assert.equal((await stateOf(page)).opponent, null);

  await call(page, 'newGame');
  assert.equal(await blocks(page), 0);
  await page.evaluate(() => (window.game.opponent = 'none'));
  await call(page, 'start');
  assert.deepEqual([await call(page, 'showOpponent', state), await call(page, 'end', 'won')], [false, false]);
});

test('a remote match starts on time in a hidden page, and without its chunk', async (t) => {
  const page = await open(t, TAG.replace('autoplay', 'countdown="2"'), {
    head: await scriptAlone('block-drop'),
    now: 1,
  });
  assert.equal(await call(page, 'showOpponent', stateAfter(1)), true);
  assert.equal(await call(page, 'showOpponent', {}), false);
  await call(page, 'focus');
  await assertHasNoSay(page, 'ready');
  await call(page, 'start');
  await setHidden(page, true);
  await page.clock.runFor(2000);
  await reaches(page, 'playing');
});

test('a remote match that is out of its page does nothing, and catches up when it returns', async (t) => {
  const page = await open(t, TAG, { now: 1 });
  await call(page, 'start');
  await page.evaluate(() => {
    window.locks = 0;
    window.game.addEventListener('piece-locked', () => window.locks++);
    window.removed = window.game;
    window.removed.remove();
  });
  await page.clock.runFor(30_000);
  assert.equal(await page.evaluate(() => window.locks), 0);
  await page.evaluate(() => document.body.append(window.removed));
  assert.equal(await page.evaluate(() => window.locks), 1);
  assert.equal((await stateOf(page)).elapsed, 30_000);
  await page.clock.runFor(15_000);
  assert.equal(await page.evaluate(() => window.locks), 2);
});

test('Records names a remote match as one between two players', async (t) => {
  const page = await open(t, '<block-drop opponent="remote" countdown="0" controls="+records"></block-drop>');
  await call(page, 'start');
  await reaches(page, 'playing');
  await call(page, 'act', 'drop');
  await call(page, 'end', 'won');
  await button(page, 'Records').click();
  assert.match(await page.getByRole('dialog').innerText(), /Modern \d+×\d+ · Two players\n/);
});
