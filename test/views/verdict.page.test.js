// What a result says, and what the puzzle shows at rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layoutFaults, violations } from '../support/audit.js';
import {
  board,
  button,
  nextFrames,
  ONE_FROM_LINE,
  open,
  panel,
  PHONE,
  press,
  stateOf,
  TWO_FROM_WON,
} from '../support/page.js';

const NOW = new Date('2031-04-09T12:00:00Z');
const SHORTEST = ['ArrowLeft', 'ArrowLeft'];
const LONGER = ['ArrowDown', 'ArrowUp', ...SHORTEST];

const openPuzzle = (t, attributes = '', content = '', options = {}) =>
  open(t, `<slide-puzzle ${TWO_FROM_WON} ${attributes}>${content}</slide-puzzle>`, {
    reducedMotion: 'reduce',
    ...options,
  });

async function win(page, keys) {
  await board(page).focus();
  await press(page, ...keys);
  await page.locator('[part~=panel] [part~=primary]').waitFor();
}

const lines = async (page) => (await panel(page).innerText()).split('\n').filter(Boolean);
const shownButtons = (page) =>
  page.getByRole('button').evaluateAll((all) => all.map((each) => each.ariaLabel ?? each.textContent));

async function sharedText(page) {
  await page.evaluate(() =>
    addEventListener(
      'before-share',
      (event) => (event.preventDefault(), (window.shared = event.detail.text)),
    ),
  );
  await button(page, 'Share').click();
  return page.evaluate(() => window.shared);
}

test('a win gets one verdict, and is compared only with other games', async (t) => {
  const page = await openPuzzle(t, 'persist controls="+par"', '', { now: NOW });
  await page.clock.resume();
  await page.locator('dd', { hasText: /^2$/ }).waitFor();
  const verdictOn = async (keys) => {
    await win(page, keys);
    const [verdict, ...rest] = await lines(page);
    await button(page, 'Play again').click();
    await page.locator('dd', { hasText: /^2$/ }).waitFor();
    return [verdict, rest.join(' ').match(/New best!|\d over the shortest|Fewest moves \d|Shortest/g)];
  };
  assert.deepEqual(await verdictOn(['ArrowDown', 'ArrowUp', ...LONGER]), ['4 over the shortest', null]);
  assert.deepEqual(await verdictOn(LONGER), ['New best!', ['2 over the shortest']]);
  assert.deepEqual(await verdictOn(SHORTEST), ['Perfect!', ['New best!']]);
});

test('a screen reader hears the verdicts', async (t) => {
  const page = await openPuzzle(t, 'persist controls="+par"', '', { now: NOW });
  await page.clock.resume();
  const heardAfter = async (keys) => {
    await page.locator('dd', { hasText: /^2$/ }).waitFor();
    await win(page, keys);
    const heard = await page.locator('.spoken').textContent();
    await button(page, 'Play again').click();
    return heard;
  };
  assert.match(await heardAfter(LONGER), /^Solved! · Moves 4 · Time [\d:]+ · 2 over the shortest$/);
  assert.match(await heardAfter(SHORTEST), /^Solved! · Moves 2 · Time [\d:]+ · Perfect! · New best!$/);
});

test('a title that the host has worded stays the heading', async (t) => {
  const page = await open(
    t,
    `<slide-puzzle size="3" scramble="1"></slide-puzzle><script>game.messages = { solved: 'Bravo!' }</script>`,
  );
  await page.evaluate(() => ['left', 'up'].some((direction) => window.game.slide(direction)));
  assert.equal((await lines(page))[0], 'Bravo!');
});

test("a daily result has the caption, the verdict, the host's words, Share and the streak, in that order", async (t) => {
  const host = '<p slot="win">Well done</p><a slot="actions" href="#">Read on</a>';
  const page = await openPuzzle(
    t,
    'daily persist src="/cat.svg" alt="Drawing: the desk" controls="-hint"',
    host,
    { now: NOW },
  );
  await page.clock.resume();
  await button(page, 'Peek').waitFor();
  await win(page, SHORTEST);
  const tops = [];
  for (const text of ['Drawing: the desk', 'Solved!', 'Well done', 'Read on', '1 day in a row'])
    tops.push((await page.getByText(text, { exact: true }).boundingBox()).y);
  assert.deepEqual(
    tops,
    tops.toSorted((a, b) => a - b),
  );
  assert.equal(await page.locator('[part~=button][part~=primary]').innerText(), 'Share');
  assert.deepEqual(await shownButtons(page), ['Share', 'Play again', 'Times and splits', 'Close']);
  assert.match(
    await sharedText(page),
    /^Sliding puzzle 3×3 · Apr 9, 2031\nSolved! · 2 moves · 0:\d\d\n🔥 1 day in a row$/,
  );
  await page.addStyleTag({ content: ':root { color-scheme: light dark }' });
  assert.deepEqual(await violations(page), []);

  await button(page, 'Close').click();
  assert.deepEqual(await shownButtons(page), [
    'Peek',
    'Restart',
    'Show the result',
    'Records',
    'Sound',
    'Settings',
  ]);
});

test('a long caption is whole on a phone, so that the credit at its end is seen', async (t) => {
  const caption = `${'Boats lie in the old harbour at low tide. '.repeat(4)}Photograph: the picture desk.`;
  const page = await openPuzzle(t, `daily src="/cat.svg" aspect="3:2" alt="${caption}"`, '', PHONE);
  await button(page, 'Peek').waitFor();
  await win(page, SHORTEST);
  for (const box of [page.locator('.caption'), page.locator('.result > .main')])
    assert.equal(await box.evaluate((each) => each.scrollHeight - each.clientHeight), 0);
});

test("block drop's result begins with its figure, and keeps hundredths for the stopwatch", async (t) => {
  const page = await open(t, `<block-drop ${ONE_FROM_LINE} goal="1 line" persist></block-drop>`);
  await button(page, 'Start').click();
  await press(page, 'Space');
  await button(page, 'Play again').waitFor();
  assert.match((await lines(page)).join('|'), /^Time\|0:\d\d\|You win!\|Score\|\d+\|Play again$/);
  // The figures stay until the card has come.
  await page.locator('[part~=stats]').waitFor({ state: 'hidden' });
  assert.match(await sharedText(page), /^Block drop\nYou win! · 1 line · 0:\d\d$/);
  await button(page, 'Speed and technique').click();
  await panel(page)
    .getByText(/^0:\d\d\.\d\d$/)
    .first()
    .waitFor();
});

test('a picture puzzle shows a button only once it has a use, and no button moves aside for it', async (t) => {
  const page = await open(t, '<slide-puzzle src="/cat.svg" scramble="12"></slide-puzzle>');
  await button(page, 'Peek').locator('img[src$="/cat.svg"]').waitFor();
  assert.deepEqual(await shownButtons(page), ['New game', 'Peek', 'Hint', 'Sound', 'Settings']);
  assert.equal(await button(page, 'New game').innerText(), 'New game');
  await page.evaluate(() => window.game.slide('left') || window.game.slide('right'));
  assert.deepEqual((await shownButtons(page)).slice(3, -2), ['Restart', 'Undo']);
  const { x } = await button(page, 'Undo').boundingBox();
  await button(page, 'Undo').click();
  assert.deepEqual((await shownButtons(page)).slice(3, -2), ['Restart', 'Undo', 'Redo']);
  assert.ok(Math.abs((await button(page, 'Undo').boundingBox()).x - x) < 4);
});

test('New game and Peek give way in a full row, before any button gets too small', async (t) => {
  const page = await open(
    t,
    '<slide-puzzle persist controls="+new" src="/cat.svg" aspect="16:9" board="1 2 3/4 0 5/7 8 6"></slide-puzzle>',
  );
  await button(page, 'Peek').waitFor();
  await board(page).focus();
  await press(page, 'ArrowDown', 'ArrowLeft');
  await button(page, 'Undo').click();
  for (const [controls, count, widths] of [
    ['+new', 9, [240, 260, 280, 320, 399]],
    ['+new +solve +fullscreen', 11, [288, 304, 344, 400]],
  ]) {
    await page.evaluate((controls) => (window.game.controls = controls), controls);
    for (const width of widths) {
      await page.evaluate((width) => (window.game.style.width = `${width}px`), width);
      await nextFrames(page);
      assert.equal((await shownButtons(page)).length, count);
      assert.deepEqual(await layoutFaults(page), [], `${controls} at ${width} px`);
    }
  }
});

test('a long label on New game stays on one line', async (t) => {
  const page = await open(
    t,
    `<slide-puzzle src="/cat.svg" aspect="16:9" scramble="12" style="width: 300px; font: 16px monospace"></slide-puzzle>
    <script>game.messages = { newGame: 'Une nouvelle partie' }</script>`,
  );
  await button(page, 'Peek').waitFor();
  const label = page.getByText('Une nouvelle partie');
  const linesOfLabel = await label.evaluate((span) => {
    const range = new Range();
    range.selectNodeContents(span);
    return range.getClientRects().length;
  });
  assert.equal(linesOfLabel, 1);
  assert.deepEqual(await layoutFaults(page), []);
});

test('a clock that the player hides still runs, is on the result, and stays hidden after a reload', async (t) => {
  const page = await openPuzzle(t, 'persist');
  const stats = () => page.locator('[part~=stats] dt').allInnerTexts();
  await button(page, 'Settings').click();
  await page.getByLabel('Show the clock').uncheck();
  await page.reload();
  await board(page).waitFor();
  assert.deepEqual(await stats(), ['Moves']);
  await win(page, LONGER);
  assert.ok((await stateOf(page)).elapsed > 0 && (await lines(page)).includes('Time'));

  await page.evaluate(() => (window.game.limit = '60 seconds'));
  await button(page, 'Settings').click();
  assert.deepEqual(
    [await stats(), await page.getByLabel('Show the clock').count()],
    [['Moves', 'Time left'], 0],
  );
});
