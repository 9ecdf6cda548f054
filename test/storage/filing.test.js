// Each game is filed by what it is, and a day or a place is never taken back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SlideGame } from 'tileplay/engine';
import { BLOCK_DROP, Browser, DAILY, DAY, PUZZLE, slide, win } from '../session/support.js';

const LIMITED = { ...DAILY, limit: '9 moves' };
const GALLERY = { ...PUZZLE, pictures: 'a.png b.png c.png d.png e.png' };
/** Another device, as far as storage goes. */
const elsewhere = (options) => ({ ...options, persist: 'elsewhere' });
const send = (from, to) => assert.equal(to.importSaved(from.exportSaved()), true);
const keep = (browser, section, name, data) =>
  browser.items.set(`tileplay:slide-puzzle:${section}:${name}`, JSON.stringify({ version: 1, data }));

/** Opens games that stand on one page, each with a bare `persist`. */
function openPage(browser, ...games) {
  for (const tab of browser.page.splice(0)) tab.setInView(false);
  for (const options of games) browser.page.push(browser.open({ ...options, persist: true }));
  return browser.page;
}

/** As the second release saved it. */
function oldGame(seed, ways, more) {
  const game = new SlideGame({ board: PUZZLE.board, seed });
  for (const way of ways.split(' ')) game.slide(way);
  const setup = JSON.stringify({ board: PUZZLE.board, daily: seed.length === 10 });
  return { setup, status: game.status, replay: game.replay, stamp: 'a', ...more };
}

for (const playsOn of [true, false]) {
  test(`a new game that the host cancelled gives up no day when the date changes (plays on: ${playsOn})`, () => {
    const tab = new Browser().open({ ...LIMITED, date: '2031-04-01' });
    slide(tab, 'down');
    tab.set({ date: '2031-04-02' });
    slide(tab, 'down up');
    tab.askHostForGame();
    if (playsOn) slide(tab, 'down');
    const movesOn = (date) => (tab.set({ date }), tab.state.moves);
    assert.deepEqual([movesOn('2031-04-01'), movesOn('2031-04-02')], [1, playsOn ? 3 : 2]);
    assert.deepEqual(Object.values(tab.records.days), ['begun', 'begun']);
  });
}

test("today's game leaves an earlier day as it was, and stays after a reload", () => {
  const browser = new Browser();
  let tab = browser.open(LIMITED);
  slide(tab, 'down');
  browser.now += 3 * DAY;
  tab = browser.reload(tab, LIMITED);
  assert.equal(tab.state.date, '2031-04-09');
  tab.newGame('player');
  tab = browser.reload(tab, LIMITED);
  assert.deepEqual([tab.state.date, tab.records.days], ['2031-04-12', { '2031-04-09': 'begun' }]);
  tab.set({ date: '2031-04-09' });
  assert.equal(tab.state.moves, 1);
});

test('the time limit of an earlier day waits for the player', async () => {
  const browser = new Browser();
  const options = { ...DAILY, limit: '9 seconds' };
  let tab = browser.open(options);
  slide(tab, 'left');
  tab.setInView(false);
  browser.now += DAY;
  tab = browser.open(options);
  await browser.wait(20_000);
  assert.deepEqual([tab.status, tab.records.days], ['paused', { '2031-04-09': 'begun' }]);
  tab.resume('player');
  await browser.wait(1000);
  slide(tab, 'left');
  assert.deepEqual([tab.state.elapsed, tab.records.days], [1000, { '2031-04-09': 'won' }]);
});

test("a day's clock stands while another day is open", async () => {
  const browser = new Browser();
  const tab = browser.open({ ...DAILY, limit: '9 seconds', date: '2031-04-01' });
  slide(tab, 'down');
  await browser.wait(1000);
  tab.set({ date: '2031-04-02' });
  await browser.wait(20_000);
  tab.set({ date: '2031-04-01' });
  assert.deepEqual([tab.status, tab.state.elapsed], ['playing', 1000]);
});

for (const ways of ['left', 'left left']) {
  test(`taking the date away opens today's game, after "${ways}" in yesterday's`, () => {
    const browser = new Browser();
    const tab = browser.open(DAILY);
    slide(tab, ways);
    browser.now += DAY;
    tab.set({ date: '2031-04-09' });
    tab.set({ date: undefined });
    tab.storageChanged();
    assert.equal(tab.state.date, '2031-04-10');
  });
}

test('other pictures start at the first, also when a script sets them late', () => {
  const browser = new Browser();
  const visit = (pictures) => {
    const tab = browser.open(PUZZLE);
    tab.set({ pictures });
    return tab;
  };
  const tab = visit('a.png b.png');
  win(tab);
  win(tab);
  const standing = ({ state }) => [state.picture, state.status];
  assert.deepEqual(standing(visit('c.png d.png')), [0, 'ready']);
  assert.deepEqual(standing(visit('a.png b.png')), [1, 'won']);
});

test('two daily games on one page each have their own game and days', () => {
  const browser = new Browser();
  const games = [DAILY, { daily: true, timeZone: 'UTC', size: 4 }];
  let [small, large] = openPage(browser, ...games);
  slide(large, 'down up left right');
  const { moves } = large.state;
  win(small);
  [small, large] = openPage(browser, ...games);
  assert.deepEqual([small.status, small.records.days], ['won', { '2031-04-09': 'won' }]);
  assert.deepEqual([large.records.streak, large.records.days], [0, { '2031-04-09': 'begun' }]);
  assert.deepEqual([large.state.moves, large.standing.isPractice], [moves, false]);
});

test('two games on one page that differ only by their picture do not share a board', () => {
  const browser = new Browser();
  const games = ['a.png', 'b.png'].map((src) => ({ ...PUZZLE, src }));
  openPage(browser, ...games).forEach((tab, index) => slide(tab, ['down', 'left right'][index]));
  assert.deepEqual(
    openPage(browser, ...games).map(({ state }) => state.moves),
    [1, 2],
  );
});

test('a game stays on its board when an earlier one leaves the page', () => {
  const browser = new Browser();
  const [first, second] = openPage(browser, ...['a.png', 'b.png'].map((src) => ({ ...PUZZLE, src })));
  win(first);
  slide(second, 'down');
  browser.page.shift();
  second.set({ alt: 'A pond' });
  assert.deepEqual([second.status, second.state.moves], ['playing', 1]);
});

test('two galleries on one page each have their own place', () => {
  const browser = new Browser();
  const games = [GALLERY, { ...GALLERY, limit: '9 moves' }];
  const [first] = openPage(browser, ...games);
  win(first);
  first.newGame('player');
  assert.deepEqual(
    openPage(browser, ...games).map(({ state }) => state.picture),
    [1, 0],
  );
});

test("the streak outlasts a change of a page's options", () => {
  const browser = new Browser();
  for (const limit of ['8 moves', '9 moves', '8 moves']) {
    browser.now += DAY;
    win(openPage(browser, { ...DAILY, limit })[0]);
  }
  assert.equal(browser.page[0].records.streak, 3);
});

test('games with different options under one name do not erase each other', () => {
  const browser = new Browser();
  const hard = { ...PUZZLE, limit: '20 moves' };
  let tab = browser.open();
  slide(tab, 'down up down');
  tab = browser.reload(tab, hard);
  slide(tab, 'left');
  assert.deepEqual([browser.reload(tab).state.moves, browser.open(hard).state.moves], [3, 1]);
});

test('what pages shared under an older release reaches each, also after the first has played on', () => {
  const browser = new Browser();
  keep(browser, 'game', '/q', oldGame('a', 'down'));
  keep(browser, 'records', '/q', { best: {}, streak: 4, date: '2031-04-08' });
  const visit = (address) => ((browser.address = address), openPage(browser, PUZZLE)[0]);
  slide(visit('/q'), 'left');
  const { state, records } = visit('/q?p=1');
  assert.deepEqual([state.moves, records.longestStreak, visit('/q').state.moves], [1, 4, 2]);
  browser.page[0].forget();
  assert.equal(visit('/q?p=2').state.moves, 0);
});

test("a day that was played on in an older release's tab is merged in", () => {
  const browser = new Browser();
  keep(browser, 'game', 'ours', oldGame('2031-04-09', 'down'));
  const tab = browser.open(DAILY);
  keep(browser, 'game', 'ours', oldGame('2031-04-09', 'down up left left'));
  keep(browser, 'records', 'ours', { best: {}, streak: 1, date: '2031-04-09' });
  const { state, records } = browser.reload(tab, DAILY);
  assert.deepEqual([state.moves, state.status, records.streak], [4, 'won', 1]);
});

for (const [level, way] of [[0], [2], [2, 'up']]) {
  test(`an older release's level ${level} is found, when a script sets the pictures late (move: ${way})`, async () => {
    const browser = new Browser();
    keep(browser, 'game', 'ours', oldGame('a', 'down', { level }));
    const tab = browser.open(PUZZLE);
    await browser.wait(1500);
    assert.equal(tab.state.elapsed, 1500);
    if (way) slide(tab, way);
    tab.set(GALLERY);
    assert.deepEqual([tab.state.picture, tab.state.moves], [level, way ? 2 : 1]);
  });
}

test("an older release's damaged game costs only itself", () => {
  const browser = new Browser();
  for (const section of ['game', 'day-2031-04-09'])
    keep(browser, section, 'ours', oldGame('2031-04-09', 'down', { date: '2031-04-09', replay: '1s' }));
  keep(browser, 'records', 'ours', { best: {}, streak: 1, date: '2031-04-08' });
  const tab = browser.open(DAILY);
  win(tab);
  assert.deepEqual([tab.records.streak, browser.problems.length], [2, 1]);
});

test('old data stays where it is while storage has no room for the new', () => {
  const browser = new Browser();
  keep(browser, 'game', 'ours', oldGame('a', 'down'));
  browser.isFull = true;
  assert.equal(browser.open().state.moves, 1);
  browser.isFull = false;
  assert.equal(browser.open().state.moves, 1);
});

test("a move in an earlier picture does not take a gallery's place back", async () => {
  const browser = new Browser();
  const [a, b] = [browser.open(GALLERY), browser.open(elsewhere(GALLERY))];
  slide(b, 'down');
  for (let picture = 0; picture < 4; picture++) win(a);
  slide(b, 'up');
  send(a, b);
  send(b, a);
  assert.deepEqual([a.state.picture, b.state.picture], [3, 0], 'the game in hand stays for now');
  await browser.wait(10_250);
  assert.deepEqual([a.state.picture, b.state.picture], [3, 3]);
});

test("a device that only lies open runs no limit's clock, also after a reload", async () => {
  const browser = new Browser();
  const page = { ...DAILY, cover: true, limit: '5 seconds' };
  const a = browser.open(page);
  let b = browser.open(elsewhere(page));
  a.start('player');
  send(a, b);
  b = browser.reload(b, elsewhere(page));
  slide(a, 'left left');
  await browser.wait(6000);
  assert.equal(b.status, 'paused');
  send(b, a);
  send(a, b);
  assert.deepEqual([a.records.streak, b.status, browser.heard('game-over')], [1, 'won', []]);
});

test('an import that brings a picked size also brings the game that was played in it', () => {
  const browser = new Browser();
  const [a, b] = [browser.open({ persist: 'ours' }), browser.open(elsewhere({}))];
  a.choose({ size: '3x3' });
  a.newGame('player');
  slide(a, 'down up left right');
  send(a, b);
  assert.equal(b.replay, a.replay);
});

test('a game that stays open, even in hand, gives way to its continuation', () => {
  const browser = new Browser();
  const [a, b] = [browser.open(), browser.open(elsewhere(PUZZLE))];
  slide(a, 'down up down');
  send(a, b);
  slide(b, 'up down up down up down');
  send(b, a);
  assert.deepEqual([a.state.moves, browser.reload(a).state.moves], [9, 9]);
});

for (const order of [
  ['lose', 'win'],
  ['win', 'lose'],
]) {
  test(`a day's outcome and its result are one game, after ${order.join(' and ')} on two devices`, () => {
    const browser = new Browser();
    const page = { ...DAILY, limit: '2 moves' };
    const tabs = [browser.open(page), browser.open(elsewhere(page))];
    order.forEach((how, index) => {
      browser.now += 1000;
      slide(tabs[index], how === 'win' ? 'left left' : 'down up');
    });
    send(...tabs);
    send(...tabs.toReversed());
    for (const tab of tabs) {
      assert.deepEqual(
        [tab.status, tab.records.days, tab.hasDayResult],
        ['won', { '2031-04-09': 'won' }, false],
      );
      tab.newGame('player');
      tab.showDayResult();
      assert.equal(tab.status, 'won');
    }
  });
}

function playDays(browser, count) {
  const tab = browser.open(DAILY);
  for (let day = 0; day < count; day++, browser.now += DAY) win(tab);
  return tab;
}

test('a game that is no longer kept is no news', async () => {
  const browser = new Browser();
  const tab = playDays(browser, 100);
  const text = tab.exportSaved();
  win(tab);
  const saves = browser.heard('save').length;
  assert.equal(tab.importSaved(text), true);
  await browser.wait(250);
  assert.equal(browser.heard('save').length, saves);
});

test("a clock that is a year ahead does not open next year's game on another device", () => {
  const browser = new Browser('2032-04-09T12:00Z');
  const ahead = browser.open(elsewhere(DAILY));
  slide(ahead, 'down');
  browser.now -= 366 * DAY;
  const tab = browser.open(DAILY);
  send(ahead, tab);
  assert.deepEqual([tab.state.date, browser.reload(tab, DAILY).state.date], ['2031-04-09', '2031-04-09']);
});

test('with a full store, games that are played under a clock that is a year behind are kept', () => {
  const browser = new Browser();
  let tab = playDays(browser, 100);
  browser.now = Date.parse('2030-04-09T12:00Z');
  for (const date of ['2030-04-08', '2030-04-09']) {
    tab.set({ date });
    slide(tab, 'down up');
  }
  for (const date of ['2030-04-08', '2030-04-09']) {
    tab = browser.reload(tab, { ...DAILY, date });
    assert.equal(tab.state.moves, 2);
  }
});

test('a block drop that goes on elsewhere comes back paused, with its later pieces', () => {
  const browser = new Browser();
  const page = { seed: 'a', persist: 'ours' };
  const [a, b] = [browser.open(page, BLOCK_DROP), browser.open(elsewhere(page), BLOCK_DROP)];
  a.start('player');
  a.act('player', (game) => game.act('drop'));
  send(a, b);
  b.resume('player');
  b.act('player', (game) => game.act('drop'));
  send(b, a);
  assert.deepEqual([a.status, a.state.locked], ['paused', 2]);
});
