// A speed-solver's figures, on a clock that the tests move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults, violations } from '../../../support/audit.js';
import {
  board,
  button,
  eventually,
  heard,
  open,
  panel,
  press,
  stateOf,
  TWO_FROM_WON,
} from '../../../support/page.js';

const KIND = '3x3 board 1 2 3/4 5 6/0 7 8';
const THEMED = '<style>:root { color-scheme: light dark } body { margin: 0 }</style>';

const openPuzzle = (t, attributes) =>
  open(t, `${THEMED}<slide-puzzle persist ${attributes}></slide-puzzle>`, {
    now: 1e12,
    reducedMotion: 'reduce',
  });
const averages = (page) => page.evaluate(() => window.game.records.averages);
const panelText = async (page) => (await panel(page).last().innerText()).replace(/\s+/g, ' ');

/** Each attempt is the milliseconds of a win, or the method that gives it up. */
async function attempt(page, ...attempts) {
  for (const each of attempts) {
    await page.evaluate(() => [window.game.newGame(), window.game.slide('left')]);
    if (typeof each === 'number') await page.clock.runFor(each);
    await page.evaluate((each) => window.game[each]?.() ?? window.game.slide(each > 0 && 'left'), each);
  }
}

test('averages leave out the best and the worst, take one attempt that was given up, and last', async (t) => {
  const page = await openPuzzle(t, TWO_FROM_WON);
  await attempt(page, 1000, 9000, 2000, 3000);
  assert.deepEqual(await averages(page), { [KIND]: { ao5: null, ao12: null } });
  await attempt(page, 4300);
  assert.equal((await averages(page))[KIND].ao5, 3100);
  await attempt(page, 'restart');
  assert.equal((await averages(page))[KIND].ao5, 5433);
  await attempt(page, 100, 200, 300, 400, 500, 600);
  await page.reload();
  assert.deepEqual(await averages(page), { [KIND]: { ao5: 400, ao12: 2130 } });
  await attempt(page, 'newGame');
  assert.deepEqual(await averages(page), { [KIND]: { ao5: 500, ao12: null } });
  await page.evaluate(() => window.game.clearSaved());
  assert.deepEqual([await averages(page), await page.evaluate(() => localStorage.length)], [{}, 0]);
});

test('an attempt with help, one that was never begun, and practice on a daily game are in no average', async (t) => {
  const page = await openPuzzle(t, `${TWO_FROM_WON} daily`);
  await attempt(page, 1000, 1000, 1000, 1000, 1000);
  await page.evaluate(() => (window.game.daily = false));
  await attempt(page, 2000, 2000, 2000);
  assert.equal((await averages(page))[KIND].ao5, null);
  await attempt(page, 2000);
  await page.evaluate(() => [window.game.newGame(), window.game.newGame()]);
  await board(page).press('h');
  await eventually(async () => {
    await page.clock.runFor(50);
    assert.ok((await stateOf(page)).assisted);
  });
  await attempt(page, 50, 50, 'restart', 'restart');
  assert.deepEqual(await averages(page), { [KIND]: { ao5: 2000, ao12: null } });
});

test('the result shows hundredths, pace and splits on request, and goes on showing them', async (t) => {
  const page = await openPuzzle(t, 'board="0 1 2 3/5 6 7 4/9 10 11 8/13 14 15 12"');
  async function solve() {
    await board(page).focus();
    for (const [key, ms] of [
      ['a', 500],
      ['a', 500],
      ['a', 230],
      ['w', 450],
      ['w', 2320],
      ['w', 0],
    ]) {
      await press(page, key);
      await page.clock.runFor(ms);
    }
  }
  await solve();
  assert.doesNotMatch(await panelText(page), /\.\d\d|ao5/);
  await button(page, 'Times and splits').click();
  await press(page, 'Backspace');
  await solve();
  const figures = 'Exact time 0:04.00 Moves/s 1.50 ao5 – ao12 – Row 1 1.23 s Row 2 0.45 s Rows 3–4 2.32 s';
  assert.ok((await panelText(page)).includes(figures), await panelText(page));
  await page.evaluate(() => (window.game.scheme = 'fringe'));
  assert.match(await panelText(page), /Fringe 1 1.23 s Fringe 2 0.45 s Fringe 3 2.32 s/);
  await page.setViewportSize({ width: 240, height: 640 });
  await page.clock.resume();
  assert.deepEqual([await violations(page), await layoutFaults(page)], [[], []]);
});

test('the records chart the latest attempts, and each bar plays its replay', async (t) => {
  const page = await openPuzzle(t, TWO_FROM_WON);
  await attempt(page, ...Array(11).fill(1000), 'restart', 2500);
  for (const name of ['Close', 'Records']) await button(page, name).click();
  const bars = page.getByRole('button', { name: /^Replay/ });
  await bars.first().waitFor();
  const names = await bars.evaluateAll((buttons) => buttons.map((each) => each.ariaLabel));
  assert.deepEqual(names, [...Array(10).fill('Replay: 0:01.00'), 'Replay: Not finished', 'Replay: 0:02.50']);
  assert.doesNotMatch(await panelText(page), /ao5/);
  await button(page.getByRole('dialog'), 'Times and splits').click();
  await page.getByRole('dialog').getByText('ao5').waitFor();
  assert.match(await panelText(page), /3×3 · Set board Last 0:02.50 ao5 0:01.50 ao12 0:01.15/);
  await page.setViewportSize({ width: 240, height: 640 });
  await page.clock.resume();
  assert.deepEqual([await violations(page), await layoutFaults(page)], [[], []]);
  await bars.last().click();
  assert.equal(await page.getByRole('slider').getAttribute('max'), '2500');
});

test('no key is lost at 30 moves a second, with the next key down before the last is up', async (t) => {
  const page = await openPuzzle(t, 'board="1 2 3/4 0 5/7 8 6"');
  const ways = { d: 'right', ArrowUp: 'up', a: 'left', ArrowDown: 'down' };
  const keys = Array(15).fill(Object.keys(ways)).flat();
  await board(page).focus();
  for (const [index, key] of keys.entries()) {
    await page.keyboard.down(key);
    await page.keyboard.up(keys[index - 1] ?? 'x');
    await page.clock.runFor(33);
  }
  const directions = (await heard(page, 'move')).map(({ direction }) => direction);
  assert.deepEqual(
    directions,
    keys.map((key) => ways[key]),
  );
});
