import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { board, button, eventually, heard, open, panel, press, reaches } from '../../../support/page.js';
import { PHONE, scriptAlone, stateOf } from '../../../support/page.js';

/** Three squares side by side clear this well, which sends 11 rows. */
const SQUARES = `size="6x10" gravity="off" das="1000" seed="duel" pieces="${'O'.repeat(300)}"`;
const ALL_CLEAR = ['ArrowLeft', 'ArrowLeft', 'Space', 'Space', 'ArrowRight', 'ArrowRight', 'Space'];

const rival = (page) => page.getByRole('img', { name: /^Bot \d$/ });
const blocksIn = (well) => well.locator('[part~=block]:not(.burst *)').count();
const filled = (well) => well.join('').replaceAll('.', '').length;

async function startMatch(t, attributes) {
  const page = await open(t, `<block-drop ${attributes}></block-drop>`);
  await press(page, 'Tab', 'Enter');
  await reaches(page, 'playing');
  return page;
}

/** The result's replay verifies, and plays back in a plain element to the same two wells. */
async function assertReplays(t, page, type) {
  const [{ replay, state }] = await heard(page, type);
  const verified = verify(replay).state;
  for (const field of ['status', 'well', 'opponent', 'sent']) assert.deepEqual(verified[field], state[field]);
  const drawn = [await blocksIn(board(page)), await blocksIn(rival(page))];
  assert.ok(drawn[0] >= filled(state.well) && drawn[1] >= filled(state.opponent.well));

  const viewer = await open(t, '<block-drop></block-drop>', { now: 1 });
  assert.equal(await viewer.evaluate((replay) => window.game.watch(replay), replay), true);
  assert.deepEqual([await blocksIn(board(viewer)), await blocksIn(rival(viewer))], [8, 4]);
  await viewer.clock.runFor(state.elapsed + 1000);
  assert.deepEqual([await blocksIn(board(viewer)), await blocksIn(rival(viewer))], drawn);
  assert.equal(await panel(viewer).innerText(), type === 'win' ? 'The player wins!' : 'Bot 5 wins!');
  await button(viewer, 'Close').click();
  assert.equal(await rival(viewer).count(), 0);
}

test('a match is won by keys', async (t) => {
  const page = await startMatch(t, `opponent="1" ${SQUARES}`);
  await press(page, ...ALL_CLEAR, ...ALL_CLEAR, ...ALL_CLEAR);
  await reaches(page, 'won');
  assert.match(
    await panel(page).innerText(),
    /Time\s+0:\d\d\s+You win!\s+Sent\s+\d\d\s+Lines\s+\d+\s+Play again\s+Match against Bot 1/,
  );
  const stats = page.locator('[part~=stats]');
  assert.doesNotMatch(await stats.textContent(), /Pieces\/s/);
  await button(page, 'Speed and technique').click();
  await panel(page).getByText('Sent/min').waitFor();
  assert.match(await stats.textContent(), /Pieces\/s/);
  const [kind] = await page.evaluate(() => Object.keys(window.game.records.best));
  assert.match(kind, /^modern 6x10 level 1 opponent 1/);
  await assertReplays(t, page, 'win');
});

test('a match is lost by keys, under garbage that was announced', async (t) => {
  const page = await startMatch(t, `opponent="5" ${SQUARES}`);
  // The bot answers each piece with one of its own.
  await press(page, 'ArrowLeft', 'ArrowLeft', 'Space', 'Space', 'Space');
  await page.getByRole('img', { name: /rows? incoming/ }).waitFor();
  await page
    .getByRole('status')
    .getByText(/rows? incoming/)
    .waitFor();
  assert.equal((await heard(page, 'move')).length, 5, 'the bot’s moves are no events');
  while ((await stateOf(page)).status === 'playing') await press(page, 'Space');
  assert.match((await stateOf(page)).well.at(-1), /g/);
  assert.match(await panel(page).innerText(), /Game over/);
  await assertReplays(t, page, 'game-over');
});

test('the bot waits through a pause and a reload, and plays on afterwards', async (t) => {
  const page = await startMatch(t, 'opponent="4" size="10x20" persist');
  const botWell = async () => (await stateOf(page)).opponent.well;
  await eventually(async () => assert.ok(filled(await botWell()) > 0));
  await press(page, 'KeyP');
  const paused = await botWell();
  await page.reload();
  assert.deepEqual([await botWell(), await blocksIn(rival(page))], [paused, filled(paused) + 4]);
  await button(panel(page), 'Resume').click();
  await eventually(async () => assert.notDeepEqual(await botWell(), paused));
});

test('the player is told when the bot can’t load, and gets no match to win', async (t) => {
  const page = await open(t, '<block-drop opponent="3"></block-drop>', {
    head: await scriptAlone('block-drop'),
  });
  await page.getByRole('alert').waitFor();
  await button(page, 'Start').click();
  await eventually(async () => assert.equal((await heard(page, 'game-error')).length, 2));
  assert.equal((await stateOf(page)).status, 'ready');
  assert.match(await page.getByRole('alert').innerText(), /didn't load/);
});

test('a match whose bot is slow to load starts only when the bot is there', async (t) => {
  let held;
  const page = await open(t, '<block-drop opponent="5" level="20"></block-drop>', {
    now: 1,
    head: '<script src="/tileplay/block-drop.js"></script>',
    prepare: async (page) => {
      await page.route('**/tileplay-match-*', (route) => (held = route));
      const goto = page.goto.bind(page);
      // A script that is on its way holds up the page's load.
      page.goto = (url) => goto(url, { waitUntil: 'domcontentloaded' });
    },
  });
  await press(page, 'Tab', 'Enter');
  await page.clock.runFor(9000);
  const { status, elapsed } = await stateOf(page);
  assert.deepEqual([status, elapsed], ['ready', 0]);
  await eventually(() => assert.ok(held));
  await held.continue();
  await reaches(page, 'playing');
  await page.clock.runFor(20_000);
  assert.deepEqual([(await stateOf(page)).status, await heard(page, 'win')], ['over', []]);
});

test('on a phone that lies on its side, both wells stand side by side and can be read', async (t) => {
  for (const [size, columns] of [
    ['14x18', 14],
    ['10x20', 10],
  ]) {
    const page = await open(t, `<block-drop opponent="1" size="${size}"></block-drop>`, {
      ...PHONE,
      viewport: { width: 667, height: 320 },
    });
    const other = await rival(page).locator('.well').boundingBox();
    const own = await board(page).boundingBox();
    assert.ok(own.x + own.width < other.x);
    assert.ok(
      own.width / columns >= 13 && other.width / columns >= 9,
      `${size}: ${own.width}, ${other.width}`,
    );
  }
});
