// The jobs of docs/site-owners/recipes.md as a CMS gives them, and how a visitor plays each. The tests of embed.html use them too.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { eventually } from '../support/eventually.js';
import { showsPicture } from '../support/pictures.js';
import { stackToWin } from '../support/stacker.js';

const section = readFileSync('docs/site-owners/recipes.md', 'utf8').split('## The same in a CMS')[1];

// Each is a list in the order of `JOBS`. The first is the manual's own example.
export const SHORTCODES = [
  section.match(/^\[slide-puzzle .*/m)[0],
  '[slide-puzzle daily="on" time-zone="Europe/London" src="/daily/{date}.jpg" alt="The picture of the day" size="4" persist="daily" controls="+par"]',
  '[slide-puzzle labels="RATE YOUR MIND PAL"]Well done![/slide-puzzle]',
  '[slide-puzzle ids="41, 42, 43" sizes="3, 4x3, 4" aspect="picture" persist="gallery"]You have seen them all.[/slide-puzzle]',
  '[slide-puzzle labels="Wheel | Paper | Printing | Telescope | Railway | Telephone | Television | Internet" aspect="4:3" cover="on" scheme="none" controls="-hint" start="Which came first? Put these inventions in order."]Right![/slide-puzzle]',
  '[block-drop rules="modern" size="8x12" goal="10 lines" limit="90 seconds" artwork="/pictures/orange.png /pictures/pear.png /pictures/cherries.png /pictures/grapes.png" backdrop="/pictures/orchard.jpg" start="Win a free bottle." game-over="Nearly! Have another go."]Your bottle is free with the code FRESH.[/block-drop]',
];
export const ADDRESSES = [
  section.match(/^\/tileplay\/embed\.html.*/m)[0],
  '/tileplay/embed.html?game=slide-puzzle&daily&time-zone=Europe/London&src=/daily/{date}.jpg&alt=The+picture+of+the+day&size=4&persist=daily&controls=+par',
  '/tileplay/embed.html?game=slide-puzzle&labels=RATE+YOUR+MIND+PAL&win=Well+done!',
  '/tileplay/embed.html?game=slide-puzzle&pictures=/pictures/harbour.jpg+/pictures/pond.jpg+/pictures/balloons.jpg&captions=The+harbour+at+dusk|The+lily+pond|Balloons+over+the+hills&sizes=3,4x3,4&aspect=picture&persist=gallery&win=You+have+seen+them+all.',
  '/tileplay/embed.html?game=slide-puzzle&labels=Wheel|Paper|Printing|Telescope|Railway|Telephone|Television|Internet&aspect=4:3&cover&scheme=none&controls=-hint&start=Which+came+first%3F+Put+these+inventions+in+order.&win=Right!',
  '/tileplay/embed.html?game=block-drop&rules=modern&size=8x12&goal=10+lines&limit=90+seconds&artwork=/pictures/orange.png+/pictures/pear.png+/pictures/cherries.png+/pictures/grapes.png&backdrop=/pictures/orchard.jpg&start=Win+a+free+bottle.&win=Your+bottle+is+free+with+the+code+FRESH.&game-over=Nearly!+Have+another+go.',
];

export const GALLERY = {
  harbour: 'The harbour at dusk',
  pond: 'The lily pond',
  balloons: 'Balloons over the hills',
};

/** Half an hour into 10 July in London. */
const NOW = new Date('2031-07-09T23:30:00Z');

/** Sets a page's date and gives it the recipes' pictures. Resolves to the paths of the pictures that it asks for. */
export async function prepare(page) {
  const asked = new Set();
  // Playwright's clock also empties the performance entries, which WordPress's own scripts read.
  await page.addInitScript((offset) => {
    const { now } = Date;
    Date.now = () => now() + offset;
    window.Date = new Proxy(Date, {
      construct: (Real, given) => new Real(...(given.length ? given : [Date.now()])),
    });
  }, NOW - Date.now());
  page.on(
    'request',
    (request) => request.resourceType() === 'image' && asked.add(new URL(request.url()).pathname),
  );
  await page.route(
    ({ pathname }) => /^\/(pictures|daily)\//.test(pathname),
    (route) => {
      const [, name = 'harbour'] = /\/pictures\/(\w+)/.exec(route.request().url()) ?? [];
      return route.fulfill({ path: `demo/pictures/${name}.svg` });
    },
  );
  return asked;
}

const stateOf = (puzzle) => puzzle.evaluate(({ state }) => state);
const button = (puzzle, name) => puzzle.getByRole('button', { name });
const play = (puzzle) => puzzle.getByRole('button', { name: 'Play', exact: true }).click();

/** Follows the hints to the end. */
const solve = (puzzle) =>
  puzzle.evaluate(async (element) => {
    for (let tile; (tile = await element.hint());) element.slide(tile);
  });

/** Presses Share, and resolves to what would be shared. */
export async function share(puzzle) {
  await puzzle.evaluate((element) =>
    element.addEventListener('before-share', (event) => {
      event.preventDefault();
      element.shared = event.detail;
    }),
  );
  await button(puzzle, 'Share').click();
  return puzzle.evaluate(({ shared }) => shared);
}

/** Each takes the game's locator, the address of the article, and what `prepare` gave. */
export const JOBS = {
  async promotion(puzzle) {
    const [prize, comfort] = ['Take 10% off with the code RIDE10.', 'So close!'].map((text) =>
      puzzle.getByText(text),
    );
    const link = puzzle.getByRole('link', { name: 'Shop now' });
    const shown = () => Promise.all([prize, comfort, link].map((each) => each.isVisible()));
    await puzzle.getByText('One code per person.').waitFor();
    assert.equal(await puzzle.getByRole('gridcell').count(), 0);
    await play(puzzle);
    await button(puzzle, 'Peek').waitFor();
    const { width, height } = await puzzle.locator('[part~=board]').boundingBox();
    assert.equal((width / height).toFixed(1), '1.8');
    assert.deepEqual(await shown(), [false, false, false]);

    await puzzle.evaluate((element) => element.focus());
    while ((await stateOf(puzzle)).status !== 'over') {
      for (const key of ['ArrowLeft', 'ArrowRight']) await puzzle.page().keyboard.press(key);
    }
    await comfort.waitFor();
    assert.deepEqual(await shown(), [false, true, true]);

    await button(puzzle, /again/i).click();
    await play(puzzle);
    await solve(puzzle);
    await prize.waitFor();
    assert.deepEqual(await shown(), [true, false, true]);
    assert.equal(await link.evaluate(({ pathname }) => pathname), '/shop/bicycle');
  },

  async daily(puzzle, article, asked) {
    await button(puzzle, 'Peek').waitFor();
    assert.equal((await stateOf(puzzle)).date, '2031-07-10');
    assert.ok(asked.has('/daily/2031-07-10.jpg'));
    await solve(puzzle);
    assert.equal((await share(puzzle)).url, article);
  },

  async words(puzzle) {
    await solve(puzzle);
    await puzzle.getByText('Well done!').waitFor();
    const { tiles, options } = await stateOf(puzzle);
    assert.equal(tiles.map((tile) => options.labels.split('|')[tile - 1]).join(''), 'RATEYOURMINDPAL');
  },

  async gallery(puzzle, _article, asked) {
    const ending = puzzle.getByText('You have seen them all.');
    const sizes = [];
    for (const [index, caption] of Object.values(GALLERY).entries()) {
      if (index) await button(puzzle, 'Next').click();
      await button(puzzle, 'Peek').waitFor();
      assert.equal([...asked].some((path) => path.includes('balloons')) && index === 0, false);
      sizes.push((await stateOf(puzzle)).options.size);
      await solve(puzzle);
      await puzzle.getByText(caption).filter({ visible: true }).first().waitFor();
      assert.equal(await ending.isVisible(), index === 2);
    }
    assert.deepEqual(sizes, ['3x3', '4x3', '4x4']);
  },

  async quiz(puzzle) {
    await puzzle.getByText('Which came first?').waitFor();
    assert.equal(await puzzle.getByRole('gridcell').count(), 0);
    await play(puzzle);
    await puzzle.getByRole('gridcell', { name: 'Telescope' }).waitFor();
    await solve(puzzle);
    await puzzle.getByText('Right!').waitFor();
  },

  async brand(game) {
    await game.getByText('Win a free bottle.').waitFor();
    const { goal, limit } = (await stateOf(game)).options;
    assert.deepEqual([goal, limit], ['10 lines', '90 seconds']);
    await button(game, 'Start').click();
    while ((await stateOf(game)).status === 'playing') await game.page().keyboard.press('Space');
    await game.getByText('Nearly! Have another go.').waitFor();
    await stackToWin(game);
    await game.getByText('Your bottle is free with the code FRESH.').waitFor();
    for (const name of ['orange', 'pear', 'cherries', 'grapes', 'orchard']) {
      await eventually(async () => assert.ok(await showsPicture(game, name), name));
    }
  },
};
