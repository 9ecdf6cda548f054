import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../support/eventually.js';
import { showsPicture } from '../support/pictures.js';
import { stackToWin } from '../support/stacker.js';
import { button, choose, stateOf, useSite, winPuzzle } from './support.js';

const site = useSite();

async function openRecipe(id) {
  const page = await site.open('recipes.html');
  const recipe = page.locator(`#${id}`);
  return { page, recipe, game: recipe.locator('slide-puzzle') };
}

test('the promotion is lost and then won, and leads to the builder', async () => {
  const { page, recipe, game } = await openRecipe('promotion');
  await button(game, 'Play').click();
  for (let press = 0; (await stateOf(game)).status !== 'over'; press++) {
    await game.getByRole('grid').press(press % 2 ? 'ArrowLeft' : 'ArrowRight');
  }
  await game.getByText('So close!').waitFor();
  await game.getByRole('button', { name: /again/ }).click();
  await button(game, 'Play').click();
  await winPuzzle(game);
  await game.getByText('RIDE10').waitFor();
  await game.getByRole('link', { name: 'Shop now' }).waitFor();
  await recipe.getByRole('link', { name: 'Build a promotion' }).click();
  assert.equal(await page.getByLabel('Limit', { exact: true }).inputValue(), '60 seconds, 40 moves');
});

test('the brand’s block drop shows its logo and its fruit, is won, and leads to the builder', async () => {
  const { page, recipe } = await openRecipe('brand');
  const game = recipe.locator('block-drop');
  await game.getByRole('img', { name: 'Juice Grove' }).waitFor();
  await stackToWin(game);
  await game.getByText('FRESH').waitFor();
  await eventually(async () => assert.ok(await showsPicture(game, 'cherries.svg')));
  await recipe.getByRole('link', { name: 'Build a brand’s game' }).click();
  assert.equal(await page.getByLabel('Limit', { exact: true }).inputValue(), '90 seconds');
});

test('the archive’s calendar deals a past day and marks it, and today’s game waits', async () => {
  const { recipe, game } = await openRecipe('archive');
  const days = recipe.locator('.calendar button');
  for (const key of ['ArrowLeft', 'ArrowRight']) await game.getByRole('grid').press(key);
  const today = await stateOf(game);
  await days.nth(-3).click();
  assert.equal(Date.parse(today.date) - Date.parse((await stateOf(game)).date), 2 * 86_400_000);
  await winPuzzle(game);
  await days.nth(-3).getByText('✓').waitFor();
  await days.last().getByText('…').click();
  const { date, moves } = await stateOf(game);
  assert.deepEqual([date, moves], [today.date, today.moves]);
});

test('the archive is used across several days, and each cell opens its own', async () => {
  const { page, recipe, game } = await openRecipe('archive');
  const days = recipe.locator('.calendar button');
  const shown = async () => [(await stateOf(game)).date, await days.last().getAttribute('aria-label')];
  async function visit(time) {
    await page.clock.setSystemTime(time);
    await page.reload();
  }
  await page.clock.install();
  await visit('2031-04-09T12:00Z');
  await days.nth(-2).click();
  await winPuzzle(game);
  await days.last().click();
  assert.deepEqual(await shown(), ['2031-04-09', '9 April, not played']);
  for (const key of ['ArrowLeft', 'ArrowRight']) await game.getByRole('grid').press(key);
  const { moves } = await stateOf(game);

  await visit('2031-04-12T22:00Z');
  assert.deepEqual(await shown(), ['2031-04-12', '12 April, not played']);
  await page.clock.fastForward('02:00:00');
  assert.deepEqual(await shown(), ['2031-04-13', '13 April, not played']);
  await button(recipe, '9 April, begun').click();
  assert.deepEqual([(await stateOf(game)).date, (await stateOf(game)).moves], ['2031-04-09', moves]);
  await button(recipe, '8 April, won').click();
  assert.equal((await stateOf(game)).status, 'won');
});

test('a win on the phone gives the laptop its streak', async () => {
  const { recipe, game } = await openRecipe('devices');
  await recipe.locator('#laptop').getByText('Streak: 0 days').waitFor();
  await winPuzzle(game.first());
  await recipe.locator('#laptop').getByText('Streak: 1 day').waitFor();
});

test('the quiz asks its question, and then says that the order is right', async () => {
  const { game } = await openRecipe('quiz');
  await game.getByText('Which came first?').waitFor();
  await button(game, 'Play').click();
  await winPuzzle(game);
  await game.getByText('Right!').waitFor();
});

test('the radio follows the sound button, and the dataLayer hears of the game', async () => {
  const { recipe } = await openRecipe('sounds');
  await button(recipe, 'Start').click();
  await recipe.getByText('On air').waitFor();
  await recipe.getByText('tileplay-start').waitFor();
  await recipe.getByRole('button', { name: /sound/i }).click();
  await recipe.getByText('The sound is off.').waitFor();
});

test('each of the teacher’s lessons puts its text on the tiles', async () => {
  const { recipe, game } = await openRecipe('words');
  for (const [lesson, label] of [
    ['A Tang poem', '春'],
    ['The planets, from the Sun', 'Saturn'],
    ['Rate your mind, pal', 'Y'],
  ]) {
    await choose(recipe, lesson);
    await game.getByRole('gridcell', { name: label }).waitFor();
  }
});

test('the gallery goes through five pictures to its ending', async () => {
  const { game } = await openRecipe('gallery');
  for (const picture of [0, 1, 2, 3, 4]) {
    if (picture) await game.getByRole('button', { name: /^Next/ }).click();
    assert.equal((await stateOf(game)).picture, picture);
    await winPuzzle(game);
  }
  await game.getByText('You have seen them all').waitFor();
});

test('the app’s own buttons play both games', async () => {
  const { recipe, game } = await openRecipe('app');
  assert.ok(await button(recipe, 'Undo').isDisabled());
  for (const key of ['ArrowLeft', 'ArrowRight']) await game.getByRole('grid').press(key);
  const { moves } = await stateOf(game);
  for (const name of ['Peek', 'Hide', 'Pause', 'Resume', 'Undo'])
    await button(recipe.locator('#own-puzzle > .keys'), name).click();
  await recipe.getByText(`Moves: ${moves - 1}`).waitFor();
  await winPuzzle(game);
  await recipe.getByText(/^Solved in \d+ moves$/).waitFor();

  await button(recipe, 'Start').click();
  for (const name of ['Left', 'Turn', 'Drop'])
    await button(recipe.locator('#own-blocks > .keys'), name).click();
  const { status, locked } = await stateOf(recipe.locator('block-drop'));
  assert.deepEqual([status, locked], ['playing', 1]);
});

test('the lessons lead from a coached 3×3 to a 4×4 without help, and a reload keeps the place', async () => {
  const page = await site.open('learn.html');
  const game = page.locator('slide-puzzle');
  for (const size of ['3x3', '4x3', '4x4']) {
    assert.deepEqual([(await stateOf(game)).options.size, await game.getAttribute('hints')], [size, 'teach']);
    await button(game, 'Teach me').waitFor();
    await winPuzzle(game);
    await button(game, 'Next lesson').click();
  }
  await page.reload();
  assert.deepEqual([(await stateOf(game)).options.size, await button(game, 'Hint').count()], ['4x4', 0]);
});
