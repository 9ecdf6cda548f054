import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DropGame, SlideGame, verify } from 'tileplay/engine';
import { compare } from '../../demo/challenge/results.js';
import { button, clipboardOf, dropToTheEnd, stateOf, useSite, winPuzzle } from './support.js';

const site = useSite();

const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

/** Wins the first puzzle of the site by a longer way than needed. */
async function winOnSite() {
  const page = await site.open('index.html');
  const game = page.locator('slide-puzzle').first();
  const { tiles } = await stateOf(game);
  await winPuzzle(game, tiles.indexOf(0) % 4 ? ['ArrowRight', 'ArrowLeft'] : ['ArrowLeft', 'ArrowRight']);
  return { page, tiles };
}

test('a copied “beat my game” link brings the same board and picture, and a better game beats it', async () => {
  const { page, tiles } = await winOnSite();
  await button(page, 'Copy link: Beat my game').click();
  await page.getByText('is copied').waitFor();

  const friend = await site.open(await clipboardOf(page));
  const game = friend.locator('slide-puzzle');
  assert.deepEqual((await stateOf(game)).tiles, tiles);
  assert.equal(await friend.locator('#figures dd').first().textContent(), '14');
  await game.getByRole('grid', { name: 'A harbour at sunset' }).waitFor();
  await winPuzzle(game);
  await friend.getByText('You beat it!').waitFor();
  await friend.getByRole('link', { name: 'Watch my game' }).waitFor();
});

test('a “watch my game” link plays the game to its end, and leads on to beating it', async () => {
  const { page, tiles } = await winOnSite();
  await page.getByRole('link', { name: 'Watch my game' }).click();
  await heading(page, 'Watch my game');
  await page.locator('[part~=stats]', { hasText: /Moves\s*14/ }).waitFor();

  await page.getByRole('link', { name: 'Try to beat it' }).click();
  await heading(page, 'Beat my game');
  assert.deepEqual((await stateOf(page.locator('slide-puzzle'))).tiles, tiles);
});

test('a block-drop link brings all its options, even when mail has broken it over lines', async () => {
  const theirs = new DropGame({ rules: 'modern', size: '8x12', level: 3, gravity: false, seed: 'a "b"' });
  while (theirs.state.status === 'playing') theirs.act('drop');
  const page = await site.open(`challenge.html#beat=${theirs.replay.replace(/.{9}/g, '$&%0A')}`);
  const game = page.locator('block-drop');
  assert.deepEqual((await stateOf(game)).options, theirs.state.options);
  await dropToTheEnd(game);
  await page.getByText('A dead heat.').waitFor();
});

test('a bad link says what is wrong, and shows no game', async () => {
  const { replay } = new SlideGame({ seed: 'a' });
  for (const [fragment, message] of [
    ['', 'There is no game in it'],
    ['#beat=', 'There is no game in it'],
    [`#beat=${replay.slice(0, 4)}`, verify(replay.slice(0, 4)).reason],
    ['#watch=<b>%E0%A4%A', 'cut short or changed'],
  ]) {
    const page = await site.open(`challenge.html${fragment}`);
    await heading(page, 'This link doesn’t work');
    await page.getByText(message).waitFor();
    assert.equal(await page.locator('slide-puzzle, block-drop').count(), 0);
  }
});

test('a puzzle goes to fewer moves unaided, a race to the faster, and other games to the score', () => {
  const puzzle = { tiles: [], status: 'won', assisted: false, moves: 20, elapsed: 900 };
  const race = { options: { goal: '40 lines' }, status: 'won', score: 50, elapsed: 900 };
  const attack = { ...race, options: { goal: '120 seconds' } };
  for (const [theirs, change, outcome] of [
    [puzzle, { moves: 18, elapsed: 999 }, /You beat it/],
    [puzzle, { elapsed: 901 }, /Not this time/],
    [puzzle, { moves: 2, assisted: true }, /with help/],
    [race, { score: 1, elapsed: 899 }, /You beat it/],
    [race, { status: 'over', score: 99, elapsed: 1 }, /Not this time/],
    [attack, { status: 'over', score: 51 }, /You beat it/],
  ]) {
    assert.match(compare({ ...theirs, ...change }, theirs), outcome);
  }
});
