// Plays the recipes that use a site owner's hooks: the start slot, artwork, the days, saves and sounds.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { button, eventually, heard, panel, press, reaches, site, stateOf } from '../support/page.js';
import { showsPicture } from '../support/pictures.js';
import { actionsToWin } from '../support/stacker.js';
import { audit, openRecipe, RECIPES, serveAs, shows, solveByKeys, textOf } from './recipes.js';

const [BRAND] = RECIPES["A brand's block drop"];
const [QUIZ] = RECIPES['A quiz'];
const [CALENDAR] = RECIPES['An archive with a calendar'];
const [STREAK] = RECIPES['A streak on two devices'];
const [SOUNDS] = RECIPES['Your own sounds and music'];
const [ANALYTICS] = RECIPES.Analytics;

const FRUIT = ['orange', 'pear', 'cherries', 'grapes'];
const KEYS = { left: 'ArrowLeft', right: 'ArrowRight', cw: 'KeyX', drop: 'Space' };

for (const name of [...FRUIT, 'juice']) await serveAs([`/pictures/${name}.png`], name);
await serveAs(['/pictures/orchard.jpg'], 'orchard');
await serveAs(
  [1, 2, 3, 4].map((day) => `/daily/2025-04-0${day}.jpg`),
  'pond',
);

const withOptions = (snippet, options) => snippet.replace('<block-drop ', `$&${options} `);

/** Moves one tile back and forth by the keys. */
async function dither(page, moves) {
  const keys =
    (await stateOf(page)).tiles.indexOf(0) < 3 ? ['ArrowUp', 'ArrowDown'] : ['ArrowDown', 'ArrowUp'];
  await page.getByRole('grid').focus();
  for (let move = 0; move < moves; move++) await press(page, keys[move % 2]);
}

test("a brand's block drop has its logo, terms and pictures, and is won by the keys", async (t) => {
  const page = await openRecipe(t, withOptions(BRAND, 'seed="stacker"'), { now: 1e12 });
  await page.getByRole('img', { name: 'Juice Grove' }).waitFor();
  await page.getByRole('link', { name: 'Terms' }).waitFor();
  await button(page, 'Start').click();
  await press(page, ...actionsToWin((await stateOf(page)).options).map((action) => KEYS[action]));
  await page.clock.resume();
  await page.getByText('FRESH').waitFor();
  for (const name of [...FRUIT, 'orchard'])
    assert.ok(await showsPicture(page.locator('block-drop'), name), name);
  const { state } = verify((await heard(page, 'win'))[0].replay);
  assert.deepEqual(
    [state.status, state.options.goal, state.options.limit],
    ['won', '10 lines', '90 seconds'],
  );
  assert.deepEqual(await heard(page, 'game-error'), []);
  await audit(page);
});

test("a brand's block drop is lost after 90 seconds", async (t) => {
  const page = await openRecipe(t, withOptions(BRAND, 'seed="stacker"'), { now: 1e12 });
  const actions = actionsToWin((await stateOf(page)).options);
  await button(page, 'Start').click();
  // A piece every 6 seconds is too slow, and yet keeps the stack low.
  for (const placing of actions.join(' ').split('drop').slice(0, 15)) {
    await press(page, ...(placing.match(/\w+/g) ?? []).map((action) => KEYS[action]), 'Space');
    await page.clock.fastForward(6000);
  }
  await page.clock.resume();
  await page.getByText('Nearly!').waitFor();
  assert.deepEqual(
    [(await heard(page, 'game-over'))[0].reason, (await stateOf(page)).elapsed],
    ['seconds', 90_000],
  );
  assert.ok(await page.getByText('FRESH').isHidden());
  await audit(page);
  await page.reload();
  await page.getByRole('link', { name: 'Terms' }).waitFor();
  await audit(page);
});

test('the quiz asks on its cover, and no tile tells that it is home', async (t) => {
  const page = await openRecipe(t, QUIZ.replace(' cover ', ' cover board="1 2 3/4 5 6/0 7 8" '));
  await page.getByText('Which came first?').waitFor();
  assert.doesNotMatch(await page.locator('slide-puzzle').ariaSnapshot(), /Telescope/);
  await audit(page);
  await button(page, 'Play').click();
  const colours = await page
    .locator('[part~=tile]')
    .evaluateAll((tiles) => tiles.map((tile) => getComputedStyle(tile).backgroundColor));
  assert.deepEqual([colours.length, new Set(colours).size, await button(page, 'Hint').count()], [8, 1, 0]);
  await audit(page);
  await solveByKeys(page);
  assert.match(await textOf(panel(page)), /Solved/);
  await page.getByText('Right!').waitFor();
});

test('the calendar marks days as won, lost or begun, and each begun day is where it was left', async (t) => {
  const page = await openRecipe(t, CALENDAR);
  const day = (number) => page.getByRole('button', { name: new RegExp(`^${number} April`) });
  async function visit(number) {
    await day(number).click();
    await shows(page, `2025-04-0${number}`);
  }
  await solveByKeys(page);
  await visit(2);
  await dither(page, 60);
  const left = {};
  for (const number of [3, 4]) {
    await visit(number);
    await dither(page, 2 * number + 1);
    left[number] = await stateOf(page);
  }
  const marks = ['1 April, won', '2 April, lost', '3 April, begun', '4 April, begun', '5 April, not played'];
  for (const reloads of [false, true]) {
    if (reloads) await page.reload();
    for (const name of marks) await button(page, name).waitFor();
    for (const number of [3, 4]) {
      await visit(number);
      const { tiles, moves } = await stateOf(page);
      assert.deepEqual([tiles, moves], [left[number].tiles, 2 * number + 1]);
      assert.equal(await day(number).getAttribute('aria-current'), 'true');
    }
  }
  await audit(page);
  const { violations } = await page.evaluate(() => window.axe.run('#calendar'));
  assert.deepEqual(violations, []);
});

test("a reader's streak goes from one device to the other and back, also after a day offline", async (t) => {
  let stored = '';
  let isOffline = false;
  const prepare = (page) =>
    page.route('**/account/puzzle', (route) => {
      if (isOffline) return route.abort();
      if (route.request().method() === 'PUT') stored = route.request().postData();
      return route.fulfill({ body: stored });
    });
  async function device(day) {
    const page = await openRecipe(t, STREAK, {
      now: new Date(`2025-04-0${day}T12:00Z`),
      timezoneId: 'UTC',
      prepare,
    });
    await page.clock.resume();
    return page;
  }
  const hasStreak = (page, days) =>
    eventually(async () => assert.equal(await page.evaluate(() => window.game.records.streak), days));
  const isStored = (page) =>
    eventually(async () => assert.equal(stored, await page.evaluate(() => window.game.exportSaved())));

  const phone = await device(1);
  await solveByKeys(phone);
  await isStored(phone);
  const laptop = await device(2);
  await hasStreak(laptop, 1);
  await solveByKeys(laptop);
  await isStored(laptop);

  // The phone has not heard of the second day when it plays the third.
  isOffline = true;
  await phone.clock.fastForward('48:00:00');
  await phone.reload();
  await solveByKeys(phone);
  await hasStreak(phone, 1);
  isOffline = false;
  await phone.evaluate(() => dispatchEvent(new Event('focus')));
  await hasStreak(phone, 3);
  await isStored(phone);
  await laptop.clock.fastForward('24:00:00');
  await laptop.reload();
  await hasStreak(laptop, 3);
});

/** A second of silence. */
function silence() {
  const samples = 8000;
  const wave = Buffer.alloc(44 + samples, 128);
  wave.write('RIFF....WAVEfmt ', 0);
  wave.write('data', 36);
  const fields = { 4: 36 + samples, 16: 16, 20: 0x10001, 24: samples, 28: samples, 32: 0x80001, 40: samples };
  for (const [at, value] of Object.entries(fields)) wave.writeUInt32LE(value, Number(at));
  return wave;
}

test("the site's sound takes the place of the game's, and its music follows the sound button", async (t) => {
  for (const name of ['cheer', 'sigh', 'music'])
    site.pages[`/sounds/${name}.mp3`] = { body: silence(), headers: { 'Content-Type': 'audio/wav' } };
  const listen = () => {
    Object.assign(window, { sounds: {}, replaced: [] });
    window.Audio = new Proxy(Audio, {
      construct: (Real, [src]) => (window.sounds[/(\w+)\.mp3/.exec(src)[1]] = new Real(src)),
    });
    addEventListener(
      'before-sound',
      (event) => event.defaultPrevented && window.replaced.push(event.detail.name),
    );
  };
  const page = await openRecipe(
    t,
    withOptions(SOUNDS, 'board="###....###/###....###" pieces="II" gravity="off"'),
    {
      prepare: (page) => page.addInitScript(listen),
    },
  );
  const musicPlays = () => page.evaluate(() => !window.sounds.music.paused);
  const toggleSound = () => page.getByRole('button', { name: /sound/i }).click();
  assert.equal(await musicPlays(), false);
  await button(page, 'Start').click();
  assert.equal(await musicPlays(), true);
  await press(page, 'Space');
  await page.waitForFunction(() => window.sounds.cheer.currentTime > 0);
  await toggleSound();
  await press(page, 'Space');
  assert.deepEqual([await musicPlays(), (await stateOf(page)).lines], [false, 2]);
  await toggleSound();
  assert.equal(await musicPlays(), true);
  while ((await stateOf(page)).status === 'playing') await press(page, 'Space');
  assert.deepEqual(
    [await musicPlays(), await page.evaluate(() => window.replaced)],
    [false, ['lines-cleared', 'game-over']],
  );
});

test('one line tells a dataLayer of each game, and of nothing else', async (t) => {
  const page = await openRecipe(t, `${QUIZ}\n${ANALYTICS}`);
  await page.evaluate(() => document.body.dispatchEvent(new Event('start', { bubbles: true })));
  await button(page, 'Play').click();
  await solveByKeys(page);
  await reaches(page, 'won');
  const { elapsed, moves } = await stateOf(page);
  const both = { game: 'slide-puzzle', date: null, assisted: false };
  assert.deepEqual(await page.evaluate(() => window.dataLayer), [
    { event: 'tileplay-start', ...both, elapsed: 0, moves: 0 },
    { event: 'tileplay-win', ...both, elapsed, moves },
  ]);
});

test('the dataLayer hears of the day, and of help', async (t) => {
  const page = await openRecipe(
    t,
    `<slide-puzzle date="2025-04-01" size="3" scramble="2"></slide-puzzle>\n${ANALYTICS}`,
  );
  await page.evaluate(() => window.game.hint());
  await solveByKeys(page, 'best');
  const { date, moves, assisted } = await page.evaluate(() => window.dataLayer.at(-1));
  assert.deepEqual({ date, moves, assisted }, { date: '2025-04-01', moves: 2, assisted: true });
});
