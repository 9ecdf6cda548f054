// exportSaved() and importSaved(), between devices.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Attempts } from '../../dist/esm/games/slide/features/speed/attempts.js';
import { BLOCK_DROP, Browser, DAILY, DAY, PUZZLE, slide, win } from '../session/support.js';

const PAGE = { ...DAILY, limit: '6 moves' };
const START = Date.parse('2031-04-01T12:00Z');
const LATER = '2031-04-08T12:00Z';

function openDevice(now = LATER, page = PAGE) {
  const browser = new Browser(now);
  const tab = browser.open(page);
  new Attempts(tab);
  return { browser, tab };
}

const PLAYS = {
  // It starts like no other. A copy that another continues can beat a third that beats the other, and then order counts.
  begin: (tab) => (tab.status === 'ready' || tab.newGame('player'), slide(tab, 'down left')),
  win: (tab) => win(tab),
  winSlowly: (tab) => win(tab, 1),
  lose: (tab) => win(tab, 3),
  choose: (tab) => tab.choose({ sound: !tab.values.sound }),
};

/** What a device exports after visits, each of which is a day, a minute and what the player did. */
function deviceAfter(visits) {
  const browser = new Browser();
  let tab = browser.open(PAGE);
  for (const [day, minute, play] of visits.toSorted(([a, b], [c, d]) => a - c || b - d)) {
    browser.now = START + day * DAY + minute * 60_000;
    tab = browser.reload(tab, { ...PAGE, date: new Date(browser.now).toISOString().slice(0, 10) });
    new Attempts(tab);
    PLAYS[play](tab);
  }
  return { text: tab.exportSaved(), records: tab.records };
}

/** A page that plays another game takes up none of theirs, so it only merges. */
function merge(...texts) {
  const { tab } = openDevice(LATER, { persist: 'ours', size: 5, timeZone: 'UTC' });
  for (const text of texts) assert.equal(tab.importSaved(text), true);
  return { text: tab.exportSaved(), records: tab.records };
}

const visit = fc.tuple(fc.nat(7), fc.nat(3), fc.constantFrom(...Object.keys(PLAYS)));
const device = fc.array(visit, { maxLength: 8 });
const holds = (check) =>
  fc.assert(
    fc.property(device, device, device, (...all) => check(all.map(deviceAfter))),
    { seed: 2031, numRuns: 60 },
  );
const sectionsOf = ({ text }) => JSON.parse(text).sections;

test('twice is once, and the order does not matter', () =>
  holds((devices) => {
    const [a, b, c] = devices.map(({ text }) => text);
    const { text } = merge(a, b, c);
    assert.equal(merge(a).text, a);
    assert.equal(merge(a, b, c, b, a).text, text);
    assert.equal(merge(c, a, b).text, text);
    assert.equal(merge(merge(b, c).text, a).text, text);
  }));

test('no record, day or newer game is lost', () =>
  holds((devices) => {
    const all = merge(...devices.map(({ text }) => text));
    const { best, days, played, won, streak } = all.records;
    const rank = (outcome) => ['begun', 'lost', 'won'].indexOf(outcome);
    for (const each of devices) {
      assert.ok(played >= each.records.played && won >= each.records.won);
      for (const [kind, { moves }] of Object.entries(each.records.best)) assert.ok(best[kind].moves <= moves);
      for (const [date, outcome] of Object.entries(each.records.days))
        assert.ok(rank(days[date]) >= rank(outcome));
      for (const [name, { data }] of Object.entries(sectionsOf(each))) {
        if (data.replay) assert.ok(sectionsOf(all)[name].data.playedAt >= data.playedAt, name);
      }
    }
    const lastDays = [8, 7, 6, 5, 4, 3, 2, 1, 0].map((day) => days[`2031-04-0${day}`]);
    if ((lastDays[0] ?? 'begun') === 'begun') lastDays.shift();
    assert.equal(
      streak,
      lastDays.findIndex((outcome) => outcome !== 'won'),
    );
  }));

test("an import shows the other device's game and settings at once, and sends save only for news", async () => {
  const { text } = deviceAfter([
    [6, 0, 'win'],
    [7, 0, 'choose'],
    [7, 1, 'begin'],
  ]);
  const { browser, tab } = openDevice();
  assert.equal(tab.importSaved(text), true);
  assert.deepEqual([tab.state.moves, tab.records.streak, tab.state.sound], [2, 1, true]);
  assert.deepEqual(
    browser.heard('sound-change').map(({ on }) => on),
    [true],
  );
  assert.equal(tab.importSaved(` ${text}\n`), true);
  await browser.wait(250);
  assert.equal(browser.heard('save').length, 1);
});

test('a game in which the player has just acted stays, also against a newer one', () => {
  const { text } = deviceAfter([[7, 30, 'win']]);
  const { browser, tab } = openDevice();
  slide(tab, 'down left');
  tab.importSaved(text);
  tab.storageChanged();
  assert.deepEqual([tab.state.moves, tab.hasDayResult, browser.reload(tab, PAGE).state.moves], [2, true, 2]);
});

test('two devices that each have the game in hand do not answer each other for ever, and then agree', async () => {
  const { browser, tab } = openDevice(LATER, PUZZLE);
  const other = browser.open({ ...PUZZLE, persist: 'other' });
  slide(tab, 'down');
  slide(other, 'left');
  const exchange = () => {
    const saves = browser.heard('save').length;
    tab.importSaved(other.exportSaved());
    other.importSaved(tab.exportSaved());
    return browser.heard('save').length > saves;
  };
  assert.equal([1, 2, 3, 4].map(exchange).at(-1), false);
  assert.notDeepEqual(tab.state.tiles, other.state.tiles);
  await browser.wait(10_250);
  assert.deepEqual([tab.state.tiles, exchange()], [other.state.tiles, false]);
});

test('a game from an earlier visit gives way to its continuation, or else to a later copy', () => {
  for (const [time, ways, moves] of [
    ['11:00', 'down left', 2],
    ['11:00', 'left down up', 1],
    ['13:00', 'left down up', 3],
  ]) {
    const page = { ...PUZZLE, seed: 'a' };
    const other = openDevice(`2031-04-08T${time}Z`, page).tab;
    slide(other, ways);
    const text = other.exportSaved();
    const { browser, tab } = openDevice(LATER, page);
    slide(tab, 'down');
    const resumed = browser.reload(tab, page);
    resumed.importSaved(text);
    assert.equal(resumed.state.moves, moves);
  }
});

test('a restart is not undone by the copy from before it', () => {
  const { browser, tab } = openDevice(LATER, PUZZLE);
  slide(tab, 'down left');
  const text = tab.exportSaved();
  tab.restart('player', (game) => game.restart());
  slide(tab, 'down');
  const resumed = browser.reload(tab, PUZZLE);
  resumed.importSaved(text);
  assert.equal(resumed.state.moves, 1);
});

test('save comes once for each write, and not for a game that nobody has touched', async () => {
  const { browser, tab } = openDevice(LATER, PUZZLE);
  await browser.wait(250);
  assert.equal(browser.heard('save').length, 0);
  slide(tab, 'down up down up');
  assert.equal(browser.heard('save').length, 1);
  await browser.wait(5000);
  slide(tab, 'left left');
  assert.deepEqual(
    browser.events.slice(-3).map(({ type }) => type),
    ['win', 'status-change', 'save'],
  );
  assert.equal(browser.heard('save').length, 3);
});

test('where storage is blocked, an import holds for the visit and save still comes', () => {
  const { text } = deviceAfter([[6, 0, 'win']]);
  const browser = new Browser(LATER);
  browser.isBlocked = true;
  const tab = browser.open(PAGE);
  new Attempts(tab);
  assert.equal(tab.importSaved(text), true);
  win(tab);
  assert.ok(browser.heard('save').length > 1);
  assert.equal(merge(tab.exportSaved()).records.streak, 2);
});

test('text that can’t be used changes nothing, and the error says why', () => {
  const { text } = deviceAfter([[6, 0, 'win']]);
  const changed = (change) => JSON.stringify(JSON.parse(text), change);
  const ofDrop = new Browser().open({ persist: 'ours' }, BLOCK_DROP).exportSaved();
  const { browser, tab } = openDevice();
  for (const [given, reason] of [
    [text.slice(0, -9), /damaged/],
    [changed((name, value) => (name === 'replay' ? value.slice(0, -3) : value)), /damaged/],
    [
      changed((name, value) => (name === 'days' ? { version: 1, data: { all: { soon: 'won' } } } : value)),
      /damaged/,
    ],
    [changed((name, value) => (name === 'tileplay' ? 2 : value)), /newer release/],
    [changed((name, value) => (name === 'version' ? 2 : value)), /newer release/],
    [ofDrop, /other game/],
    [text.padEnd(2_000_001), /over 2000000 characters/],
    [null, /exportSaved/],
  ]) {
    assert.equal(tab.importSaved(given), false);
    assert.match(browser.problems.pop().message, reason);
    assert.equal(browser.items.size, 0);
  }
  assert.equal(browser.open({}).importSaved(text), false);
  assert.match(browser.problems.pop().message, /needs persist/);
});
