// The puzzle's `level`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Browser, PUZZLE, slide, win } from './support.js';

const pictures = ['a.jpg', 'b.jpg', 'c.jpg', 'd.jpg'];
const SAVED = { ...PUZZLE, pictures };
const UNSAVED = { ...SAVED, persist: undefined };

/** The picture's number, and the moves made in it. */
const standing = ({ state }) => [state.picture + 1, state.moves];

function goOn(tab, count = 1) {
  for (let step = 0; step < count; step++) {
    if (tab.game.options.cover) tab.start('player');
    slide(tab, 'left left');
    tab.newGame('player');
  }
}

test('a gallery starts at its level, goes on from there, and after the last comes the first', () => {
  const browser = new Browser();
  const tab = browser.open({ ...UNSAVED, level: 3 });
  assert.deepEqual([standing(tab), tab.records.played, browser.events], [[3, 0], 0, []]);
  goOn(tab);
  assert.deepEqual(standing(tab), [4, 0]);
  goOn(tab);
  assert.deepEqual(standing(tab), [1, 0]);
});

test('it is read as people type it, and one beyond the gallery is its last picture', () => {
  const browser = new Browser();
  const pictureAt = (level) => standing(browser.open({ ...UNSAVED, level }))[0];
  assert.deepEqual([' 2 ', '“2”', '２', '', null, 9].map(pictureAt), [2, 2, 2, 1, 1, 4]);
  assert.deepEqual(browser.problems, []);
  assert.deepEqual([0, 'hard'].map(pictureAt), [1, 1]);
  assert.match(browser.problems[1].message, /level="hard": use a whole number from 1/);
});

test('the level has the deal, cover and limit that it has for a player who gets there', () => {
  const browser = new Browser();
  const own = pictures.with(1, { src: 'b.jpg', size: 4, scramble: 5, limit: '9 seconds' });
  const options = { pictures: own, size: 3, scramble: 1, seed: 'a', cover: true };
  const walker = browser.open(options);
  walker.start('player');
  walker.act('player', (game) => game.slide(game.board.tiles.at(-1)));
  walker.newGame('player');
  const tab = browser.open({ ...options, level: 2 });
  assert.deepEqual(tab.state, walker.state);
  assert.deepEqual([tab.state.options.limit, tab.isPlayable], ['9 seconds', false]);
});

for (const [name, options] of Object.entries({
  'without pictures': PUZZLE,
  'with one picture': { ...PUZZLE, pictures: ['a.jpg'] },
  'in a daily game': { ...SAVED, daily: true },
  'on a past day': { ...SAVED, date: '2031-04-01' },
})) {
  test(`it does nothing ${name}`, () => {
    const browser = new Browser();
    const tab = browser.open(options);
    slide(tab, 'left');
    const [picture] = standing(tab);
    tab.set({ level: 3 });
    assert.deepEqual(standing(tab), [picture, 1]);
    assert.deepEqual(standing(browser.reload(tab, { ...options, level: 2 })), [picture, 1]);
  });
}

test('a player who has got as far keeps their game, and one who has not is moved on', () => {
  const browser = new Browser();
  let tab = browser.open({ ...SAVED, cover: true });
  goOn(tab, 2);
  tab.start('player');
  slide(tab, 'left');
  for (const [level, expected] of [
    [2, [3, 1]],
    [3, [3, 1]],
    [4, [4, 0]],
    [undefined, [3, 1]],
  ]) {
    tab = browser.reload(tab, { ...SAVED, cover: true, level });
    assert.deepEqual(standing(tab), expected);
  }
});

test('a player who has gone round keeps their game, but not in another gallery', () => {
  const browser = new Browser();
  let tab = browser.open({ ...SAVED, level: 3 });
  goOn(tab, 2);
  slide(tab, 'left');
  tab = browser.reload(tab, { ...SAVED, level: 3 });
  assert.deepEqual(standing(tab), [1, 1]);
  tab = browser.reload(tab, { ...SAVED, level: 3, pictures: ['x.jpg', 'y.jpg', 'z.jpg'] });
  assert.deepEqual(standing(tab), [3, 0]);
});

test('a level that the player only looked at is not kept', () => {
  const browser = new Browser();
  const tab = browser.reload(browser.open({ ...SAVED, level: 4 }), { ...SAVED, level: 2 });
  assert.deepEqual(standing(tab), [2, 0]);
  tab.set({ level: undefined });
  assert.deepEqual(standing(tab), [1, 0]);
});

test('a script may set the pictures, the level and the store in any order, or at once', () => {
  const [p, l, s] = [{ pictures }, { level: 3 }, { persist: 'ours' }];
  const orders = [
    [p, l, s],
    [p, s, l],
    [l, p, s],
    [l, s, p],
    [s, p, l],
    [s, l, p],
    [p, { ...l, ...s }],
    [{ ...p, ...l, ...s }],
  ];
  for (const steps of orders) {
    const browser = new Browser();
    const visit = () => {
      const tab = browser.open({ board: PUZZLE.board });
      steps.forEach(tab.set);
      return tab;
    };
    const first = visit();
    assert.deepEqual(standing(first), [3, 0], JSON.stringify(steps));
    goOn(first);
    slide(first, 'left');
    first.setInView(false);
    assert.deepEqual(standing(visit()), [4, 1], JSON.stringify(steps));
  }
});

test('without a store a new level moves the player either way, unless they are there', () => {
  const tab = new Browser().open(UNSAVED);
  goOn(tab, 2);
  slide(tab, 'left');
  tab.set({ level: 3 });
  assert.deepEqual(standing(tab), [3, 1]);
  tab.set({ level: 2 });
  assert.deepEqual(standing(tab), [2, 0]);
});

test('a host that sets the level for a new game gets that level', () => {
  const tab = new Browser().open(UNSAVED);
  win(tab);
  tab.askHostForGame();
  tab.set({ level: 4 });
  assert.deepEqual(standing(tab), [4, 0]);
  win(tab);
  tab.draw = () => tab.newGame('host');
  tab.set({ level: 2 });
  assert.deepEqual(standing(tab), [2, 0]);
});
