import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults, violations } from '../../../support/audit.js';
import { button, eventually, heard, open, panel, press, reaches } from '../../../support/page.js';

const now = new Date('2031-04-09T12:00:00Z');
const viewport = { width: 320, height: 640 };
const textOf = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ');
const stats = (page) => textOf(page.locator('[part~=stats]'));
const said = (page) => page.getByRole('status').textContent();
const blocksInView = (page) => page.locator('.row [part~=block]:visible').count();

test('a time limit is named, counts down, is announced, and ends the game', async (t) => {
  const logo = '<b slot="start">Our terms</b><p slot="game-over">Next time!</p>';
  const page = await open(t, `<block-drop goal="10 lines" limit="40s" persist>${logo}</block-drop>`, {
    now,
    viewport,
  });
  assert.match(await textOf(panel(page)), /Goal: 10 lines · Limit: 0:40/);
  assert.ok(await page.getByText('Our terms').isVisible());
  await button(page, 'Start').click();
  await page.clock.runFor(900);
  assert.match(await said(page), /^40 seconds left/);
  await page.clock.runFor(19_900);
  assert.match(await said(page), /20 seconds left/);
  assert.match(await stats(page), /^Time left 0:20 Score 0 Lines 0\/10$/);
  await page.clock.runFor(20_000);
  assert.equal((await heard(page, 'game-over'))[0].reason, 'seconds');
  // A lost race has no best time to show.
  assert.match(await textOf(panel(page)), /^Lines 0 Time's up (?!.*Best)/);
  await page.clock.resume();
  assert.deepEqual([await violations(page), await layoutFaults(page)], [[], []]);
});

test('while a timed game stands still, its pieces and stack are neither seen nor heard', async (t) => {
  const body = '<block-drop rules="modern" limit="90s" countdown="1" pieces="TIOL" board="##########....">';
  const page = await open(t, `${body}</block-drop>`, { now });
  const trays = () => page.getByRole('img').evaluateAll((all) => all.map((tray) => tray.ariaLabel.trim()));
  const isVeiled = async () =>
    assert.deepEqual([await blocksInView(page), await trays()], [0, ['Hold', 'Next']]);
  await isVeiled();
  await button(page, 'Start').click();
  await isVeiled();
  await page.clock.runFor(1100);
  await press(page, 'c');
  assert.match((await trays()).join(), /^Hold T,Next O L/);
  assert.ok((await blocksInView(page)) > 10);
  await press(page, 'p', 'h');
  await isVeiled();
  assert.equal((await said(page)).trim(), 'Paused');
  await page.clock.resume();
  assert.deepEqual(await violations(page), []);
});

test('a limit on pieces hides nothing, and is a kind of its own in the records', async (t) => {
  const page = await open(
    t,
    '<block-drop rules="modern" limit="2 pieces" gravity="off" daily persist></block-drop>',
  );
  await button(page, 'Start').click();
  await press(page, 'Space', 'p');
  assert.match(await stats(page), /Pieces left 1/);
  assert.ok(await blocksInView(page));
  await press(page, 'p', 'Space');
  await reaches(page, 'over');
  assert.equal((await heard(page, 'game-over'))[0].reason, 'pieces');
  assert.match(await textOf(panel(page)), /^Score \d+ Out of pieces/);
  const { best, streak } = await page.evaluate(() => window.game.records);
  assert.deepEqual([Object.keys(best), streak], [['modern 14x18 level 1 limit 2 pieces untimed'], 1]);
  await page.reload();
  await eventually(async () => assert.match(await textOf(panel(page)), /^Score \d+ Out of pieces/));
  await button(page, 'Records').click();
  await page.getByText('Modern 14×18 · Limit: 2 pieces · Untimed game', { exact: true }).waitFor();
});
