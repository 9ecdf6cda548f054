// What the player has must outlast reloads and slips.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, heard, open, panel, press, reaches } from '../support/page.js';
import { stateOf, TWO_FROM_WON } from '../support/page.js';

const question = (page) => page.getByRole('alertdialog');

test("a key that the player chose outlasts a reload, though a script sets the page's keys", async (t) => {
  const script = "<script>Object.assign(game, { keys: { drop: ['Enter'] }, das: 900 })</script>";
  const page = await open(t, `<block-drop gravity="off" persist></block-drop>${script}`);
  await button(page, 'Settings').click();
  await button(page, 'Change keys').click();
  await button(page, 'Left: ←').click();
  await press(page, 'j');
  await page.reload();
  await button(page, 'Start').click();
  await press(page, 'j', 'Enter');
  assert.deepEqual(
    (await heard(page, 'move')).map(({ action }) => action),
    ['left', 'drop'],
  );
});

const LONG_GAMES = {
  'slide-puzzle': (game) =>
    ['left', 'right', ...Array(30).fill(['up', 'down']).flat()].map((way) => game.slide(way)),
  'block-drop': (game) => {
    game.start();
    for (let piece = 0; piece < 12; piece++) game.act('drop');
  },
};

async function openLongGame(t, tag) {
  const attributes = tag === 'block-drop' ? 'rules="modern" size="14x40" gravity="off"' : '';
  const page = await open(t, `<${tag} ${attributes}></${tag}>`, { now: 1 });
  await page.locator(tag).evaluate(LONG_GAMES[tag]);
  await page.clock.runFor(90_000);
  return { page, seed: (await stateOf(page)).seed };
}

for (const tag of Object.keys(LONG_GAMES)) {
  test(`one slip does not throw away a long game of <${tag}>, and a second word does`, async (t) => {
    const { page, seed } = await openLongGame(t, tag);
    await button(page, 'New game').focus();
    await press(page, 'Space');
    await question(page).waitFor();
    await press(page, 'Space');
    await question(page).waitFor({ state: 'detached' });
    await button(page, 'New game').dblclick();
    assert.equal((await stateOf(page)).seed, seed);
    await button(question(page), 'New game').click();
    assert.notEqual((await stateOf(page)).seed, seed);
  });

  test(`newGame() on <${tag}> never asks, and takes an open question away`, async (t) => {
    const { page, seed } = await openLongGame(t, tag);
    await button(page, 'New game').click();
    await question(page).waitFor();
    assert.notEqual(await page.evaluate(() => (window.game.newGame(), window.game.state.seed)), seed);
    await question(page).waitFor({ state: 'detached' });
  });
}

test('Forget asks first, and then leaves no best on the result', async (t) => {
  const page = await open(t, `<slide-puzzle ${TWO_FROM_WON} persist></slide-puzzle>`, {
    now: new Date('2031-04-09'),
  });
  await board(page).focus();
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await button(page, 'Play again').click();
  await press(page, 'ArrowLeft', 'ArrowRight', 'ArrowLeft', 'ArrowLeft');
  await reaches(page, 'won');
  assert.match(await panel(page).innerText(), /Fewest moves 2/);
  for (const name of ['Close', 'Settings']) await button(page, name).click();
  await button(page, 'Forget saved data').click();
  await press(page, 'Escape');
  assert.equal(await page.evaluate(() => window.game.records.won), 2);
  for (const name of ['Forget saved data', 'Forget']) await button(page, name).click();
  await press(page, 'Escape');
  await button(page, 'Show the result').click();
  assert.doesNotMatch(await panel(page).innerText(), /Fewest/);
});

test('a bare persist keeps the pages /?p=1 and /?p=2 apart, whatever else a link adds', async (t) => {
  const page = await open(t, `<slide-puzzle ${TWO_FROM_WON} persist></slide-puzzle>`);
  const movesAt = async (query) => {
    await page.goto(new URL(query, page.url()).href);
    return (await stateOf(page)).moves;
  };
  await movesAt('?p=1');
  await page.evaluate(() => window.game.slide('down'));
  assert.deepEqual([await movesAt('?p=2'), await movesAt('?utm_source=mail&p=1')], [0, 1]);
});
