// A picture's `date`.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../dist/esm/core/random.js';
import { readPictures } from '../../dist/esm/games/slide/readers/pictures.js';
import { indexOnDay } from '../../dist/esm/games/slide/session/schedule.js';
import { Browser } from './support.js';

const april = (day) => `2031-04-${String(day).padStart(2, '0')}`;
const dated = (day) => ({ src: `${day}.jpg`, date: april(day) });

function read(list) {
  const problems = [];
  const pictures = readPictures(list, (problem) => problems.push(problem));
  return { problems, shownOn: (day) => pictures[indexOnDay(pictures, april(day))]?.src };
}

test('a day without a picture takes the latest before it, or none', () => {
  const { shownOn } = read([dated(12), dated(9), dated(10)]);
  assert.deepEqual([8, 9, 10, 11, 12, 30].map(shownOn), [
    undefined,
    '9.jpg',
    '10.jpg',
    '10.jpg',
    '12.jpg',
    '12.jpg',
  ]);
});

test('undated pictures take the other days, in the turn that they have alone', () => {
  const alone = read(['a.jpg', 'b.jpg', 'c.jpg']);
  const { shownOn } = read(['a.jpg', dated(9), 'b.jpg', { src: 'c.jpg', date: ' ' }]);
  assert.deepEqual([7, 8, 9, 10].map(shownOn), [7, 8, 9, 10].map(alone.shownOn).with(2, '9.jpg'));
  assert.equal(new Set([7, 8, 9].map(alone.shownOn)).size, 3);
});

test('whatever else is in the list, a day shows its own picture, and never a later one', () => {
  const random = seededRandom('schedule');
  for (let round = 0; round < 200; round++) {
    const days = [...new Set(Array.from({ length: 1 + random(12) }, () => 1 + random(30)))];
    const list = days.map(dated);
    for (let count = random(3); count > 0; count--) list.splice(random(list.length), 0, '0.jpg');
    const { shownOn } = read(list);
    for (let day = 1; day <= 30; day++) {
      if (days.includes(day)) assert.equal(shownOn(day), `${day}.jpg`);
      else assert.ok(parseInt(shownOn(day) ?? 0) < day);
    }
  }
});

test('a date is read as people type it', () => {
  for (const date of [
    '2031/4/19',
    '19.04.2031',
    'April 19, 2031',
    '“2031-04-19”',
    '2031-04-19T00:00:00Z',
    20310419,
  ]) {
    const { problems, shownOn } = read([{ src: 'a.jpg', date }]);
    assert.deepEqual([problems, shownOn(18), shownOn(19)], [[], undefined, 'a.jpg'], String(date));
  }
});

test('a date that can’t be used is named, and no day shows its picture', () => {
  for (const [date, message] of [
    ['2031-04-31', /^picture 2: date="2031-04-31": there is no such day/],
    ['10/04/2031', /^picture 2: date="10\/04\/2031": this could be 2031-04-10 or 2031-10-04/],
    ['9 April 2031', /^picture 2: date="2031-04-09": picture 1 has that day already$/],
  ]) {
    const { problems, shownOn } = read([dated(9), { src: 'bad.jpg', date }]);
    assert.equal(problems.length, 1);
    assert.match(problems[0], message);
    assert.deepEqual([8, 9, 10, 11].map(shownOn), [undefined, '9.jpg', '9.jpg', '9.jpg']);
  }
});

test('dates without daily get one error, and a past day implies daily', () => {
  const browser = new Browser();
  const pictures = ['a.jpg', dated(1), dated(2)];
  assert.equal(browser.open({ pictures, date: april(2) }).state.picture, 2);
  assert.deepEqual(browser.problems, []);
  browser.open({ pictures });
  assert.deepEqual(
    browser.problems.map(({ message }) => message),
    ['picture 2: date="2031-04-01": add daily to the puzzle, or remove the dates'],
  );
});

test('a begun game stays when the editor changes the other pictures', () => {
  const browser = new Browser();
  const own = { ...dated(2), size: 5 };
  const options = { date: april(2), persist: 'daily', pictures: [dated(1), own] };
  const tab = browser.open(options);
  tab.act('player', (game) => game.slide('up') || game.slide('down'));
  const { state } = browser.reload(tab, { ...options, pictures: [own, dated(3), 'a.jpg'] });
  assert.deepEqual([state.picture, state.columns, state.moves], [0, 5, 1]);
});
