import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults, violations } from '../../../support/audit.js';
import { board, button, eventually, heard, open, panel, press } from '../../../support/page.js';
import { reaches, stateOf, TWO_FROM_WON } from '../../../support/page.js';

const NOW = new Date('2031-04-09T12:00:00Z');
const TERMS = '<p slot="start">Solve it for a prize. <a href="#">Terms</a></p>';
const covered = (more = '') => `<slide-puzzle cover ${TWO_FROM_WON} ${more}>${TERMS}</slide-puzzle>`;
const tiles = (page) => page.getByRole('gridcell').count();

test('the cover shows the picture, the limit and the terms, and the clock runs from Play', async (t) => {
  const page = await open(t, covered('src="/cat.svg" alt="A cat" limit="60 seconds, 9 moves"'), {
    now: NOW,
    viewport: { width: 320, height: 640 },
  });
  await page.getByRole('img', { name: 'A cat' }).waitFor();
  assert.match(await panel(page).innerText(), /Limit: 1:00, 9 moves/);
  assert.ok(await page.getByRole('link', { name: 'Terms' }).isVisible());
  await page.clock.runFor(5000);
  assert.deepEqual([await tiles(page), (await stateOf(page)).elapsed], [0, 0]);
  await button(page, 'Play').click();
  await page.clock.runFor(2000);
  const { status, elapsed, moves } = await stateOf(page);
  assert.deepEqual([status, elapsed, moves, await tiles(page)], ['playing', 2000, 0, 9]);
  await press(page, 'ArrowLeft', 'Backspace');
  await reaches(page, 'ready');
  assert.deepEqual([(await heard(page, 'start')).length, await heard(page, 'game-error')], [1, []]);
  await page.clock.resume();
  assert.deepEqual([await tiles(page), await violations(page), await layoutFaults(page)], [0, [], []]);
});

test('under the cover nothing is moved, hinted, peeked at or read out, until Space lifts it', async (t) => {
  const page = await open(t, covered('src="/cat.svg" alt="A cat" hover controls="+solve"'));
  await page.getByRole('img', { name: 'A cat' }).waitFor();
  await board(page).focus();
  await press(page, 'ArrowLeft', 'h', 'p', 'r');
  assert.match(await page.getByRole('status').textContent(), /^The tiles are hidden/);
  const answers = await page.evaluate(async () => [window.game.slide('left'), await window.game.hint()]);
  const { moves, assisted } = await stateOf(page);
  assert.deepEqual([answers, moves, assisted], [[false, null], 0, false]);
  for (const name of ['Hint', 'Solve']) assert.ok(await button(page, name).isDisabled(), name);
  assert.equal(await button(page, 'Peek').count(), 0);
  await press(page, 'Space');
  assert.equal(await button(page, 'Peek').getAttribute('aria-pressed'), 'false');
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await reaches(page, 'won');
});

test('a reload keeps the cover as it was, a replay shows without it, and each level has its own', async (t) => {
  const body = `<slide-puzzle cover persist size="3" scramble="1" pictures="/cat.svg /cat.svg?2">`;
  const page = await open(t, `${body}</slide-puzzle>`);
  await page.reload();
  await button(page, 'Play').press('Enter');
  await reaches(page, 'playing');
  await page.reload();
  await eventually(async () => assert.equal(await tiles(page), 9));
  await page.evaluate(() => window.game.slide(window.game.state.tiles[8]));
  const [{ replay }] = await heard(page, 'win');
  await button(page, 'Next').click();
  await page.getByText('Picture 2 of 2').waitFor();
  assert.deepEqual([await tiles(page), (await stateOf(page)).status], [0, 'ready']);
  assert.ok(await page.evaluate((replay) => window.game.watch(replay), replay));
  await eventually(async () => assert.equal(await tiles(page), 9));
  await page.evaluate(() => window.game.start());
  await reaches(page, 'playing');
});

test('without a cover, start() does nothing, and the host hears that the slot is unused', async (t) => {
  const page = await open(t, `<slide-puzzle>${TERMS}</slide-puzzle>`);
  await page.evaluate(() => window.game.start());
  await eventually(async () => assert.match((await heard(page, 'game-error'))[0].message, /"start".*cover/));
  assert.deepEqual([(await stateOf(page)).status, await heard(page, 'start')], ['ready', []]);
  assert.equal(await page.getByRole('link').count(), 0);
});

test('under scheme="none" no look, part or sound tells that a tile is home', async (t) => {
  const page = await open(t, covered('scheme="none" sound labels="ELEPHANT"'));
  await page.evaluate(() => {
    window.cues = [];
    window.game.addEventListener('before-sound', ({ detail }) => window.cues.push(detail.name));
  });
  assert.deepEqual(await violations(page), []);
  await button(page, 'Play').click();
  await press(page, 'ArrowLeft');
  const colours = await page
    .locator('[part~=tile]')
    .evaluateAll((all) => all.map((tile) => `${tile.part} ${getComputedStyle(tile).backgroundColor}`));
  assert.equal(new Set(colours).size, 1);
  assert.match(colours[0], /^tile (?!rgba)/);
  assert.deepEqual(await page.evaluate(() => window.cues), ['move']);
});

test('the coach offers no lesson under the cover, and the board stays in place as it lifts', async (t) => {
  const page = await open(t, covered('hints="teach"'));
  await page.getByText('Teach me').waitFor({ state: 'attached' });
  assert.equal(await button(page, 'Teach me').count(), 0);
  const place = await board(page).boundingBox();
  await button(page, 'Play').click();
  await button(page, 'Teach me').waitFor();
  assert.deepEqual(await board(page).boundingBox(), place);
});
