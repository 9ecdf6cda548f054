// Input that was meant for one thing, and must not do another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, centreOf, open, PHONE, press, reaches, stateOf } from '../support/page.js';

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`the winning tap presses nothing on the panel that it brings (motion: ${reducedMotion})`, async (t) => {
    const html = '<slide-puzzle board="1 2 3/4 5 6/7 0 8" dir="rtl"></slide-puzzle>';
    const page = await open(t, html, { ...PHONE, reducedMotion });
    await page.evaluate(() => window.game.slide(8));
    await button(page, 'Play again').tap({ trial: true });
    const { x, width, y, height } = await button(page, 'Play again').boundingBox();
    await page.evaluate(() => window.game.restart());
    await page.touchscreen.tap(x + width - 10, y + height / 2);
    assert.equal((await stateOf(page)).status, 'won');
  });
}

test('an arrow after the size picker was dismissed slides a tile and deals nothing', async (t) => {
  const page = await open(t, '<slide-puzzle seed="a" controls="+size"></slide-puzzle>');
  await page.getByRole('combobox').click();
  await page.getByRole('combobox').click();
  await press(page, 'ArrowDown');
  const { rows, moves } = await stateOf(page);
  assert.deepEqual({ rows, moves }, { rows: 4, moves: 1 });
});

test('Space starts the game after settings were clicked open and closed by Escape', async (t) => {
  const page = await open(t, '<block-drop></block-drop>');
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  await press(page, 'Escape', 'Space');
  await reaches(page, 'playing');
});

test('a flick down at the end of a slow drag sideways drops the piece', async (t) => {
  const page = await open(t, '<block-drop rules="modern" gravity="off"></block-drop>', PHONE);
  await page.evaluate(() => window.game.start());
  const cdp = await page.context().newCDPSession(page);
  const { x, y } = await centreOf(board(page));
  const began = Date.now() / 1000;
  for (const [type, seconds, ...touchPoints] of [
    ['touchStart', 0, { x, y }],
    ['touchMove', 1, { x: x - 50, y }],
    ['touchMove', 1.05, { x: x - 50, y: y + 90 }],
    ['touchEnd', 1.06],
  ]) {
    await cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + seconds });
  }
  assert.equal((await stateOf(page)).locked, 1);
});
