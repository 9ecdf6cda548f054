// Plays the snippets of docs/site-owners/recipes.md, as a Markdown renderer leaves them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import markdownIt from 'markdown-it';
import { marked } from 'marked';
import { verify } from 'tileplay/engine';
import { board, button, cell, eventually, heard, open, panel, stateOf } from '../support/page.js';
import { showsPicture } from '../support/pictures.js';
import { audit, openRecipe, RECIPES, serveAs, shows, solveByKeys, spoken, stats, textOf } from './recipes.js';

const SNIPPETS = Object.values(RECIPES).flat();
const [SHOP] = RECIPES["A shop's promotion"];
const [DAILY, ARCHIVE] = RECIPES["A newspaper's daily"];
const [LETTERS, PLANETS, POEM] = RECIPES["A teacher's word puzzle"];
const [GALLERY] = RECIPES["A museum's gallery"];
const [APP, BLOCKS] = RECIPES['An app with its own interface'];
const ROOMS = ['harbour', 'pond', 'balloons', 'garden', 'town'].map((name) => `/pictures/${name}.jpg`);

await serveAs(['/pictures/bicycle.jpg'], 'bicycle');
await serveAs(
  [...ROOMS, ...['2031-03-30', '2031-03-31', '2025-04-09'].map((day) => `/daily/${day}.jpg`)],
  'pond',
);

/** Moves one tile back and forth. */
const dither = (page, moves) =>
  page.evaluate((moves) => {
    const ways = window.game.state.tiles.indexOf(0) < 3 ? ['up', 'down'] : ['down', 'up'];
    for (let move = 0; move < moves; move++) window.game.slide(ways[move % 2]);
  }, moves);

test('every snippet keeps its children through Markdown, and inside a paragraph', async (t) => {
  const page = await open(t, '', { head: '' });
  const childrenOf = (html) =>
    page.evaluate((html) => {
      const page = new DOMParser().parseFromString(html, 'text/html');
      const game = page.querySelector('slide-puzzle, block-drop');
      return [
        game?.attributes.length,
        page.scripts[0]?.text,
        ...[...(game?.children ?? [])].map((child) => child.outerHTML),
      ];
    }, html);
  assert.equal(SNIPPETS.length, 17);
  for (const snippet of SNIPPETS) {
    for (const html of [
      marked.parse(snippet),
      markdownIt({ html: true }).render(snippet),
      `<p>${snippet}</p>`,
    ]) {
      assert.deepEqual(await childrenOf(html), await childrenOf(snippet));
    }
  }
});

test('the promotion shows its whole photograph, and a win gives the code and the link', async (t) => {
  const page = await openRecipe(t, SHOP, { now: 1e12 });
  await page.getByText('One code per person.').waitFor();
  await eventually(async () => assert.ok(await showsPicture(page.locator('slide-puzzle'), 'bicycle')));
  await page.clock.runFor(120_000);
  assert.deepEqual([(await stateOf(page)).status, await page.getByRole('gridcell').count()], ['ready', 0]);
  await button(page, 'Play').click();
  await shows(page, 'bicycle');
  const { width, height } = await board(page).boundingBox();
  assert.ok(Math.abs(width / height - 16 / 9) < 0.01);
  const crop = await page
    .locator('[part~=tile]')
    .first()
    .evaluate(({ style }) => style.backgroundSize);
  assert.deepEqual([crop, await stats(page)], ['300% 300%', 'Moves left 40 Time left 1:00']);
  assert.ok(await page.getByText('RIDE10').isHidden());
  await solveByKeys(page, 'best');
  assert.deepEqual(
    [await page.getByText('RIDE10').isVisible(), await page.getByText('So close').isVisible()],
    [true, false],
  );
  const { valid, state } = verify((await heard(page, 'win'))[0].replay);
  assert.deepEqual([valid, state.moves, state.options.limit], [true, 14, '60 seconds, 40 moves']);
  await page.clock.resume();
  await audit(page);
  await page.getByRole('link', { name: 'Shop now' }).click();
  await page.waitForURL('**/shop/bicycle');
});

test('the promotion is lost by the clock, with two warnings, or by the moves', async (t) => {
  const page = await openRecipe(t, SHOP, { now: 1e12 });
  await button(page, 'Play').click();
  await dither(page, 1);
  const said = new Set();
  for (let second = 0; second < 60; second += 5) {
    await page.clock.runFor(5000);
    said.add((await spoken(page)).trim());
  }
  assert.deepEqual([...said].slice(1), ['30 seconds left.', '10 seconds left.']);
  await page.clock.runFor(1);
  assert.match(await textOf(panel(page)), /^Time's up/);
  await button(page, 'Try again').click();
  await page.clock.resume();
  await audit(page);
  await button(page, 'Play').click();
  await dither(page, 38);
  await audit(page);
  await dither(page, 2);
  assert.deepEqual(
    (await heard(page, 'game-over')).map(({ reason }) => reason),
    ['seconds', 'moves'],
  );
  assert.deepEqual(
    [await page.getByText('RIDE10').isVisible(), await page.getByText('So close').isVisible()],
    [false, true],
  );
  await audit(page);
});

test("the daily turns at London's midnight, counts the first attempt, and survives a missing picture", async (t) => {
  // The clocks went forward that morning, and for this reader it is the next day already.
  const page = await openRecipe(t, DAILY, {
    now: new Date('2031-03-30T22:50Z'),
    timezoneId: 'Pacific/Kiritimati',
  });
  await page.clock.resume();
  await shows(page, '/daily/2031-03-30.jpg');
  await page.getByText('Mar 30, 2031').waitFor();
  await eventually(async () => assert.match(await stats(page), /(Par|Best known) \d+$/), 60_000);
  await audit(page);
  await solveByKeys(page);
  await audit(page);
  await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
  await button(page, 'Share').click();
  assert.match(
    await page.evaluate(() => window.shared),
    /^Sliding puzzle 4×4 · Mar 30, 2031\n[^\n]+ moves · 0:\d\d\n🔥 1 day in a row\nhttps:\/\/example.com\/puzzle\/2031-03-30$/,
  );
  await button(page, 'Play again').click();
  await page.getByText('Practice').waitFor();

  await page.clock.fastForward('11:00');
  await shows(page, '/daily/2031-03-31.jpg');
  await solveByKeys(page);
  for (const name of ['Close', 'Records']) await button(page, name).click();
  assert.match(await textOf(page.getByRole('dialog')), /Played 2 Won 2 Streak 2/);
  await audit(page);

  await page.clock.fastForward('24:00:00');
  await page.reload();
  await eventually(async () => assert.match((await heard(page, 'game-error'))[0].message, /2031-04-01.jpg/));
  assert.equal(await textOf(cell(page, 15)), '15');
});

test("the archive plays a past day's picture and deal, and makes no streak", async (t) => {
  const thatDay = await openRecipe(t, DAILY, { now: new Date('2025-04-09T12:00Z') });
  const page = await openRecipe(t, ARCHIVE);
  await shows(page, '/daily/2025-04-09.jpg');
  assert.deepEqual(await stateOf(page), await stateOf(thatDay));
  await solveByKeys(page);
  assert.deepEqual(await page.evaluate(() => [window.game.records.won, window.game.records.streak]), [1, 0]);
});

for (const [snippet, solved] of [
  [LETTERS, 'RATEYOURMINDPAL'],
  [PLANETS, 'MercuryVenusEarthMarsJupiterSaturnUranusNeptune'],
  [POEM, '春江潮水连海平海上明月共潮生'],
]) {
  test(`hints lead the word puzzle to ${solved}`, async (t) => {
    const page = await openRecipe(t, snippet);
    await audit(page);
    await page.evaluate(async () => {
      while (window.game.slide(await window.game.hint()));
    });
    assert.equal((await textOf(board(page))).replaceAll(' ', ''), solved);
    assert.equal(verify((await heard(page, 'win'))[0].replay).state.status, 'won');
    await audit(page);
  });
}

test('the gallery goes from picture to picture across visits, fetches one ahead, and has an ending', async (t) => {
  const fetched = new Set();
  const prepare = (page) => page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
  const page = await openRecipe(t, GALLERY, { prepare });
  const captions = await page.locator('img').evaluateAll((images) => images.map(({ alt }) => alt));
  const sizes = [];
  const heights = new Set();
  for (const [index, room] of ROOMS.entries()) {
    await shows(page, room);
    await eventually(() =>
      assert.deepEqual(
        ROOMS.filter((path) => fetched.has(path)),
        ROOMS.slice(0, index + 2),
      ),
    );
    await page.getByText(`Picture ${index + 1} of 5`).waitFor();
    if (index === 2) {
      await page.evaluate(() => window.game.slide('left') || window.game.slide('right'));
      const { tiles } = await stateOf(page);
      await page.reload();
      assert.deepEqual((await stateOf(page)).tiles, tiles);
      await audit(page);
    }
    await solveByKeys(page);
    if (index === 1) await page.reload();
    sizes.push((await stateOf(page)).options.size);
    heights.add((await page.locator('slide-puzzle').boundingBox()).height);
    assert.ok((await textOf(panel(page))).includes(captions[index]));
    assert.equal(await page.getByText('You have seen them all').isVisible(), index === 4);
    if (index < 4) await button(page, 'Next').click();
  }
  assert.deepEqual([sizes, heights.size], [['3x3', '4x3', '4x4', '5x4', '5x5'], 1]);
  await audit(page);
});

test("an app's own buttons undo, pause, peek and hint, and it shows the result itself", async (t) => {
  const page = await openRecipe(t, APP);
  const whole = () => board(page).evaluate((node) => getComputedStyle(node, '::after').display !== 'none');
  await shows(page, 'harbour');
  assert.ok(await button(page, 'Undo').isDisabled());
  await button(page, 'Hold to peek').hover();
  await page.mouse.down();
  assert.ok(await whole());
  await page.mouse.up();
  assert.ok(!(await whole()));
  await button(page, 'Hint').click();
  await eventually(async () => assert.match(await spoken(page), /^Hint/));
  await cell(page, (await spoken(page)).match(/\d/)[0]).click();
  await button(page, 'Pause').click();
  assert.ok(await button(page, 'Undo').isDisabled());
  await audit(page);
  await page.locator('#pause').click();
  await button(page, 'Undo').click();
  assert.equal((await stateOf(page)).moves, 0);
  await solveByKeys(page);
  assert.match(await textOf(page.locator('output')), /^Solved in \d+ moves$/);
  assert.deepEqual([await panel(page).count(), (await spoken(page)).slice(0, 7)], [0, 'Solved!']);
});

test("an app's own buttons play block drop", async (t) => {
  const page = await openRecipe(t, BLOCKS, { now: 1e12 });
  for (const name of ['Start', 'Move left', 'Move left', 'Move right', 'Drop'])
    await button(page, name).click();
  const actions = (await heard(page, 'move')).map(({ action }) => action);
  assert.deepEqual(actions, ['left', 'left', 'right', 'drop']);
  assert.equal((await stateOf(page)).status, 'playing');
});
