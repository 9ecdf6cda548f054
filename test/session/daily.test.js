import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readDate, readTimeZone } from '../../dist/esm/core/day-readers.js';
import { readValue } from '../../dist/esm/core/readers.js';
import { Browser, DAILY, DAY, PUZZLE, slide, win } from './support.js';

test('a date is read as people type it', () => {
  // prettier-ignore
  const spellings = ['2031-04-19', ' 2031/4/19 ', '2031.04.19', '20310419', '“2031–04–19”', '２０３１年４月１９日', '2031년 4월 19일', '19 April 2031', 'April 19, 2031', 'Sat, 19th Apr. 2031', '19-APR-2031', '19.4.2031', '4/19/2031', '2031-04-19T08:00:00Z', '4/19/2031 0:00', new Date('2031-04-19')];
  for (const given of spellings) assert.equal(readValue('date', given, readDate), '2031-04-19', `${given}`);
  assert.equal(readValue('date', 'mar., 8 apr 2031', readDate), '2031-04-08');
  assert.equal(readValue('date', 'Mar. 8, 2031', readDate), '2031-03-08');
  assert.equal(readValue('date', '04/04/2031', readDate), '2031-04-04');
  assert.equal(readValue('date', '2032-02-29', readDate), '2032-02-29');
});

test('a date that is ambiguous, or none, is refused with the reason', () => {
  assert.throws(() => readValue('date', '03/04/2031', readDate), /could be 2031-04-03 or 2031-03-04/);
  for (const given of [
    '2031-02-29',
    '2031-13-01',
    '9 April',
    '19/4/31',
    'yesterday',
    '2031-04',
    'mar. 8 avril 2031',
  ]) {
    assert.throws(() => readValue('date', given, readDate), /as 2031-04-09/, given);
  }
});

test('a time zone is read by its name or its city, and an abbreviation is refused', () => {
  for (const given of ['America/New_York', 'america/new york', ' “America / New York” ', 'New York']) {
    assert.equal(readValue('time-zone', given, readTimeZone), 'America/New_York');
  }
  for (const given of ['Mars/Olympus', 'BST', 'IST', '+2']) {
    assert.throws(() => readValue('time-zone', given, readTimeZone), /IANA name/, given);
  }
});

for (const [timeZone, midnight, before, after] of [
  ['Europe/Berlin', '2031-03-30T22:00Z', '2031-03-30', '2031-03-31'], // A day of 23 hours
  ['America/New_York', '2031-11-03T05:00Z', '2031-11-02', '2031-11-03'], // Of 25
  ['America/Santiago', '2031-09-07T04:00Z', '2031-09-06', '2031-09-07'], // The next begins at 1:00
  ['Pacific/Kiritimati', '2031-04-09T10:00Z', '2031-04-09', '2031-04-10'],
  ['Pacific/Pago_Pago', '2031-04-09T11:00Z', '2031-04-08', '2031-04-09'],
  ['Asia/Kathmandu', '2031-12-31T18:15Z', '2031-12-31', '2032-01-01'],
]) {
  test(`the day turns at midnight in ${timeZone}, also in a tab that stays in view`, async () => {
    const browser = new Browser(midnight);
    browser.now -= DAY - 2 * 3_600_000;
    assert.equal(browser.open({ daily: true, timeZone }).day.nextTurn(), Date.parse(midnight));
    browser.now = Date.parse(midnight) - 1000;
    const tab = browser.open({ daily: true, timeZone });
    await browser.wait(750);
    assert.equal(tab.state.date, before);
    await browser.wait(250);
    assert.deepEqual([tab.state.date, tab.state.seed], [after, after]);
  });
}

test("the day's first finished attempt counts, and later ones are practice, also after a reload", () => {
  const browser = new Browser();
  const tab = browser.open(DAILY);
  win(tab, 2);
  const { records } = tab;
  assert.deepEqual([tab.standing.isPractice, records.played, records.streak], [false, 1, 1]);
  assert.equal(browser.open(DAILY).standing.isPractice, false);
  win(tab);
  assert.deepEqual([tab.standing.isPractice, tab.records], [true, records]);
  assert.equal(browser.open(DAILY).standing.isPractice, true);
});

test('a lost first attempt ends the streak, and the longest stays', () => {
  const browser = new Browser();
  const tab = browser.open({ ...DAILY, limit: '2 moves' });
  win(tab);
  browser.now += DAY;
  win(tab);
  browser.now += DAY;
  win(tab, 1);
  win(tab);
  const { best, days, ...counts } = tab.records;
  assert.deepEqual(counts, { streak: 0, longestStreak: 2, played: 3, won: 2 });
  assert.deepEqual(Object.values(days), ['won', 'won', 'lost']);
});

test("a past day's game leaves the streak and today's saved game alone", () => {
  const browser = new Browser();
  const today = browser.open(DAILY);
  slide(today, 'down');
  const archive = browser.reload(today, { ...PUZZLE, timeZone: 'UTC', date: '8 April 2031' });
  assert.deepEqual(
    [archive.state.date, archive.state.seed, archive.status],
    ['2031-04-08', '2031-04-08', 'ready'],
  );
  win(archive);
  const tab = browser.reload(archive, DAILY);
  assert.equal(tab.state.moves, 1);
  slide(tab, 'up left left');
  assert.deepEqual([tab.records.streak, tab.records.won], [1, 2]);
});

test("a day that is still to come is an error, and gives today's game", () => {
  const browser = new Browser();
  assert.equal(browser.open({ date: '2031-04-11', timeZone: 'UTC' }).state.date, '2031-04-09');
  assert.match(browser.problems[0].message, /2031-04-11.*still to come/);
});

test('a win under a clock that is a year ahead costs no streak, not even one that a release before stored', () => {
  const browser = new Browser();
  const data = { best: {}, streak: 5, date: '2031-04-08' };
  browser.items.set('tileplay:slide-puzzle:records:ours', JSON.stringify({ version: 1, data }));
  browser.now += 365 * DAY;
  const tab = browser.open(DAILY);
  win(tab);
  browser.now -= 365 * DAY;
  win(tab);
  assert.equal(tab.records.streak, 6);
});

test('a game on a page that names its day outlasts midnight, and then stays out of the way of the next', () => {
  const browser = new Browser('2031-04-09T23:55Z');
  const page = { ...DAILY, date: '2031-04-09' };
  const before = browser.open(page);
  slide(before, 'left');
  browser.now += DAY / 24;
  const after = browser.reload(before, page);
  slide(after, 'left');
  assert.deepEqual([after.status, after.records.streak], ['won', 1]);

  slide(browser.open(DAILY), 'down');
  win(after);
  assert.equal(browser.open(DAILY).state.moves, 1);
});
