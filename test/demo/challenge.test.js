import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DropGame, SlideGame, verify } from 'tileplay/engine';
import { demo } from './sources.js';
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

test('the game’s own Share button gives the challenge', async () => {
  const { page, tiles } = await winOnSite();
  await button(page, 'Share').click();
  await page.getByText('is copied').waitFor();
  const lines = (await clipboardOf(page)).split('\n');
  const link = lines.pop();
  assert.match(lines.join('\n'), /14 moves/);
  assert.deepEqual((await stateOf((await site.open(link)).locator('slide-puzzle'))).tiles, tiles);
});

test('a link opens with the punctuation of the sentence around it', async () => {
  const { replay, state } = new SlideGame({ seed: 'a', labels: 'A|B|C|D|E|F|G|H', limit: '90 moves' });
  const page = await site.open('challenge.html');
  for (const ending of ['.', ')', ').', '!%22', '%E3%80%82', '&picture=pond).']) {
    await page.goto(`${site.url}challenge.html#beat=${replay}${ending}`);
    await page.reload();
    assert.deepEqual((await stateOf(page.locator('slide-puzzle'))).options, state.options);
  }
  await page.getByRole('grid', { name: 'Koi in a pond' }).waitFor();
});

test('a hint still counts after a reload, in mid-game and after a win', async () => {
  const theirs = new SlideGame({ board: '1 2 3/4 5 6/0 7 8' });
  for (const way of ['down', 'up', 'left', 'left']) theirs.slide(way);
  const page = await site.open(`challenge.html#beat=${theirs.replay}`);
  const game = page.locator('slide-puzzle');
  await followHint(game);
  for (const time of ['in mid-game', 'after a win']) {
    await page.reload();
    if ((await stateOf(game)).status === 'won') await game.getByRole('button', { name: /again/ }).click();
    await winPuzzle(game);
    assert.match(await page.locator('#outcome').textContent(), /Solved, but with help/, time);
  }
});

/** Presses Share, and resolves to the replay in the link that it gives. */
async function sharedReplay(page, game) {
  await button(game, 'Share').click();
  await page.getByText('is copied').waitFor();
  const { hash } = new URL((await clipboardOf(page)).split('\n').at(-1));
  return new URLSearchParams(hash.slice(1)).get('beat');
}

const replayOf = (game) => game.evaluate(({ replay }) => replay);

test('a finished challenge has its verdict and its link after a reload, and after Back', async () => {
  const [first, second] = ['a', 'b'].map((seed) => new SlideGame({ size: 3, scramble: 2, seed }).replay);
  const page = await site.open(`challenge.html#beat=${first}`);
  const game = page.locator('slide-puzzle');
  await winPuzzle(game);
  const replay = await replayOf(game);
  await page.reload();
  await page.getByText('You beat it!').waitFor();
  assert.equal(await sharedReplay(page, game), replay);

  await page.goto(`${site.url}challenge.html#beat=${second}`);
  await page.getByText('You beat it!').waitFor({ state: 'hidden' });
  await winPuzzle(game);
  await page.goBack();
  await page.waitForFunction(() => document.querySelector('slide-puzzle').state.seed === 'a');
  await page.getByText('You beat it!').waitFor();
  assert.equal(await sharedReplay(page, game), replay);
});

test('the front page shares its finished daily after a reload, and after another game', async () => {
  const page = await site.open('index.html');
  const spread = page.getByRole('region', { name: 'can finish' });
  const game = spread.locator('slide-puzzle');
  await page.clock.setFixedTime(new Date(2031, 3, 9, 12));
  await choose(spread, 'Today’s puzzle');
  await winPuzzle(game);
  const replay = await replayOf(game);
  await page.reload();
  assert.equal(await sharedReplay(page, game), replay);

  await choose(spread, 'Any size');
  await spread.getByRole('link', { name: 'Beat my game' }).waitFor({ state: 'hidden' });
  await game.getByRole('combobox', { name: 'Size' }).selectOption('3x3');
  await winPuzzle(game);
  await choose(spread, 'Today’s puzzle');
  assert.equal(await sharedReplay(page, game), replay);
});

test('an untimed answer to a timed challenge is not compared', async () => {
  const theirs = new DropGame({ size: '8x12' });
  while (theirs.state.status === 'playing') theirs.act('drop');
  const page = await site.open(`challenge.html#beat=${theirs.replay}`);
  const game = page.locator('block-drop');
  await button(game, 'Settings').click();
  await game.getByLabel('Untimed').check();
  await button(game, 'Close').click();
  await dropToTheEnd(game);
  await page.getByText('Your game was untimed and theirs was not').waitFor();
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
  const race = { options: { goal: '40 lines', gravity: true }, status: 'won', score: 50, elapsed: 900 };
  const attack = { ...race, options: { goal: '120 seconds', gravity: true } };
  const match = { ...race, options: { opponent: 3, gravity: true } };
  for (const [theirs, change, outcome] of [
    [puzzle, { moves: 18, elapsed: 999 }, /You beat it/],
    [puzzle, { elapsed: 901 }, /Not this time/],
    [puzzle, { moves: 2, assisted: true }, /with help/],
    [race, { score: 1, elapsed: 899 }, /You beat it/],
    [race, { status: 'over', score: 99, elapsed: 1 }, /Not this time/],
    [race, { options: { goal: '40 lines', gravity: false }, elapsed: 1 }, /Your game was untimed/],
    [match, { score: 1, elapsed: 899 }, /You beat it/],
    [puzzle, { status: 'over', moves: 2 }, /Not this time/],
    [attack, { status: 'over', score: 51 }, /You beat it/],
  ]) {
    assert.match(demo.compare({ ...theirs, ...change }, theirs), outcome);
  }
});

test('a block drop is described with its limit, its opponent and the way that it ended', () => {
  const timed = new DropGame({ goal: '10 lines', limit: '2 seconds' });
  timed.advance(3000);
  assert.match(
    demo.describe(timed.state),
    /goal of 10 lines, within 2 seconds, played until its limit ran out/,
  );
  const remote = new DropGame({ opponent: 'remote' });
  remote.end('over');
  assert.match(demo.describe(remote.state), /against another player, lost/);
  assert.match(demo.describe(new DropGame({ opponent: 2 }).state), /against the bot, left unfinished/);
});
