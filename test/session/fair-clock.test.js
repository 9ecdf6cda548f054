// Under a time limit, the clock stands only while the player can't see the board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Playback } from '../../dist/esm/features/replay/playback.js';
import { BLOCK_DROP, Browser, DAILY, PUZZLE, slide, win } from './support.js';

const TIMED = { ...PUZZLE, limit: '15 seconds' };
const DROP = { size: '10x20', seed: 'a', rules: 'modern', persist: 'ours' };
const watch = (tab, replay) => tab.screen.show(new Playback(tab.definition.kind, replay, () => {}));

test('a page that blocks loses the time under a limit, and not without one', async () => {
  const browser = new Browser();
  const [timed, untimed] = [browser.open({ ...TIMED, persist: undefined }), browser.open()];
  const drop = browser.open({ ...DROP, limit: '40 seconds' }, BLOCK_DROP);
  for (const tab of [timed, untimed]) slide(tab, 'down');
  drop.start('player');
  await browser.stall(45_000);
  assert.deepEqual([timed.state.reason, drop.state.reason], ['seconds', 'seconds']);
  assert.deepEqual([untimed.status, untimed.state.elapsed], ['playing', 1000]);
});

test('a replay of the deal in play leaves the clock running, and one of another deal stops it', async () => {
  const browser = new Browser();
  const tab = browser.open(TIMED);
  slide(tab, 'down');
  watch(tab, tab.replay);
  await browser.wait(2000);
  watch(tab, browser.open({ seed: 'other' }).replay);
  await browser.wait(2000);
  assert.equal(tab.state.elapsed, 2000);
});

for (const looksAway of [true, false]) {
  test(`a second window has the time that was spent thinking (the first ${looksAway ? 'lost' : 'kept'} the focus)`, async () => {
    const browser = new Browser();
    const first = browser.open(TIMED);
    slide(first, 'down');
    await browser.wait(11_000);
    if (looksAway) first.interrupt();
    assert.equal(browser.open(TIMED).state.elapsed, 11_000);
  });
}

test('an untimed game is also saved with its time as it loses the focus', async () => {
  const browser = new Browser();
  const first = browser.open();
  slide(first, 'down');
  await browser.wait(11_000);
  first.interrupt();
  assert.equal(browser.open().state.elapsed, 11_000);
});

test('of two visible windows, only the one with the move runs the clock and ends the game', async () => {
  const browser = new Browser();
  const [first, second] = [browser.open(TIMED), browser.open(TIMED)];
  slide(first, 'down');
  second.storageChanged();
  await browser.wait(5000);
  assert.deepEqual([second.status, second.state.elapsed, first.state.elapsed], ['paused', 0, 5000]);
  await browser.wait(11_000);
  second.storageChanged();
  assert.deepEqual([browser.heard('game-over').length, browser.heard('game-over', first).length], [1, 1]);
  assert.deepEqual([second.status, second.records.played], ['over', 1]);
});

test('Resume takes the game over with the time that has passed, and the other window lets go', async () => {
  const browser = new Browser();
  const first = browser.open(TIMED);
  slide(first, 'down');
  const second = browser.open(TIMED);
  await browser.wait(5000);
  second.resume('player');
  assert.deepEqual([second.status, second.state.elapsed, first.state.status], ['playing', 5000, 'paused']);
});

test('a window in which nobody acts leaves the clock standing when the one that ran it closes', async () => {
  const browser = new Browser();
  const first = browser.open(TIMED);
  slide(first, 'down');
  const second = browser.open(TIMED);
  await browser.wait(3000);
  first.setInView(false);
  second.storageChanged();
  await browser.wait(20_000);
  assert.deepEqual([second.status, second.state.elapsed], ['paused', 3000]);
  second.resume('player');
  await browser.wait(2000);
  assert.deepEqual([second.status, second.state.elapsed], ['playing', 5000]);
});

test('a block drop that another window has resumed stops in the first', () => {
  const browser = new Browser();
  const first = browser.open(DROP, BLOCK_DROP);
  first.start('player');
  browser.open(DROP, BLOCK_DROP).resume('player');
  first.storageChanged();
  assert.equal(first.status, 'paused');
});

for (const [how, giveUp] of Object.entries({
  Restart: (tab) => tab.restart('player', (game) => game.restart()),
  'New game': (tab) => tab.newGame('player'),
})) {
  test(`${how} uses the day's attempt where there is a limit, and the session says so first`, () => {
    const browser = new Browser();
    const tab = browser.open({ ...DAILY, limit: '15 seconds' });
    slide(tab, 'down');
    assert.equal(tab.stake, 'day');
    giveUp(tab);
    win(tab);
    assert.deepEqual(
      [tab.standing.isPractice, tab.records.won, tab.records.days],
      [true, 0, { '2031-04-09': 'lost' }],
    );
  });

  test(`${how} leaves the day open where there is no limit`, () => {
    const tab = new Browser().open(DAILY);
    slide(tab, 'down');
    assert.equal(tab.stake, undefined);
    giveUp(tab);
    win(tab);
    assert.equal(tab.records.streak, 1);
  });

  test(`a deal that was just won sets no record when ${how} brings it again, also after a reload`, () => {
    const browser = new Browser();
    const page = { size: 3, scramble: 1, seed: 'a', persist: 'ours' };
    const solve = (tab) => tab.act('player', (game) => game.slide(game.board.tiles.at(-1)));
    let tab = browser.open(page);
    solve(tab);
    const { records } = tab;
    giveUp(tab);
    tab = browser.reload(tab, page);
    solve(tab);
    assert.deepEqual(
      [tab.status, tab.standing, tab.records],
      ['won', { isPractice: true, beaten: [] }, records],
    );
  });
}

test('in a match that the host runs, the clock never stands and only the host gives orders', async () => {
  const browser = new Browser();
  const tab = browser.open({ ...DROP, opponent: 'remote' }, BLOCK_DROP);
  tab.start('player');
  assert.equal(tab.status, 'ready');
  tab.start('host');
  tab.pause('player');
  tab.setInView(false);
  await browser.stall(3000);
  assert.deepEqual([tab.newGame('player'), tab.status, tab.state.elapsed], [false, 'playing', 3000]);
  assert.equal(browser.items.size, 0);
});

test('Solve uses the one try of a daily game with a limit, also if it is stopped', () => {
  for (const ways of ['left', 'left left']) {
    const tab = new Browser().open({ ...DAILY, limit: '9 moves' });
    slide(tab, ways, 'machine');
    slide(tab, 'left');
    tab.restart('player', (game) => game.restart());
    slide(tab, 'left left');
    const { played, won, streak, days } = tab.records;
    assert.deepEqual([played, won, streak, days], [1, 0, 0, { '2031-04-09': 'lost' }]);
  }
});
