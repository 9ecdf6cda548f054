import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults, violations } from '../support/audit.js';
import { button, ONE_FROM_LINE, open, PHONE, press, TWO_FROM_WON } from '../support/page.js';

const PRIZE = '<p slot="win">Your code</p>';

/** The first line of each row and button in the settings. */
async function settings(page) {
  await button(page, 'Settings').click();
  const rows = await page.locator('.dialog > :is(label, button)').allInnerTexts();
  await button(page, 'Close').click();
  return rows.map((row) => row.split('\n')[0].trim());
}

test("block drop's settings begin with the few that anyone may want", async (t) => {
  const page = await open(t, '<block-drop></block-drop>');
  const few = ['Untimed game', 'Show landing place', 'Show effects', 'Countdown (seconds)'];
  assert.deepEqual(await settings(page), [...few, 'Change keys', 'More settings']);
});

test('a phone gets no settings for a mouse, for colours on a picture, or for keys until one is pressed', async (t) => {
  const page = await open(t, '<slide-puzzle src="/cat.svg" controls="-hint"></slide-puzzle>', PHONE);
  await button(page, 'Peek').waitFor();
  assert.deepEqual(await settings(page), ['Slide whole lines', 'Show the clock']);
  await press(page, 'ArrowLeft');
  await page.evaluate(() => (window.game.numbers = true));
  const more = ['Arrow keys move the gap', 'Tile colours', 'Show the clock', 'Change keys'];
  assert.deepEqual(await settings(page), ['Slide whole lines', ...more]);
});

test('keys have whole names, as a person says them', async (t) => {
  const keys = "{ hold: ['ShiftLeft'], ccw: ['Numpad4', 'Period'], flip: ['PageUp'] }";
  const body = `<block-drop lang="de" rules="modern"></block-drop><script>game.keys = ${keys}</script>`;
  const page = await open(t, body, { viewport: { width: 360, height: 900 } });
  await button(page, 'Einstellungen').click();
  await button(page, 'Tasten ändern').click();
  const names = await page.locator('label > button').allInnerTexts();
  for (const name of ['Leertaste', 'Umschalt links', 'Num 4, .', 'Bild auf'])
    assert.ok(names.includes(name), name);
  await page.getByRole('dialog').evaluate((dialog) => (dialog.scrollTop = 0));
  assert.deepEqual([await violations(page), await layoutFaults(page)], [[], []]);
});

test("the host's message stands between a result's verdict and its remarks, and is larger than those", async (t) => {
  const drop = `<block-drop ${ONE_FROM_LINE} goal="1 line" gravity="off">${PRIZE}</block-drop>`;
  const page = await open(t, drop, { reducedMotion: 'reduce' });
  await button(page, 'Start').click();
  await press(page, 'Space');
  const look = (locator) =>
    locator.evaluate((node) => [
      node.getBoundingClientRect().top,
      parseFloat(getComputedStyle(node).fontSize),
    ]);
  const [top, size] = await look(page.getByText('Your code'));
  const [verdictTop] = await look(page.getByText('You win!', { exact: true }));
  const [remarkTop, remarkSize] = await look(page.getByText('Untimed game', { exact: true }));
  assert.deepEqual([verdictTop < top, top < remarkTop, size > remarkSize * 1.2], [true, true, true]);
});

test("the puzzle's stopwatch is still open after a reload", async (t) => {
  const page = await open(t, `<slide-puzzle ${TWO_FROM_WON} persist>${PRIZE}</slide-puzzle>`);
  await page.evaluate(() => window.game.slide('left') && window.game.slide('left'));
  await button(page, 'Times and splits').click();
  await page.getByText('Exact time').waitFor();
  await page.reload();
  await page.getByText('Exact time').waitFor();
  await button(page, 'Times and splits').click();
  await page.getByText('Exact time').waitFor({ state: 'detached' });
});
