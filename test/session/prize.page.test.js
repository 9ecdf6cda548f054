// A prize is won fairly, and is not lost by a slip.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, heard, ONE_FROM_LINE, open, panel, press, reaches } from '../support/page.js';
import { stateOf, SVG, TWO_FROM_WON } from '../support/page.js';

const NOW = new Date('2031-04-09T12:00Z');
const PRIZE = '<span slot="win">RIDE10</span>';
const TIMED = 'cover limit="60 seconds"';

const puzzle = (t, attributes, options) =>
  open(t, `<slide-puzzle ${attributes}>${PRIZE}</slide-puzzle>`, { now: NOW, ...options });
const recordsOf = (page) => page.evaluate(() => window.game.records);
const question = (page) => page.getByRole('alertdialog');

async function play(page, ...keys) {
  await board(page).focus();
  await press(page, 'Enter', ...keys);
}

test('under a cover with a time limit, Restart deals another board of the same picture', async (t) => {
  const page = await puzzle(t, `${TIMED} pictures="/cat.svg /cat.svg?2" controls="-new"`);
  const boards = new Set();
  const note = async () => boards.add(String((await stateOf(page)).tiles));
  await button(page, 'Play').waitFor();
  await note();
  await play(page, 'Backspace');
  await note();
  await play(page);
  await page.clock.runFor(61_000);
  await button(page, 'Close').click();
  await button(page, 'Restart').click();
  await note();
  await play(page);
  await page.evaluate(() => window.game.restart());
  await note();
  const { status, picture } = await stateOf(page);
  assert.deepEqual([boards.size, status, picture], [3, 'ready', 0]);
});

test('a fixed deal that comes again is practice and says so, also after a reload', async (t) => {
  const page = await puzzle(t, `${TIMED} ${TWO_FROM_WON} persist`);
  assert.doesNotMatch(await panel(page).innerText(), /Practice/);
  await play(page, 'Backspace');
  await panel(page).getByText('Practice').waitFor();
  await page.reload();
  await panel(page).getByText('Practice').waitFor();
  await play(page, 'ArrowLeft', 'ArrowLeft');
  assert.match(await panel(page).innerText(), /Solved[^]*Practice/);
  const { won, best } = await recordsOf(page);
  assert.deepEqual([won, best], [0, {}]);
});

test('the host’s restart() gives an attempt that counts', async (t) => {
  const page = await puzzle(t, `${TIMED} ${TWO_FROM_WON}`);
  await play(page);
  await page.evaluate(() => window.game.restart());
  await play(page, 'ArrowLeft', 'ArrowLeft');
  assert.equal((await recordsOf(page)).won, 1);
});

for (const [ending, answer] of Object.entries({
  loads: { body: SVG, contentType: 'image/svg+xml' },
  fails: { status: 404 },
})) {
  test(`Play waits until the picture ${ending}, and says so`, async (t) => {
    const page = await puzzle(t, TIMED);
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await page.route('**/slow.svg', (route) => arrival.then(() => route.fulfill(answer)));
    await page.evaluate(() => (window.game.src = '/slow.svg'));
    await page.clock.resume();
    await button(page, 'Loading').click({ force: true });
    await play(page, 'Space');
    assert.match(await page.getByRole('status').textContent(), /^Loading/);
    assert.deepEqual([(await stateOf(page)).status, await heard(page, 'start')], ['ready', []]);
    arrive();
    await button(page, 'Play').click();
    await reaches(page, 'playing');
  });
}

test('block drop asks before a key or New game takes the win message away', async (t) => {
  const page = await open(t, `<block-drop ${ONE_FROM_LINE} goal="1 line">${PRIZE}</block-drop>`, {
    now: NOW,
  });
  await play(page, 'Space');
  await reaches(page, 'won');
  for (const slip of ['Space', 'Enter', 'KeyR', 'New game']) {
    await page.clock.runFor(2000);
    await (slip === 'New game' ? button(page, slip).click() : press(page, slip));
    await question(page).getByText('Play again?').waitFor();
    // The same slip again is answered with Cancel.
    await press(page, 'Space');
    await question(page).waitFor({ state: 'detached' });
    assert.ok(await page.getByText('RIDE10').isVisible(), slip);
  }
  await page.clock.runFor(2000);
  await press(page, 'Space');
  await button(question(page), 'New game').click();
  await reaches(page, 'playing');
  await press(page, 'Space');
  await page.clock.runFor(2000);
  await button(page, 'Play again').click();
  await reaches(page, 'playing');
});

test('the puzzle’s buttons ask too, all but the result’s own', async (t) => {
  const page = await puzzle(t, `${TWO_FROM_WON} controls="+new"`);
  await play(page, 'ArrowLeft', 'ArrowLeft');
  await button(page, 'Close').click();
  for (const name of ['New game', 'Restart']) {
    await button(page, name).click();
    await button(question(page), 'Cancel').click();
  }
  await button(page, 'Show the result').click();
  await button(page, 'Play again').click();
  await reaches(page, 'ready');
});

test('Solve uses the one try of a daily game with a limit, after a question', async (t) => {
  const page = await puzzle(
    t,
    `${TWO_FROM_WON} daily time-zone="UTC" persist limit="9 moves" controls="+solve"`,
  );
  await page.clock.resume();
  await button(page, 'Solve').click();
  await question(page).getByText('It counts as your one try').waitFor();
  await button(question(page), 'Solve').click();
  await reaches(page, 'won');
  await page.reload();
  await page.evaluate(() => window.game.restart());
  await play(page, 'ArrowLeft', 'ArrowLeft');
  assert.match(await panel(page).innerText(), /Practice/);
  const { played, won, streak, days } = await recordsOf(page);
  assert.deepEqual([played, won, streak, days], [1, 0, 0, { '2031-04-09': 'lost' }]);
});
