// Days, places and other devices, on the built script.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, eventually, heard, open, panel, press } from '../support/page.js';
import { reaches, stateOf, TWO_FROM_WON } from '../support/page.js';

const AT_NOON = { now: new Date('2031-04-09T12:00Z'), timezoneId: 'UTC' };
const WIN = ['ArrowLeft', 'ArrowLeft'];
const puzzle = (attributes) => `<slide-puzzle ${TWO_FROM_WON} persist ${attributes}></slide-puzzle>`;
const daysOf = (page) => page.evaluate(() => window.game.records.days);
const set = (page, options) => page.evaluate((options) => void Object.assign(window.game, options), options);

async function play(page, ...keys) {
  await board(page).first().focus();
  await press(page, ...keys);
}

/** Two browsers with the manual's recipe, and a server that holds one text. */
async function openDevices(t, markup, options = AT_NOON) {
  const server = { text: '' };
  const prepare = (page) =>
    page.route('**/account', (route) => {
      if (route.request().method() === 'PUT') server.text = route.request().postData();
      return route.fulfill({ body: server.text });
    });
  const recipe = `<script>
    async function sync() {
      const stored = await (await fetch('/account')).text();
      if (stored && !game.importSaved(stored)) return;
      const body = game.exportSaved();
      if (body !== stored) await fetch('/account', { method: 'PUT', body });
    }
    game.addEventListener('save', sync);
    sync();
  </script>`;
  const a = await open(t, markup + recipe, { ...options, prepare });
  const b = await open(t, markup + recipe, { ...options, prepare });
  /** Lets time pass on both, and has each sync until `check` holds. */
  const settle = (check, ms = 2500) =>
    eventually(async () => {
      for (const page of [a, b, a]) {
        await page.clock.runFor(ms);
        await page.evaluate(() => window.sync());
      }
      await check();
    });
  return { a, b, settle };
}

test('a cancelled new game gives up no day of an archive', async (t) => {
  const cancel = "<script>addEventListener('before-new-game', (event) => event.preventDefault())</script>";
  const page = await open(t, puzzle('date="2031-04-01" limit="9 moves" controls="+new"') + cancel, AT_NOON);
  await play(page, 'ArrowDown');
  await set(page, { date: '2031-04-02' });
  await play(page, 'ArrowDown');
  await button(page, 'New game').click();
  await page.clock.runFor(1000);
  await button(
    page.getByRole('alertdialog', { name: /Give up the game of Apr 2, 2031\?/ }),
    'New game',
  ).click();
  await play(page, 'ArrowUp');
  await set(page, { date: '2031-04-01' });
  assert.deepEqual([(await stateOf(page)).moves, Object.values(await daysOf(page))], [1, ['begun', 'begun']]);
});

test("Today's game asks nothing, and leaves an earlier day begun", async (t) => {
  const page = await open(t, puzzle('daily limit="9 moves"'), AT_NOON);
  await play(page, 'ArrowDown');
  await page.clock.setSystemTime('2031-04-12T12:00Z');
  await page.reload();
  await button(page, "Today's game").click();
  assert.deepEqual(
    [(await stateOf(page)).date, await daysOf(page)],
    ['2031-04-12', { '2031-04-09': 'begun' }],
  );
});

test("an earlier day's time limit waits, and today's game is offered", async (t) => {
  const page = await open(t, puzzle('daily limit="9 seconds"'), AT_NOON);
  await play(page, 'ArrowDown');
  const address = page.url();
  await page.goto('about:blank');
  await page.clock.setSystemTime('2031-04-10T12:00Z');
  await page.goto(address);
  await reaches(page, 'paused');
  await page.clock.runFor(10_000);
  await button(page, "Today's game").click();
  assert.deepEqual(
    [(await stateOf(page)).date, await daysOf(page)],
    ['2031-04-10', { '2031-04-09': 'begun' }],
  );
});

test('a gallery of other pictures starts at the first, when a script sets them late', async (t) => {
  const page = await open(t, puzzle(''));
  await set(page, { pictures: ['/cat.svg?1', '/cat.svg?2'] });
  await play(page, ...WIN);
  await button(page, 'Next').click();
  await play(page, ...WIN);
  await page.reload();
  await set(page, { pictures: ['/cat.svg?3', '/cat.svg?4'] });
  const { picture, status } = await stateOf(page);
  assert.deepEqual([picture, status], [0, 'ready']);
});

test('games on one page with a bare persist each have their own game and days', async (t) => {
  const large = '<slide-puzzle id="large" size="4" daily persist></slide-puzzle>';
  const page = await open(t, puzzle('daily') + large + puzzle('id="cat" daily src="/cat.svg"'), AT_NOON);
  await page.locator('#large').evaluate((game) => game.slide('left') || game.slide('right'));
  await page.locator('#cat').evaluate((game) => game.slide('down'));
  await play(page, ...WIN);
  await page.reload();
  const all = await page
    .locator('slide-puzzle')
    .evaluateAll((games) => games.map(({ state, records }) => [state.moves, records.days['2031-04-09']]));
  assert.deepEqual(all, [
    [2, 'won'],
    [1, 'begun'],
    [1, 'begun'],
  ]);
  assert.equal(await page.getByText('Practice').count(), 0);
});

test('pages that share a bare persist, and differ in size, keep a game each', async (t) => {
  const size = "<script>game.size = location.search === '?title=Hard' ? 5 : 3</script>";
  const page = await open(t, `<slide-puzzle persist></slide-puzzle>${size}`);
  const left = {};
  for (const title of ['Easy', 'Hard', 'Easy', 'Hard']) {
    await page.goto(new URL(`?title=${title}`, page.url()).href);
    if (left[title]) assert.deepEqual((await stateOf(page)).tiles, left[title]);
    await play(page, 'ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp');
    left[title] = (await stateOf(page)).tiles;
  }
});

test('what an older release kept for two addresses reaches the second after a move on the first', async (t) => {
  const page = await open(t, puzzle('seed="a"'));
  await play(page, 'ArrowDown');
  const replay = await page.evaluate(() => window.game.replay);
  const setup = JSON.stringify({ board: '1 2 3/4 5 6/0 7 8', seed: 'a' });
  const value = JSON.stringify({ version: 1, data: { setup, status: 'playing', replay, stamp: 'a' } });
  const localStorage = [{ name: 'tileplay:slide-puzzle:game:/page.html', value }];
  const origins = [{ origin: new URL(page.url()).origin, localStorage }];
  const upgraded = await open(t, puzzle('seed="a"'), { storageState: { cookies: [], origins } });
  await play(upgraded, 'ArrowLeft');
  assert.equal((await stateOf(upgraded)).moves, 2);
  await upgraded.goto(`${upgraded.url()}?p=1`);
  assert.equal((await stateOf(upgraded)).moves, 1);
});

test('both devices end at the furthest picture, and with the longer game in it', async (t) => {
  const { a, b, settle } = await openDevices(
    t,
    puzzle('pictures="/cat.svg?1 /cat.svg?2 /cat.svg?3 /cat.svg?4"'),
  );
  await play(b, 'ArrowDown');
  for (let picture = 0; picture < 3; picture++) {
    await a.evaluate(() => window.game.newGame());
    await play(a, ...WIN);
    await reaches(a, 'won');
  }
  await a.evaluate(() => window.game.newGame());
  await play(b, 'ArrowUp');
  const both = (name) => Promise.all([a, b].map(async (page) => (await stateOf(page))[name]));
  await settle(async () => assert.deepEqual(await both('picture'), [3, 3]), 6000);
  await play(a, 'ArrowDown', 'ArrowUp', 'ArrowDown');
  await settle(async () => assert.deepEqual(await both('moves'), [3, 3]));
  await play(b, 'ArrowUp', 'ArrowDown', 'ArrowUp', 'ArrowDown', 'ArrowUp', 'ArrowDown');
  await settle(async () => assert.deepEqual(await both('moves'), [9, 9]));
});

test('a device that lies open shows a timed game as paused, and the win counts', async (t) => {
  const { a, b, settle } = await openDevices(t, puzzle('daily cover limit="60 seconds"'));
  await button(a, 'Play').click();
  await settle(async () => assert.equal((await stateOf(b)).status, 'paused'), 100);
  await b.clock.runFor(90_000);
  await play(a, ...WIN);
  await settle(async () => assert.deepEqual(await daysOf(b), { '2031-04-09': 'won' }));
  assert.deepEqual(
    [await b.evaluate(() => window.game.records.streak), await heard(b, 'game-over')],
    [1, []],
  );
});

test('a day that is lost here and won elsewhere shows the win', async (t) => {
  const [lost, won] = [
    await open(t, puzzle('daily limit="2 moves"'), AT_NOON),
    await open(t, puzzle('daily limit="2 moves"'), AT_NOON),
  ];
  await play(lost, 'ArrowDown', 'ArrowUp');
  await play(won, ...WIN);
  await lost.evaluate(
    (text) => window.game.importSaved(text),
    await won.evaluate(() => window.game.exportSaved()),
  );
  await lost.evaluate(() => window.game.newGame());
  await button(lost, 'Your result').click();
  assert.deepEqual([(await stateOf(lost)).status, await daysOf(lost)], ['won', { '2031-04-09': 'won' }]);
  await panel(lost).waitFor();
});

test('a text with a day that does not exist is refused, and the page still draws', async (t) => {
  const page = await open(t, puzzle('daily'), AT_NOON);
  await play(page, 'ArrowDown');
  const text = await page.evaluate(() => window.game.exportSaved());
  for (const date of ['"2031-13-09"', 'true']) {
    const damaged = text.replace('"date":"2031-04-09"', `"date":${date}`);
    assert.equal(await page.evaluate((text) => window.game.importSaved(text), damaged), false);
  }
  assert.equal((await heard(page, 'game-error')).length, 2);
  assert.equal(await page.evaluate(() => window.game.exportSaved()), text);
  await page.reload();
  await page.getByRole('gridcell', { name: '8', exact: true }).waitFor();
});

test('with more days than are kept, an older export is no news, and wrong clocks lose no game', async (t) => {
  const page = await open(t, puzzle('daily'), AT_NOON);
  const saves = await page.evaluate(async () => {
    const { game } = window;
    let [text, saves] = ['', 0];
    for (let day = 0; day <= 100; day++) {
      text = day === 100 && game.exportSaved();
      game.date = new Date(Date.UTC(2030, 6, day));
      game.slide('down');
    }
    await game.updateComplete;
    game.addEventListener('save', () => saves++);
    game.importSaved(text);
    await game.updateComplete;
    return saves;
  });
  assert.equal(saves, 0);
  const dateAfterReload = async (time) => {
    await page.clock.setSystemTime(time);
    await page.reload();
    const { date, moves } = await stateOf(page);
    return [date, moves];
  };
  await dateAfterReload('2030-04-09T12:00Z');
  await play(page, 'ArrowDown', 'ArrowUp');
  assert.deepEqual(await dateAfterReload('2030-04-09T12:01Z'), ['2030-04-09', 2]);
  assert.deepEqual(await dateAfterReload('2029-04-09T12:00Z'), ['2029-04-09', 0]);
});

test('Forget says that the site may bring the data back', async (t) => {
  const page = await open(t, puzzle(''));
  for (const name of ['Settings', 'Forget saved data', 'Forget']) await button(page, name).click();
  await page
    .getByText('Removed from this browser. If the site keeps a copy, it may come back.')
    .first()
    .waitFor();
});
