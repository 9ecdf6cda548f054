// A sample of fit.page.test.js, for the engines that Playwright can't drive here.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, press, until } from '../../support/browsers.js';
import { BODY, BOXES, GAMES, PAGES } from './cases.js';

const check = async (row) => (await import('/fit.js')).check(...row);

for (const [width, height] of [
  [568, 320],
  [500, 800],
]) {
  test(`games fit their boxes at ${width}×${height}`, async (t) => {
    const page = await open(t, BODY, { pages: PAGES });
    await page.setViewport({ width, height });
    const faults = [];
    for (const box of ['dialog', 'padded', 'flex', 'grid']) {
      for (const game of ['promotion', 'daily', 'brand'])
        faults.push(...(await page.evaluate(check, [BOXES[box], `${game} in ${box}`, GAMES[game]])));
    }
    assert.deepEqual(faults, []);
  });
}

test('a parent that shrinks to fit gives a game its usual width, or what the window allows', async (t) => {
  const parents = ['float: left', 'display: inline-block', 'position: absolute', 'display: table'];
  const games = ['<slide-puzzle></slide-puzzle>', '<block-drop style="display: block"></block-drop>'];
  const body = parents
    .flatMap((style) => games.map((game) => `<div style="${style}">${game}</div>`))
    .join('');
  const page = await open(t, `<main style="position: relative; width: 900px">${body}</main>`);
  const widths = () =>
    [...document.querySelectorAll('slide-puzzle, block-drop')].map((game) => game.offsetWidth);
  assert.deepEqual(await page.evaluate(widths), Array(8).fill(480));
  await page.evaluate(() => (document.querySelector('main').style.width = '300px'));
  assert.deepEqual(await page.evaluate(widths), Array(8).fill(300));
});

test('a dialog that opens gives the focus to the board, and not to the list of sizes', async (t) => {
  const page = await open(t, '<dialog><slide-puzzle></slide-puzzle></dialog>');
  await page.evaluate(() =>
    window.puzzle.updateComplete.then(() => document.querySelector('dialog').showModal()),
  );
  await until(page, () => window.puzzle.shadowRoot.activeElement?.matches('[part~=board]'));
  // One of these can always move a tile.
  await press(page, 'ArrowDown', 'ArrowUp');
  await until(page, () => window.puzzle.state.moves > 0 && window.puzzle.state.columns === 4);
});
