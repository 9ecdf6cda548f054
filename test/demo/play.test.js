import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  choose,
  clipboardOf,
  dropToTheEnd,
  followHint,
  stateOf,
  useSite,
  winPuzzle,
} from './support.js';

const site = useSite();

async function openSpread(name) {
  const page = await site.open('index.html');
  const spread = page.getByRole('region', { name });
  return { page, spread, game: spread.locator('slide-puzzle, block-drop') };
}

test('the picture puzzle takes each picture, and logs its events up to the win', async () => {
  const { spread, game } = await openSpread('Two small games');
  assert.equal(await spread.getByRole('listitem').count(), 0);
  for (const [name, description] of [
    ['Balloons', 'Balloons over fields'],
    ['Koi pond', 'Koi in a pond'],
    ['Harbour', 'A harbour at sunset'],
  ]) {
    await choose(spread, name);
    await game.getByRole('grid', { name: description }).waitFor();
    await button(game, 'Peek').waitFor();
  }
  await winPuzzle(game);
  const log = (await spread.getByRole('listitem').allTextContents()).join('\n');
  assert.match(log, /^win moves: 12, elapsed: \d+\nmove tile: \d+, direction: "(left|up)"/m);
});

test('each mode of block drop sets up its game', async () => {
  const { spread, game } = await openSpread('coffee break');
  await button(spread, 'More modes…').click();
  for (const [mode, expected] of [
    ['Marathon', ['modern', '10x20', '150 lines']],
    ['40-line sprint', ['modern', '10x20', '40 lines']],
    ['Two-minute score attack', ['modern', '10x20', '120 seconds']],
    ['3,000 points', ['modern', '10x20', '3000 points']],
    ['Digging', ['modern', '10x20', '18 garbage']],
    ['Against the bot', ['modern', '10x20', undefined, 2]],
    ['Two players, one keyboard', ['modern', '10x20', undefined, 'friend']],
    ['Modern', ['modern', '10x20', undefined]],
    ['Classic', ['classic', '14x18', undefined]],
  ]) {
    await choose(spread, mode);
    const { rules, size, goal, opponent } = (await stateOf(game)).options;
    assert.deepEqual([rules, size, goal, opponent], [...expected, undefined].slice(0, 4), mode);
  }
  assert.equal((await dropToTheEnd(game)).status, 'over');
  await spread.getByRole('listitem').filter({ hasText: 'game-over score:' }).waitFor();
  await spread.getByRole('link', { name: 'Beat my game' }).waitFor();
});

test('block drop keeps its settings in every mode, and its best result, over a reload', async () => {
  const { page, spread, game } = await openSpread('coffee break');
  await button(game, 'Sound').click();
  const { score } = await dropToTheEnd(game);
  await page.reload();
  await button(spread, 'More modes…').click();
  for (const mode of await spread.getByRole('radio').all()) {
    await mode.check();
    await game.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
    assert.equal(await game.evaluate(({ records }) => Object.values(records.best)[0].score), score);
  }
});

/** Answers the question that `act` must bring up. */
const answer = (page, how, act) =>
  Promise.all([page.waitForEvent('dialog').then((dialog) => dialog[how]()), act()]);

test('another mode asks before it ends a long game', async () => {
  const page = await site.open('index.html#mode=endless');
  const game = page.locator('block-drop');
  await button(game, 'Start').click();
  for (let piece = 0; piece < 10; piece++) {
    for (let step = 0; step < 3; step++) await page.keyboard.press(piece % 2 ? 'ArrowLeft' : 'ArrowRight');
    await page.keyboard.press('Space');
  }
  const pick = () => page.getByRole('radio', { name: 'Classic' }).click();
  await answer(page, 'dismiss', pick);
  assert.ok((await stateOf(game)).locked >= 10);
  assert.ok(await page.getByRole('radio', { name: 'Modern' }).isChecked());
  assert.match(page.url(), /mode=endless/);
  await answer(page, 'accept', pick);
  assert.equal((await stateOf(game)).status, 'ready');
});

test('another lesson asks before it ends a long game, by the arrow keys too', async () => {
  const page = await site.open('learn.html#lesson=3');
  const game = page.locator('slide-puzzle');
  for (let move = 0; move < 32; move++)
    await game.getByRole('grid').press(move % 2 ? 'ArrowUp' : 'ArrowDown');
  const { moves } = await stateOf(game);
  const pick = () => page.getByRole('radio', { checked: true }).press('ArrowDown');
  await answer(page, 'dismiss', pick);
  assert.deepEqual([(await stateOf(game)).moves, await game.getAttribute('hints')], [moves, 'teach']);
  await answer(page, 'accept', pick);
  assert.deepEqual([(await stateOf(game)).moves, await game.getAttribute('hints')], [0, null]);
});

test('the lessons have the whole board on a phone’s first screen, and explain the marks', async () => {
  const page = await site.open('learn.html', { viewport: { width: 360, height: 640 }, isMobile: true });
  for (const part of [page.getByRole('grid'), button(page, 'Teach me')]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= 640, `${part} ends at ${y + height} px`);
  }
  const legend = await page.getByRole('list', { name: 'marks' }).textContent();
  assert.match(legend, /ring.*dashed.*Dots.*arrow.*tick/s);
});

test('block drop is playing when a visitor comes to it, and leaves the visitor’s game unplayed', async () => {
  const { game } = await openSpread('coffee break');
  await game.scrollIntoViewIfNeeded();
  await game.locator('[part~=board] [part~=block]').nth(8).waitFor();
  assert.equal((await stateOf(game)).status, 'ready');
});

test('a hint moves a tile, and Solve finishes the puzzle', async () => {
  const { spread, game } = await openSpread('can finish');
  await game.getByRole('combobox', { name: 'Size' }).selectOption('3x3');
  await followHint(game);
  await button(game, 'Solve').click();
  await spread.getByRole('listitem').filter({ hasText: 'win moves:' }).waitFor();
});

test('the daily puzzle is dealt from the date, and is kept over a reload', async () => {
  const { page, spread, game } = await openSpread('can finish');
  await page.clock.setFixedTime(new Date(2031, 3, 9, 12));
  await choose(spread, 'Today’s puzzle');
  for (const key of ['ArrowLeft', 'ArrowRight']) await game.getByRole('grid').press(key);
  const { seed, tiles, moves } = await stateOf(game);
  assert.equal(seed, '2031-04-09');
  assert.ok(moves > 0);

  await page.reload();
  const resumed = await stateOf(game);
  assert.deepEqual([resumed.tiles, resumed.moves], [tiles, moves]);
});

test('the language switch reaches every game, and outlasts a change of mode and a reload', async () => {
  const { page, spread, game } = await openSpread('coffee break');
  await page.getByLabel('Language of the games').selectOption('简体中文');
  await choose(spread, 'Modern');
  await page.reload();
  await button(game, '开始').waitFor();
  assert.equal(await page.getByRole('grid', { name: '滑块拼图' }).count(), 2);
});

test('each skin looks different, plays, and shows and copies its CSS', async () => {
  const page = await site.open('skins.html');
  const backgrounds = new Set();
  for (const name of ['Toy box', 'Arcade', 'Broadsheet']) {
    const skin = page.getByRole('region', { name });
    const frame = skin.locator('slide-puzzle [part~=frame]');
    backgrounds.add(await frame.evaluate((element) => getComputedStyle(element).backgroundColor));
    await winPuzzle(skin.locator('slide-puzzle'));
    await skin.getByText(`The CSS of ${name}`).click();
    await skin.getByText('--tileplay-accent:').waitFor();
    await button(skin, `Copy the CSS of ${name}`).click();
    await skin.getByText('Copied.').waitFor();
    assert.equal(await clipboardOf(page), await skin.locator('pre').textContent());
  }
  assert.equal(backgrounds.size, 3);
});

test('a picture shows on the tiles in every skin', async () => {
  const page = await site.open('skins.html');
  await page.getByLabel('Show the puzzles with a picture').check();
  for (const puzzle of await page.locator('slide-puzzle').all()) {
    await button(puzzle, 'Peek').waitFor();
    const tile = puzzle.locator('[part~=tile]').first();
    assert.match(await tile.evaluate((tile) => getComputedStyle(tile).backgroundImage), /^url.*\.svg/);
  }
});

for (const [width, height] of [
  [802, 293],
  [915, 412],
]) {
  test(`block drop is played by touch on a phone held sideways, at ${width}×${height}`, async () => {
    const page = await site.open('index.html#mode=endless', {
      viewport: { width, height },
      hasTouch: true,
      isMobile: true,
      reducedMotion: 'reduce',
    });
    const game = page.locator('block-drop');
    await button(game, 'Start').tap();
    await page.waitForFunction(() => {
      const { top, bottom } = document.querySelector('block-drop').getBoundingClientRect();
      return top > -1 && bottom < innerHeight + 1;
    });
    assert.ok((await game.boundingBox()).width > 0.85 * width);
    assert.ok((await game.locator('[part~=board]').boundingBox()).height > 0.8 * height);
    const drop = await button(game, 'Drop').boundingBox();
    await page.touchscreen.tap(drop.x + drop.width / 2, drop.y + drop.height / 2);
    assert.equal((await stateOf(game)).locked, 1);
  });
}
