// Plays the recipe for a month of pictures, and watches what is downloaded.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, eventually, heard, panel } from '../support/page.js';
import { openRecipe, RECIPES, serveAs, shows, solveByKeys } from './recipes.js';

const MONTH = RECIPES['A month of pictures'][0].replace(' daily ', ' daily scramble="3" ');
const [HARBOUR, POND, TOWN] = ['harbour', 'pond', 'town'].map((name) => `/pictures/${name}.jpg`);
await serveAs([HARBOUR, POND, TOWN], 'pond');

async function openOn(t, day, snippet) {
  const requested = new Set();
  const page = await openRecipe(t, snippet, {
    async prepare(page) {
      page.on(
        'request',
        (request) => request.url().endsWith('.jpg') && requested.add(new URL(request.url()).pathname),
      );
      await page.clock.install({ time: `${day}T12:00Z` });
    },
  });
  return { page, requested: () => [...requested] };
}

test('each day gets its picture and caption, and no other is downloaded', async (t) => {
  const { page, requested } = await openOn(t, '2031-04-09', MONTH);
  await shows(page, HARBOUR);
  assert.deepEqual(requested(), [HARBOUR]);
  await page.clock.fastForward('24:00:00');
  await shows(page, POND);
  await page.evaluate('game.date = "2031-04-11"');
  await solveByKeys(page);
  await panel(page).getByText('The lily pond').waitFor();
  assert.deepEqual(requested(), [HARBOUR, POND]);
  const errors = await heard(page, 'game-error');
  assert.deepEqual(
    errors.map(({ message }) => message),
    [`date="2031-04-11": that day is still to come, so today's game is shown`],
  );
});

for (const [name, snippet] of Object.entries({
  'before the first day': MONTH,
  'with one picture, whose day is still to come': MONTH.replace(/.*(pond|town).*\n/g, ''),
  'where the host forgot daily': MONTH.replace(' daily ', ' '),
})) {
  test(`the tiles show numbers ${name}`, async (t) => {
    const { page, requested } = await openOn(t, '2031-04-08', snippet);
    await board(page).waitFor();
    await solveByKeys(page);
    assert.doesNotMatch(await page.locator('slide-puzzle').ariaSnapshot(), /harbour/);
    assert.deepEqual(requested(), []);
    assert.equal((await heard(page, 'game-error')).length, snippet.includes(' daily ') ? 0 : 1);
  });
}

test('a picture without a caption does not get another day’s', async (t) => {
  const { page } = await openOn(t, '2031-04-10', MONTH.replace('The lily pond', ''));
  await shows(page, POND);
  await solveByKeys(page);
  assert.doesNotMatch(await page.locator('slide-puzzle').ariaSnapshot(), /harbour/);
});

test('a date that a script changes is followed', async (t) => {
  const { page } = await openOn(t, '2031-04-12', MONTH);
  await shows(page, TOWN);
  await page.evaluate('game.children[0].dataset.date = "12 April 2031"');
  await shows(page, HARBOUR);
});

for (const dates of [
  '2031-04-09,,2031-04-11',
  '2031-04-09||2031-04-11',
  'April 9, 2031 | | 11 Apr 2031',
  'April 9, 2031,, 11 Apr 2031',
  'Wed, Apr 9, 2031, ,\nFriday, 11 April 2031',
]) {
  test(`an iframe takes dates=${JSON.stringify(dates)}`, async (t) => {
    const query = new URLSearchParams({
      game: 'slide-puzzle',
      daily: 'on',
      pictures: `${HARBOUR} ${POND} ${TOWN}`,
      dates,
    });
    const { page, requested } = await openOn(
      t,
      '2031-04-09',
      `<iframe src="/tileplay/embed.html?${query}"></iframe>`,
    );
    await eventually(() => assert.deepEqual(requested(), [HARBOUR]));
    await page.clock.fastForward('24:00:00');
    await eventually(() => assert.deepEqual(requested(), [HARBOUR, POND]));
  });
}
