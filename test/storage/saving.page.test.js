import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SlideGame } from 'tileplay/engine';
import {
  board,
  button,
  eventually,
  heard,
  htmlPage,
  ONE_FROM_LINE,
  open,
  press,
  reaches,
  site,
  stateOf,
  TWO_FROM_WON,
} from '../support/page.js';

const PUZZLE = `<slide-puzzle ${TWO_FROM_WON} persist></slide-puzzle>`;
const DROP = `<block-drop ${ONE_FROM_LINE} goal="1 line" persist></block-drop>`;
const WIN = ['ArrowLeft', 'ArrowLeft'];
site.pages['/empty.html'] = '';

const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const bests = (page) => page.evaluate(() => Object.values(window.game.records.best));
const errors = async (page) => (await heard(page, 'game-error')).map(({ code }) => code);

async function play(page, ...keys) {
  await board(page).first().focus();
  await press(page, ...keys);
}

async function newTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

/** Leaves the page, changes each stored text, and comes back. */
async function editStorage(page, edit) {
  const url = page.url();
  await page.goto(`${site.origin}/empty.html`);
  const edited = Object.fromEntries(
    Object.entries(await stored(page)).map(([key, text]) => [key, edit(text)]),
  );
  await page.evaluate((edited) => void Object.assign(localStorage, edited), edited);
  await page.goto(url);
}

test('a tab that is closed right after a move loses nothing', async (t) => {
  const page = await open(t, `<slide-puzzle persist></slide-puzzle>${DROP}`);
  await play(page, 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown');
  const { tiles, moves } = await stateOf(page);
  const tab = await page.context().newPage();
  const url = page.url();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  await eventually(async () => {
    await tab.goto(url);
    const state = await stateOf(tab);
    assert.deepEqual([state.tiles, state.moves], [tiles, moves]);
  }, 10_000);
});

test("two tabs keep each other's records", async (t) => {
  const first = await open(t, PUZZLE);
  const second = await newTab(first);
  const holds = (tab, expected) =>
    eventually(async () => assert.deepEqual((await bests(tab)).map(({ moves }) => moves).sort(), expected));
  await play(first, ...WIN);
  await holds(second, [2]);
  await play(second, 'ArrowDown', 'ArrowUp', ...WIN);
  await second.evaluate(() => (window.game.board = '1 2 3 4/5 6 7 8/9 10 0 11'));
  await play(second, 'ArrowLeft');
  await holds(first, [1, 2]);
  await button(first, 'Play again').click();
  await play(first, 'ArrowDown', 'ArrowUp', ...WIN);
  for (const tab of [first, second]) {
    await tab.reload();
    await holds(tab, [1, 2]);
  }
});

async function assertPlaysUnsaved(frame, keyboardOwner) {
  await board(frame).first().focus();
  await press(keyboardOwner, ...WIN);
  await frame.locator('slide-puzzle').getByRole('alert').filter({ hasText: /saved/ }).waitFor();
  await button(frame, 'Start').click();
  await press(keyboardOwner, 'Space');
  assert.equal((await heard(frame, 'win')).length, 2);
  assert.deepEqual(await errors(frame), ['storage', 'storage']);
  assert.equal((await bests(frame)).length, 1);
  await frame.evaluate(() => window.game.clearSaved());
}

test('both games play on in a sandboxed frame, where naming the storage throws', async (t) => {
  site.pages['/framed.html'] = htmlPage(PUZZLE + DROP);
  const page = await open(
    t,
    '<iframe sandbox="allow-scripts" src="/framed.html" width="600" height="1100"></iframe>',
    { viewport: { width: 700, height: 1200 } },
  );
  const [, frame] = page.frames();
  await assert.rejects(
    frame.evaluate(() => localStorage),
    /sandboxed/,
  );
  await assertPlaysUnsaved(frame, page);
});

test('both games play on when the storage is full, and save again once there is room', async (t) => {
  const fill = `<script>
    for (let size = 1 << 22, key = 0; size; ) try { localStorage[key++] = 'x'.repeat(size); } catch { size >>= 1; }
  </script>`;
  const page = await open(t, fill + PUZZLE + DROP);
  await assertPlaysUnsaved(page, page);
  await page.evaluate(() => localStorage.clear());
  await button(page, 'Play again').first().click();
  await play(page, 'ArrowLeft');
  await page.reload();
  assert.equal((await stateOf(page)).moves, 1);
});

test("a game whose log outgrows the limit plays on, says that it can't be resumed, and keeps its record", async (t) => {
  const page = await open(t, PUZZLE.replace('persist', 'seed="long" persist'), { now: 1 });
  const long = new SlideGame((await stateOf(page)).options);
  const shuffle = (times) => Array.from({ length: times }, () => [long.slide('down'), long.slide('up')]);
  while (long.replay.length < 990_000) shuffle(1000);
  while (long.replay.length < 999_990) shuffle(1);
  await play(page, 'ArrowDown');
  const short = await page.evaluate(() => window.game.replay);
  await editStorage(page, (text) => text.replace(short, long.replay));
  assert.equal((await stateOf(page)).moves, long.state.moves);

  await play(page, ...Array(4).fill(['ArrowDown', 'ArrowUp']).flat());
  await page.clock.runFor(10_000);
  await page
    .getByRole('alert')
    .filter({ hasText: /too long/ })
    .waitFor();
  await play(page, ...WIN);
  await reaches(page, 'won');
  assert.deepEqual(await errors(page), ['storage']);
  await page.reload();
  assert.deepEqual(
    (await bests(page)).map(({ moves }) => moves),
    [long.state.moves + 10],
  );
  assert.deepEqual([(await stateOf(page)).status, await errors(page)], ['ready', []]);
});

test('a restart is saved, even as the first thing after a reload', async (t) => {
  const page = await open(t, PUZZLE);
  await play(page, 'ArrowLeft');
  await page.reload();
  await button(page, 'Restart').click();
  await page.reload();
  assert.equal((await stateOf(page)).moves, 0);
});

test("the player's stored choices give way once the host hides their controls", async (t) => {
  const page = await open(t, PUZZLE);
  await button(page, 'Settings').click();
  await page.getByLabel('Slide whole lines').check();
  await page.reload();
  const slidesLine = (controls) =>
    page.evaluate((controls) => Object.assign(window.game, { controls }).slide(8), controls);
  assert.deepEqual([await slidesLine('-settings'), await slidesLine(null)], [false, true]);
});

test('a game keeps its name while a single-page app changes the path', async (t) => {
  const page = await open(t, PUZZLE);
  await play(page, 'ArrowLeft');
  await page.evaluate(() => {
    history.pushState(null, '', '/elsewhere');
    window.game.theme = 'dark';
  });
  await play(page, 'ArrowLeft');
  await reaches(page, 'won');
  assert.deepEqual(
    Object.keys(await stored(page)).filter((key) => !key.endsWith(':/page.html')),
    [],
  );
});

test('a slower race is no new best, whatever it scores', async (t) => {
  const race =
    '<block-drop rules="modern" size="6x10" goal="1 line" board="#....#" pieces="I" gravity="off" persist></block-drop>';
  const page = await open(t, race, { now: new Date('2031-04-09T12:00:00Z') });
  await play(page, 'Enter', 'ArrowDown', 'ArrowDown', 'Space');
  const first = await stateOf(page);
  await page.evaluate(() => window.game.start());
  await page.clock.runFor(1100);
  await press(page, 'Space');
  assert.ok((await stateOf(page)).score > first.score);
  assert.match(await page.locator('[part=panel]').innerText(), /Best time 0:00/);
});
