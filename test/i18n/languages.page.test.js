import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { renderOptionFields } from '../../dist/esm/views/option-fields.js';
import { built, eventually, nextFrames, ONE_FROM_LINE, open, TWO_FROM_WON } from '../support/page.js';

const esm = (path) => new URL(`../../dist/esm/${path}`, import.meta.url);
const catalogs = {};
for (const file of readdirSync(esm('i18n/languages')).filter((name) => name.endsWith('.js'))) {
  catalogs[file.slice(0, -3)] = (await import(esm(`i18n/languages/${file}`))).messages;
}

const placeholders = (catalog) =>
  Object.fromEntries(
    Object.entries(catalog).map(([key, text]) => [key, (text.other ?? text).match(/{\w+}/g)?.sort()]),
  );

const PUZZLE = `<slide-puzzle ${TWO_FROM_WON} controls="+solve" persist daily></slide-puzzle>`;
const DROP = `<block-drop ${ONE_FROM_LINE} goal="1 line" persist daily></block-drop>`;
const MODERN = '<block-drop rules="modern" goal="3000 points" controls="+pad" persist="modern"></block-drop>';

/** Runs in the page. Lists the text that is cut off at the side or sticks out of its game. */
function findMisfits() {
  return [...document.querySelectorAll('slide-puzzle, block-drop')].flatMap((game) => {
    const texts = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
    const misfits = [];
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      if (!data.trim() || parentElement.closest('[role=status], [role=grid], option')) continue;
      const range = new Range();
      range.selectNode(texts.currentNode);
      const text = range.getBoundingClientRect();
      const box = parentElement.getBoundingClientRect();
      const frame = (parentElement.closest('[part=panel]') ?? game).getBoundingClientRect();
      const isWithin = ({ left, right }) => text.left >= left - 1 && text.right <= right + 1;
      if (text.width && !(isWithin(box) && isWithin(frame))) misfits.push(data);
    }
    return misfits;
  });
}

for (const [lang, catalog] of Object.entries(catalogs)) {
  test(`${lang} has every text with its placeholders, and fits 240 px in every panel`, async (t) => {
    assert.deepEqual(placeholders(catalog), placeholders(catalogs.en));

    const body = `<div lang="${lang}" style="width: 240px; font-family: sans-serif">${PUZZLE}${DROP}${MODERN}</div>`;
    const page = await open(t, body, { reducedMotion: 'reduce' });
    const settings = page.getByRole('button', { name: catalog.settings, exact: true });
    const fits = async () => {
      await nextFrames(page);
      assert.deepEqual(await page.evaluate(findMisfits), []);
    };
    await eventually(async () => assert.equal(await settings.count(), 3));
    await fits();

    await page.evaluate(() => {
      const [puzzle, drop, modern] = document.querySelectorAll('slide-puzzle, block-drop');
      puzzle.slide('left');
      puzzle.slide('left');
      modern.start();
      drop.start();
      drop.act('drop');
    });
    await page.getByRole('button', { name: catalog.resume }).first().waitFor();
    await fits();

    await page.locator('block-drop[rules]').evaluate((modern) => {
      modern.resume();
      while (modern.act('drop'));
    });
    await fits();

    await page.getByRole('button', { name: catalog.close, exact: true }).click();
    await fits();

    await settings.evaluateAll((buttons) => buttons.forEach((button) => button.click()));
    await eventually(async () => assert.equal(await page.getByRole('dialog').count(), 3));
    await page
      .getByRole('button', { expanded: false })
      .evaluateAll((folds) => folds.forEach((fold) => fold.click()));
    await fits();
  });
}

test("tiles and figures take a language's own digits, at first and as it changes", async (t) => {
  const page = await open(t, `<slide-puzzle lang="fa" ${TWO_FROM_WON}></slide-puzzle>`);
  const shows = (tile, time) =>
    eventually(async () => {
      assert.equal(await page.getByRole('gridcell').first().textContent(), tile);
      assert.equal(await page.getByRole('definition').last().textContent(), time);
    }, 5000);
  await shows('۱', '۰:۰۰');
  await page.evaluate(() => (window.game.lang = 'it'));
  await shows('1', '0:00');
});

for (const [game, name] of [
  ['slide', 'SLIDE'],
  ['drop', 'DROP'],
]) {
  test(`each setting of the ${game} game, and each of its choices, has a name in the built-in languages`, async () => {
    const { [`${name}_OPTIONS`]: table } = await import(esm(`games/${game}/options.js`));
    const { [`${name}_TEXTS`]: texts } = await import(esm(`games/${game}/views/words.js`));
    const asked = [];
    renderOptionFields({ words: { text: (key) => asked.push(key) }, table, values: {}, host: {} });
    assert.ok(asked.length > 3);
    for (const catalogue of Object.values(texts)) {
      assert.deepEqual(
        asked.filter((key) => !catalogue[key]),
        [],
      );
    }
  });
}

test("a one-game script carries neither the other game's texts nor a chunk's", async () => {
  const { outOfMoves, outOfPieces, coachStart, aimSquare, exactTime, sentPace } = catalogs.en;
  const texts = [outOfMoves, outOfPieces, coachStart, aimSquare, exactTime, sentPace];
  const carried = async (file) => {
    const script = await built(file);
    return texts.filter((text) => script.includes(text));
  };
  assert.deepEqual(await carried('slide-puzzle.js'), [outOfMoves]);
  assert.deepEqual(await carried('block-drop.js'), [outOfPieces]);
});
