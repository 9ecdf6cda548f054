// Plays the recipe for a screen that nobody attends.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, eventually, heard, panel, press, reaches, stateOf } from '../support/page.js';
import { openRecipe, RECIPES, serveAs, solveByKeys } from './recipes.js';

const [BLOCKS] = RECIPES['A screen that nobody attends'];
const [GALLERY] = RECIPES["A museum's gallery"];
const SCRIPT = BLOCKS.slice(BLOCKS.indexOf('<script'));
const QUIET_MS = 90_000;

await serveAs(
  ['harbour', 'pond', 'balloons', 'garden', 'town'].map((name) => `/pictures/${name}.jpg`),
  'pond',
);

async function openScreen(t, snippet) {
  const page = await openRecipe(t, snippet, { prepare: ({ clock }) => clock.install() });
  await board(page).waitFor();
  return page;
}

const standing = async (page) => {
  const { picture, moves, status, sound } = await stateOf(page);
  return { picture, moves, status, sound };
};

for (const [name, attributes] of Object.entries({ plain: '', saved: 'persist="hall"' })) {
  test(`the next visitor gets a ${name} gallery as the host set it`, async (t) => {
    const page = await openScreen(
      t,
      `${GALLERY.replace('persist="gallery"', `scramble="4" ${attributes}`)}\n${SCRIPT}`,
    );
    const fresh = await standing(page);
    for (const visitor of ['first', 'second']) {
      await button(page, 'Sound').click();
      await solveByKeys(page);
      await page.getByRole('button', { name: /^Next/ }).click();
      await board(page).focus();
      await press(page, 'ArrowUp', 'ArrowDown');
      await page.clock.fastForward(QUIET_MS - 30_000);
      await button(page, 'Settings').click();
      await page.clock.fastForward(QUIET_MS - 30_000);
      const { picture, status, sound } = await standing(page);
      assert.deepEqual(
        [picture, status, sound],
        [1, 'playing', true],
        `the ${visitor} visitor is still there`,
      );

      await page.clock.fastForward(30_000);
      assert.deepEqual(await standing(page), fresh);
      assert.deepEqual([await panel(page).count(), await page.evaluate('game.records.played')], [0, 0]);
      assert.ok(await page.evaluate('game.matches(":focus-within") && document.fullscreenElement !== null'));
    }
    assert.deepEqual(await heard(page, 'game-error'), []);
  });
}

test('a screen that is switched on again has a fresh game, which takes the keys', async (t) => {
  const puzzle = '<slide-puzzle persist board="1 2 3/4 0 5/7 8 6"></slide-puzzle>';
  const page = await openScreen(t, `${puzzle}\n${SCRIPT}`);
  const fresh = await standing(page);
  await button(page, 'Sound').click();
  await board(page).press('ArrowDown');
  await reaches(page, 'playing');

  await page.reload();
  await board(page).waitFor();
  assert.deepEqual(await standing(page), fresh);
  await press(page, 'ArrowDown');
  await reaches(page, 'playing');
});

test('a game that nobody has touched is left alone', async (t) => {
  const page = await openScreen(t, `<slide-puzzle></slide-puzzle>\n${SCRIPT}`);
  const { seed } = await stateOf(page);
  await page.clock.fastForward(QUIET_MS * 10);
  assert.equal((await stateOf(page)).seed, seed);
});

test('a daily game with a limit is open again for the next visitor, under its cover', async (t) => {
  const page = await openScreen(t, `<slide-puzzle daily cover limit="30 seconds"></slide-puzzle>\n${SCRIPT}`);
  const first = await panel(page).ariaSnapshot();
  await button(page, 'Play').click();
  await page.clock.fastForward(31_000);
  await reaches(page, 'over');
  await page.clock.fastForward(QUIET_MS);
  await eventually(async () => assert.equal(await panel(page).ariaSnapshot(), first));
  assert.deepEqual(await page.evaluate('game.records.days'), {});
});

test('after a lost game the bot plays again, with the sound on as the host set it', async (t) => {
  const page = await openScreen(t, BLOCKS.replace('<block-drop', '$& sound="on"'));
  // Only the bot's game can be played or paused before it has started.
  const botsButton = panel(page).getByRole('button', { name: /^(Play|Pause)$/ });
  await botsButton.waitFor();
  await button(page, 'Sound').click();
  await button(page, 'Start').click();
  while ((await stateOf(page)).status === 'playing') await press(page, 'Space');
  await page.getByText('Game over', { exact: true }).first().waitFor();
  assert.equal((await stateOf(page)).sound, false);

  await page.clock.fastForward(QUIET_MS);
  await botsButton.waitFor();
  const { status, sound } = await stateOf(page);
  assert.deepEqual([status, sound], ['ready', true]);
  await press(page, 'Enter');
  await reaches(page, 'playing');
});

test('a player who presses no key, as with a gamepad, keeps their game', async (t) => {
  const page = await openScreen(t, BLOCKS.replace('<block-drop', '$& gravity="off"'));
  await page.evaluate('game.start()');
  for (let piece = 0; piece < 3; piece++) {
    await page.clock.fastForward(QUIET_MS - 30_000);
    assert.ok(await page.evaluate('game.act("drop")'));
  }
  await page.clock.fastForward(QUIET_MS);
  await reaches(page, 'ready');
});
