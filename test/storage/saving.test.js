import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BLOCK_DROP, Browser, PUZZLE, slide, win } from '../session/support.js';

const DROP = { size: '10x20', seed: 'a', rules: 'modern', persist: 'ours' };

test('a stale tab leaves the newer game alone, and takes it up when it is shown', async () => {
  const browser = new Browser();
  const first = browser.open();
  slide(first, 'down');
  const second = browser.open();
  slide(second, 'left up');
  second.setInView(false);
  await browser.wait(3000);
  first.setInView(false);
  assert.equal(browser.open().state.moves, 3);
  first.setInView(true);
  assert.deepEqual(first.state.tiles, second.state.tiles);
});

for (const [what, isInView] of [
  ['shown', true],
  ['closed', false],
]) {
  test(`a tab that is ${what} before a newer game has reached it writes nothing over that game`, async () => {
    const browser = new Browser();
    const first = browser.open();
    slide(first, 'down');
    await browser.wait(500);
    first.setInView(false);
    const second = browser.open();
    slide(second, 'down left');
    browser.laggingItems = new Map(browser.items);
    second.setInView(false);
    first.setInView(isInView);
    browser.laggingItems = undefined;
    assert.deepEqual(browser.open().state.tiles, second.state.tiles);
    first.storageChanged();
    assert.equal(first.state.moves, isInView ? 3 : 1);
  });
}

test('a block drop in play is not replaced under the player', () => {
  const browser = new Browser();
  const [first, second] = [browser.open(DROP, BLOCK_DROP), browser.open(DROP, BLOCK_DROP)];
  first.start('player');
  first.act('player', (game) => game.act('drop'));
  second.newGame('player');
  first.storageChanged();
  assert.deepEqual([first.status, first.state.locked], ['playing', 1]);
});

test('the time spent thinking over a resumed puzzle counts', async () => {
  const browser = new Browser();
  let tab = browser.open();
  slide(tab, 'down');
  tab = browser.reload(tab);
  await browser.wait(20_000);
  assert.equal(browser.reload(tab).state.elapsed, 20_000);
});

test('a paused puzzle comes back paused', async () => {
  const browser = new Browser();
  const tab = browser.open();
  slide(tab, 'down');
  tab.pause('player');
  await browser.wait(1000);
  const { status, elapsed } = browser.reload(tab).state;
  assert.deepEqual([status, elapsed], ['paused', 0]);
});

test('a record that is set while storage is full holds, and is written once there is room', () => {
  const browser = new Browser();
  const tab = browser.open();
  win(tab, 2);
  browser.isFull = true;
  win(tab);
  const { records } = tab;
  assert.deepEqual([Object.values(records.best)[0].moves, records.won], [2, 2]);
  browser.isFull = false;
  assert.deepEqual(browser.reload(tab).records, records);
});

for (const data of [
  { best: 5, streak: 1, date: '2031-01-01' },
  { best: { '4x4': 5 }, streak: 1, date: '2031-01-01' },
  { best: {}, streak: '1', date: '2031-01-01' },
  { best: {}, streak: 1, date: '2031-01-01', days: [] },
  { best: {}, streak: 1, date: '2031-01-01', played: null },
]) {
  test(`records of the shape ${JSON.stringify(data)} swallow no win, and the player is told`, () => {
    const browser = new Browser();
    browser.items.set('tileplay:slide-puzzle:records:ours', JSON.stringify({ version: 1, data }));
    const tab = browser.open();
    const heard = [];
    tab.happenings.listen((happenings) => heard.push(...happenings.map(({ type }) => type)));
    win(tab);
    assert.ok(heard.includes('win'));
    assert.deepEqual([tab.records.won, browser.problems.map(({ notice }) => notice)], [1, ['notSaved']]);
  });
}

test("what a script sets as the page loads leaves the player's stored choice standing", () => {
  const browser = new Browser();
  let tab = browser.open(DROP, BLOCK_DROP);
  tab.set({ das: 100 });
  tab.choose({ das: 50 });
  tab = browser.reload(tab, DROP, BLOCK_DROP);
  tab.set({ das: 100, arr: 10 });
  assert.deepEqual([tab.values.das, tab.values.arr], [50, 10]);
  tab.isSettingUp = false;
  tab.set({ das: 200 });
  assert.equal(tab.values.das, 200);
});

test('forgetting brings back the default rules of a game that has not begun', () => {
  const browser = new Browser();
  const tab = browser.open(DROP, BLOCK_DROP);
  tab.choose({ gravity: false });
  tab.newGame('player');
  tab.forget();
  assert.equal(tab.state.options.gravity, true);
  tab.setInView(false);
  assert.equal(browser.items.size, 0);
});

test('an endless game that is quit counts toward the records', () => {
  const tab = new Browser().open(DROP, BLOCK_DROP);
  tab.start('player');
  tab.act('player', (game) => game.act('drop'));
  const { score } = tab.state;
  tab.newGame('player');
  assert.ok(score > 0);
  assert.deepEqual(Object.values(tab.records.best), [{ score, lines: 0 }]);
});

test("an older release's save is matched by what its options mean", () => {
  const resumes = (setup) => {
    const browser = new Browser();
    const tab = browser.open({ size: 3, seed: 'a' });
    slide(tab, 'down up left right');
    const data = { setup: JSON.stringify(setup), status: 'playing', replay: tab.replay };
    browser.items.set('tileplay:slide-puzzle:game:ours', JSON.stringify({ version: 1, data }));
    return browser.open({ size: '3×3', seed: 'a', persist: 'ours' }).state.moves > 0;
  };
  assert.ok(resumes({ seed: 'a', size: '3' }));
  assert.ok(resumes({ daily: false, size: '3x3', seed: 'a' }));
  assert.ok(!resumes({ size: '3x3', seed: 'b' }));
  assert.ok(!resumes({ size: '3x3', seed: 'a', ofALaterRelease: 1 }));
});

test('a result by the solver counts for nothing', () => {
  const tab = new Browser().open({ ...PUZZLE, daily: true });
  slide(tab, 'left left', 'machine');
  assert.equal(tab.status, 'won');
  assert.deepEqual(tab.records, {
    best: {},
    streak: 0,
    longestStreak: 0,
    played: 0,
    won: 0,
    days: { '2031-04-09': 'begun' },
  });
});

test('a stored choice that this release refuses costs the player no other', () => {
  const browser = new Browser();
  const data = { sound: true, das: 90, keys: { left: ['KeyJ'], hold: ['ControlLeft'] } };
  browser.items.set('tileplay:block-drop:settings:ours', JSON.stringify({ version: 1, data }));
  browser.open(DROP, BLOCK_DROP).choose({ arr: 5 });
  const { sound, das, arr, keys } = browser.open(DROP, BLOCK_DROP).values;
  assert.deepEqual([sound, das, arr, keys.left, browser.problems], [true, 90, 5, ['KeyJ'], []]);
});

function dropOnePiece(tab) {
  tab.start('player');
  tab.act('player', (game) => game.act('drop'));
  return tab.state.score;
}

test("a game that the player gives up counts, also when the host's new seed deals the next", () => {
  const browser = new Browser();
  const tab = browser.open(DROP, BLOCK_DROP);
  const score = dropOnePiece(tab);
  tab.askHostForGame();
  tab.set({ seed: 'b' });
  assert.deepEqual(Object.values(tab.records.best), [{ score, lines: 0 }]);
  dropOnePiece(tab);
  tab.set({ seed: 'c' });
  assert.equal(tab.records.played, 1, "a change that is only the host's ends no attempt");
});

test("an endless daily game that is given up with a score is the day's result", () => {
  const tab = new Browser().open({ ...DROP, daily: true }, BLOCK_DROP);
  dropOnePiece(tab);
  tab.newGame('player');
  assert.deepEqual([tab.records.played, tab.records.streak, tab.standing.isPractice], [1, 1, true]);
  while (tab.status !== 'over') dropOnePiece(tab);
  assert.deepEqual([tab.records.played, tab.standing.isPractice], [1, true]);
});

for (const persist of ['ours', undefined]) {
  test(`a gallery goes on when the host's new seed deals the next picture (persist: ${persist})`, () => {
    const tab = new Browser().open({ pictures: 'a.png b.png c.png', persist });
    tab.askHostForGame(1);
    tab.set({ seed: 'b' });
    assert.equal(tab.state.picture, 1);
    tab.askHostForGame();
    tab.set({ seed: 'c' });
    assert.equal(tab.state.picture, 1);
  });
}

test('under one seed each level has its own board, and the first is that of the seed', () => {
  const browser = new Browser();
  const seed = 'a'.repeat(200);
  const tab = browser.open({ pictures: 'a.png b.png c.png', seed });
  const boards = [0, 1, 2].map((level) => (tab.newGame('player', level), String(tab.state.tiles)));
  assert.equal(new Set(boards).size, 3);
  assert.equal(boards[0], String(browser.open({ seed }).state.tiles));
});
