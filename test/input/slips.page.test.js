// Input that was meant for one thing, and must not do another.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  cell,
  centreOf,
  eventually,
  heard,
  open,
  PHONE,
  press,
  reaches,
  stateOf,
} from '../support/page.js';

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`the winning tap presses nothing on the panel that it brings (motion: ${reducedMotion})`, async (t) => {
    const link = '<a slot="win" href="#pressed" style="display: block; padding: 40px 0">Claim it</a>';
    const html = `<slide-puzzle board="1 2 3/4 5 6/7 0 8">${link}</slide-puzzle>`;
    const page = await open(t, html, { ...PHONE, reducedMotion });
    const { x, y } = await centreOf(cell(page, 8));
    const tap = () => page.touchscreen.tap(x, y);
    const hash = () => new URL(page.url()).hash;
    await tap();
    await button(page, 'Play again').tap({ trial: true });
    assert.deepEqual([(await stateOf(page)).status, hash()], ['won', '']);
    await tap();
    await eventually(() => assert.equal(hash(), '#pressed'));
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

for (const [key, yes] of Object.entries({ Backspace: 'Restart', KeyN: 'New game' })) {
  test(`${key} asks before it takes away a win that has the host's message, and no other`, async (t) => {
    const html =
      '<slide-puzzle board="1 2 3/4 5 6/7 0 8" controls="+new"><b slot="win">CODE</b></slide-puzzle>';
    const page = await open(t, html);
    await board(page).focus();
    await press(page, 'ArrowLeft', key);
    assert.equal((await stateOf(page)).status, 'won');
    await button(page.getByRole('alertdialog'), yes).click();
    await reaches(page, 'ready');
    await page.evaluate(() => window.game.replaceChildren());
    await press(page, 'ArrowLeft', key);
    assert.deepEqual([(await heard(page, 'win')).length, (await stateOf(page)).status], [2, 'ready']);
  });
}

test('R does nothing in block drop where the host hides New game', async (t) => {
  const page = await open(t, '<block-drop controls="-new"></block-drop>');
  await button(page, 'Start').click();
  const { seed } = await stateOf(page);
  await press(page, 'KeyR');
  assert.equal((await stateOf(page)).seed, seed);
});

test("an earlier day's puzzle says so and offers today's, also without a row of figures", async (t) => {
  const html = '<slide-puzzle daily time-zone="UTC" persist controls="undo hint"></slide-puzzle>';
  const page = await open(t, html, { now: Date.parse('2031-04-09T12:00Z') });
  await page.evaluate(() => window.game.slide('up') || window.game.slide('down'));
  await page.clock.fastForward('24:00:00');
  await page.getByText('Apr 9, 2031').waitFor();
  await button(page, "Today's game").click();
  assert.equal((await stateOf(page)).date, '2031-04-10');
});
