// What a player has of each day, and of a gallery.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SlideGame } from 'tileplay/engine';
import { Browser, DAILY, DAY, PUZZLE, slide, win } from '../session/support.js';

const on = (date) => ({ ...DAILY, date });
const keep = (browser, section, data, name = 'ours') =>
  browser.items.set(`tileplay:slide-puzzle:${section}:${name}`, JSON.stringify({ version: 1, data }));

function oldSave(seed, ways, isDaily = true) {
  const game = new SlideGame({ board: PUZZLE.board, seed });
  for (const way of ways.split(' ')) game.slide(way);
  return {
    setup: JSON.stringify({ board: PUZZLE.board, daily: isDaily }),
    status: game.state.status,
    replay: game.replay,
  };
}

for (const persist of ['ours', undefined]) {
  test(`the day's result can be had again after practice (persist: ${persist})`, () => {
    const browser = new Browser();
    let tab = browser.open({ ...DAILY, persist });
    win(tab, 2);
    win(tab);
    tab.restart('player', (game) => game.restart());
    if (persist) tab = browser.reload(tab, DAILY);
    assert.equal(tab.hasDayResult, true);
    tab.showDayResult();
    assert.deepEqual(
      [tab.status, tab.state.moves, tab.standing.isPractice, tab.hasDayResult],
      ['won', 6, false, false],
    );
    assert.deepEqual([tab.records.played, browser.heard('win').length], [1, 2]);
  });
}

test('a game that was begun on its day and won on the archive page keeps its result, and its streak', () => {
  const browser = new Browser();
  let tab = browser.open(DAILY);
  slide(tab, 'left');
  browser.now += DAY;
  tab = browser.reload(tab, on('2031-04-09'));
  slide(tab, 'left');
  tab = browser.reload(tab, on('2031-04-09'));
  assert.deepEqual([tab.status, tab.records.streak], ['won', 1]);
  assert.equal(browser.reload(tab, DAILY).state.date, '2031-04-10');
});

test('a game that one tab finishes after midnight shows its result in the other', () => {
  const browser = new Browser();
  const first = browser.open(DAILY);
  slide(first, 'left');
  const second = browser.open(DAILY);
  browser.now += DAY;
  slide(first, 'left');
  second.storageChanged();
  assert.deepEqual([second.status, second.state.date], ['won', '2031-04-09']);
});

test("yesterday's unfinished practice does not come back in place of today's game", () => {
  const browser = new Browser();
  const tab = browser.open(DAILY);
  win(tab);
  tab.newGame('player');
  slide(tab, 'down');
  browser.now += DAY;
  assert.equal(browser.reload(tab, DAILY).state.date, '2031-04-10');
});

test("after a sleep past midnight, the first command finds today's game", () => {
  const browser = new Browser();
  const tab = browser.open(DAILY);
  browser.now += DAY;
  assert.equal(
    tab.act('player', (game) => game.options.seed),
    '2031-04-10',
  );
});

test('each of the last 100 days of an archive is where it was left, and the records know every day', () => {
  const browser = new Browser();
  const dates = [...Array(110).keys()].map((day) =>
    new Date(Date.UTC(2030, 0, day + 1)).toISOString().slice(0, 10),
  );
  const tab = browser.open({ ...on(dates[0]), limit: '3 moves' });
  dates.forEach((date, index) => {
    browser.now += 1000;
    tab.set({ date });
    slide(tab, ['left', 'left left', 'down up down'][index % 3]);
  });
  assert.deepEqual(
    tab.records.days,
    Object.fromEntries(dates.map((date, index) => [date, ['begun', 'won', 'lost'][index % 3]])),
  );
  for (const date of dates.slice(-100)) {
    tab.set({ date });
    assert.equal(tab.state.moves, (dates.indexOf(date) % 3) + 1, date);
  }
  assert.equal([...browser.items.keys()].filter((key) => key.includes(':game-')).length, 100);
});

test('the days that an older release stored are given as far as its data tell', () => {
  const browser = new Browser();
  const days = { '2031-03-01': 0, '2031-03-02': 0, '2031-04-08': 2 };
  keep(browser, 'records', { best: {}, streak: 2, date: '2031-04-08', days, played: 3, won: 2 });
  keep(browser, 'archive', oldSave('2031-03-02', 'left left'));
  keep(browser, 'game', oldSave('2031-04-09', 'left'));
  const tab = browser.open(DAILY);
  assert.deepEqual(tab.records.days, {
    '2031-03-01': 'lost',
    '2031-03-02': 'won',
    '2031-04-07': 'won',
    '2031-04-08': 'won',
    '2031-04-09': 'begun',
  });
  assert.deepEqual([tab.state.moves, browser.open(on('2031-03-02')).status], [1, 'won']);
});

const GALLERY = { ...PUZZLE, pictures: 'a.png b.png' };

function finishGallery(browser) {
  const tab = browser.open(GALLERY);
  win(tab);
  win(tab);
  return tab;
}

for (const [pictures, picture, status] of [
  ['c.png d.png', 0, 'ready'],
  ['a.png b.png c.png', 1, 'won'],
  ['c.png a.png b.png', 2, 'won'],
  ['a.png c.png', 1, 'ready'],
]) {
  test(`after a.png and b.png, the gallery ${pictures} opens ${status} at ${picture}, by a reload or in place`, () => {
    let browser = new Browser();
    const { state } = browser.reload(finishGallery(browser), { ...GALLERY, pictures });
    assert.deepEqual([state.picture, state.status], [picture, status]);
    browser = new Browser();
    const tab = finishGallery(browser);
    tab.set({ pictures });
    assert.deepEqual([tab.state.picture, tab.status], [picture, status]);
  });
}

test('pages that differ by their query have a save each, and what they shared before opens once', () => {
  const browser = new Browser();
  keep(browser, 'game', oldSave('a', 'down', false), '/');
  const visit = (address) => ((browser.address = address), browser.open({ ...PUZZLE, persist: true }));
  const first = visit('/?p=1');
  slide(first, 'left');
  first.setInView(false);
  assert.deepEqual([visit('/?p=2').state.moves, visit('/?p=1').state.moves], [1, 2]);
  visit('/?p=2').forget();
  assert.equal(visit('/?p=2').state.moves, 0);
});

test('without persist, a record is not worked out again from every earlier game', (t) => {
  const tab = new Browser().open({ board: PUZZLE.board });
  const ledger = { name: 'count', isSound: () => true, empty: () => ({ count: 0 }) };
  const add = t.mock.fn((data) => data.count++);
  for (let game = 0; game < 2000; game++) tab.store.update(ledger, add);
  assert.deepEqual([tab.store.view(ledger).count, add.mock.callCount()], [2000, 2000]);
});
