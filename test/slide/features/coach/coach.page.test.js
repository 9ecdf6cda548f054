// A pupil who knows nothing but what the coach shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { dice } from '../../../core/support.js';
import { board, button, cell, centreOf, comesToRest, eventually } from '../../../support/page.js';
import { open, press, scriptAlone, stateOf, watchActivity } from '../../../support/page.js';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
/** The first row lacks 3 and 4, which stand in each other's places. */
const ROW_END = 'board="1 2 4 3/5 6 7 8/9 10 12 11/13 14 15 0"';
const NOON = new Date('2031-04-09T12:00');

const puzzle = (attributes) => `<slide-puzzle hints="teach" ${attributes}></slide-puzzle>`;
const strip = (page) => page.locator('.coach');
const sentences = (page) => page.locator('.coach p').allTextContents();
const says = (page, pattern) =>
  eventually(async () => assert.match((await sentences(page)).join('. '), pattern));

async function beginLesson(t, attributes, options) {
  const page = await open(t, puzzle(attributes), options);
  await button(page, 'Teach me').click();
  await button(page, 'Next move').waitFor();
  return page;
}

/** Makes the move that the coach's sentence names, or asks for one. Returns whether the lesson goes on. */
async function obey(page) {
  const [, how] = await sentences(page);
  const [, direction] = /^Slide \S+ (up|down|left|right)\./.exec(how) ?? [];
  if (how) await press(page, ARROWS[direction] ?? 'h');
  return Boolean(how);
}

/** The cells under the marks of a kind, by where they are on the screen. */
const marked = (page, kind) =>
  board(page).evaluate(async (grid, kind) => {
    // A tile that is still moving has no place yet.
    const moving = grid
      .getAnimations({ subtree: true })
      .filter(({ effect }) => effect.getTiming().iterations < Infinity);
    await Promise.allSettled(moving.map(({ finished }) => finished));
    const place = (element) => {
      const { x, y } = element.getBoundingClientRect();
      return [x, y];
    };
    const cells = [...grid.querySelectorAll('[role=gridcell]')].map(place);
    return [...grid.querySelectorAll(`.marks .${kind}`)]
      .map(place)
      .map(([x, y]) => cells.findIndex(([left, top]) => Math.hypot(left - x, top - y) < 2));
  }, kind);

for (const size of ['3x3', '4x4', '4x3']) {
  test(`following the coach's words wins ${size}, also after moves of one's own`, async (t) => {
    const page = await beginLesson(t, `size="${size}" seed="pupil"`);
    const { height } = await page.locator('slide-puzzle').boundingBox();
    const boardBox = await board(page).boundingBox();
    const roll = dice(1);
    for (let turn = 1; await obey(page); turn++) {
      assert.ok(turn < 1500, 'the lesson goes round in circles');
      if (![8, 21, 55].includes(turn)) continue;
      assert.deepEqual(await board(page).boundingBox(), boardBox);
      for (let left = turn / 2; left > 0; left--) await press(page, Object.values(ARROWS)[roll(4)]);
    }
    const { status, assisted } = await stateOf(page);
    assert.deepEqual([status, assisted], ['won', true]);
    assert.equal((await page.locator('slide-puzzle').boundingBox()).height, height);
  });
}

for (const tiles of ['size="3" src="/cat.svg" numbers="off" aspect="16:9"', 'labels="ABBA ROCK"']) {
  test(`clicking behind the coach's arrow wins with ${tiles}`, async (t) => {
    const page = await beginLesson(t, `${tiles} seed="pupil"`);
    for (let turn = 0; await strip(page).isVisible(); turn++) {
      assert.ok(turn < 300, 'the lesson goes round in circles');
      const arrow = page.locator('.marks .next');
      const { x, y } = await centreOf((await arrow.count()) ? arrow : button(page, 'Next move'));
      await page.mouse.click(x, y);
    }
    assert.equal((await stateOf(page)).status, 'won');
  });
}

test('the coach loads with its option and marks nothing until it is asked, and a new game is unassisted again', async (t) => {
  const files = [];
  const prepare = (page) => page.on('request', (request) => files.push(request.url()));
  const page = await open(t, '<slide-puzzle size="3"></slide-puzzle>', { prepare });
  const coachFiles = () => files.filter((file) => /coach|solver/.test(file)).length;
  assert.deepEqual([coachFiles(), (await stateOf(page)).assisted], [0, false]);
  await page.evaluate(() => (window.game.hints = 'teach'));
  await says(page, /^Stuck/);
  assert.deepEqual([coachFiles(), (await stateOf(page)).assisted], [1, false]);
  await button(page, 'Hint').click();
  await button(page, 'Next move').waitFor();
  assert.deepEqual([coachFiles(), (await stateOf(page)).assisted], [1, true]);
  await button(page, 'New game').click();
  await says(page, /^Stuck/);
  assert.deepEqual([await marked(page, 'sent'), (await stateOf(page)).assisted], [[], false]);
});

test('help comes by degrees: the aim, the next move, and then the step and no more', async (t) => {
  const page = await beginLesson(t, ROW_END, { now: NOON });
  await says(page, /^Bring 3 and 4 home together\. The two are the wrong way round/);
  const kinds = ['finished', 'sent', 'waiting', 'target', 'next'];
  const marks = () => Promise.all(kinds.map((kind) => marked(page, kind)));
  assert.deepEqual(await marks(), [[0, 1], [3], [2], [11], []]);

  await button(page, 'Next move').click();
  await says(page, /Slide 11 down\. That moves the gap on, to get ahead of 3/);
  assert.deepEqual([await marked(page, 'next'), (await stateOf(page)).moves], [[11], 0]);

  await cell(page, 11).click();
  await page.clock.runFor(20);
  await button(page, 'Show me').click();
  await eventually(async () => {
    await page.clock.runFor(1000);
    assert.ok(await button(page, 'Next move').isVisible());
  });
  const { tiles, moves } = await stateOf(page);
  assert.deepEqual(
    [tiles.slice(0, 4), (await marked(page, 'finished')).slice(0, 4)],
    [
      [1, 2, 3, 4],
      [0, 1, 2, 3],
    ],
  );
  await page.clock.runFor(10_000);
  assert.equal((await stateOf(page)).moves, moves);
});

test('a shown move that falls on a tick of the clock does not end the showing', async (t) => {
  const page = await beginLesson(t, ROW_END, { now: NOON });
  await press(page, 'h', 'h');
  // The twelfth move comes 11 seconds after the first.
  await page.clock.runFor(30_000);
  assert.deepEqual((await stateOf(page)).tiles.slice(0, 4), [1, 2, 3, 4]);
});

const INTERRUPTIONS = {
  Stop: (page) => button(page, 'Stop').click(),
  'a move of the player’s': (page) => press(page, 'ArrowRight'),
  'a pause': (page) => page.evaluate(() => [window.game.pause(), window.game.resume()]),
  Peek: (page) => button(page, 'Peek').click(),
  'a restart': (page) => page.evaluate(() => window.game.restart()),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} ends the showing of a step`, async (t) => {
    const page = await beginLesson(t, `${ROW_END} src="/cat.svg"`, { now: NOON });
    await press(page, 'h', 'h');
    await page.clock.runFor(600);
    await eventually(async () => assert.equal((await stateOf(page)).moves, 1));
    await interrupt(page);
    const { tiles } = await stateOf(page);
    await page.clock.runFor(10_000);
    assert.deepEqual((await stateOf(page)).tiles, tiles);
    await button(page, 'Next move').waitFor();
  });
}

test('a finished tile that is moved is noticed, aloud too, and undo mends it', async (t) => {
  const page = await beginLesson(t, 'board="1 2 3 4/9 0 7 8/6 5 12 11/13 10 15 14"');
  const hears = (text) => page.getByRole('status').filter({ hasText: text }).waitFor();
  await hears('5, from row 3, column 2 to row 2, column 1.');
  await cell(page, 2).click();
  await says(page, /^Put 2 back\. It was finished/);
  assert.deepEqual(await marked(page, 'finished'), [0, 2, 3]);
  await hears('Put 2 back');
  await button(page, 'Undo').click();
  await says(page, /^Bring 5 home/);
});

test('the way round a pair is drawn and spoken, and clicking along it keeps the pair', async (t) => {
  const page = await beginLesson(t, 'board="1 3 5/0 2 4/6 8 7"');
  await says(page, /Take the gap round them/);
  const way = 'The way for the gap: Slide 6 up. Slide 8 left. Slide 7 left. Slide 4 down. Slide 5 down.';
  await page.getByRole('status').filter({ hasText: way }).waitFor();
  const route = ['down', 'right', 'up'].map((direction) => marked(page, `route.${direction}`));
  assert.deepEqual(await Promise.all(route), [[3], [6, 7], [8, 5]]);
  for (const tile of [6, 8, 7, 4, 5]) await cell(page, tile).click();
  await says(page, /Slide 3 into the gap, and then 2/);
  assert.deepEqual(await marked(page, 'route'), []);
});

test('in a lesson, a tile that is home by chance looks like any other', async (t) => {
  const page = await open(t, puzzle('board="1 8 3/0 4 7/5 2 6"'));
  const colours = (tile) =>
    cell(page, tile)
      .locator('[part~=tile]')
      .evaluate((face) => ['color', 'backgroundColor'].map((name) => getComputedStyle(face)[name]));
  assert.notDeepEqual(await colours(3), await colours(8));
  await button(page, 'Teach me').click();
  await says(page, /3 comes out again/);
  assert.deepEqual([await colours(3), await marked(page, 'finished')], [await colours(8), [0]]);
});

test('labels are quoted as text, and a wrong twin is explained', async (t) => {
  const labels = ['<b>', 'A', ...'TEYOU', '<b>', ...'MINDPAL'].join('|');
  const page = await beginLesson(t, `labels="${labels}" board="8 2 3 4/5 6 7 1/9 10 11 12/13 15 14 0"`);
  await says(page, /^Bring “A” home\. This looks right, but/);
  assert.deepEqual(await marked(page, 'sent'), [14]);
  await page.evaluate(() => (window.game.board = '2 3 1 4/5 6 7 8/9 10 11 12/13 14 15 0'));
  await button(page, 'Teach me').click();
  await says(page, /^Bring “<b>” home/);
});

test('a host with its own controls hears the coach through hint events, after the moves', async (t) => {
  const page = await open(t, puzzle('board="1 0 2/4 5 3/7 8 6" controls="none"'));
  const log = await page.evaluate(async () => {
    const log = [];
    window.game.addEventListener('move', ({ detail }) => log.push(detail.tile));
    window.game.addEventListener('hint', ({ detail }) => log.push(`${detail.tile}: ${detail.text}`));
    await window.game.hint();
    window.game.slide(await window.game.hint());
    window.game.slide(3);
    return log;
  });
  assert.deepEqual(log, [
    '2: Bring 2 and 3 home together. They are lined up. Slide 2 into the gap, and then 3 after it. To move the gap, slide a tile into it.',
    '2: Bring 2 and 3 home together. Slide 2 left.',
    2,
    '3: Bring 2 and 3 home together. 2 is in. Slide 3 in after it.',
    3,
    '6: Bring the last three home. Slide them anticlockwise round their square until they fall into place.',
  ]);
  assert.equal(await strip(page).count(), 0);
});

test('the player can choose the coach in settings, and the element keeps its size', async (t) => {
  const page = await open(t, '<slide-puzzle></slide-puzzle>');
  const box = await page.locator('slide-puzzle').boundingBox();
  assert.equal(await strip(page).count(), 0);
  await button(page, 'Settings').click();
  await page.getByLabel(/teach/i).check();
  await press(page, 'Escape');
  await button(page, 'Teach me').click();
  await says(page, /^Bring /);
  assert.deepEqual(await page.locator('slide-puzzle').boundingBox(), box);
});

test("the coach follows the page's language, and the host's messages over it", async (t) => {
  const page = await beginLesson(t, ROW_END);
  for (const [properties, aim] of [
    [{ lang: 'zh' }, /^把 3 和 4 一起归位/],
    [{ lang: 'de' }, /^Bring 3 und 4 zusammen/],
    [{ messages: { aimRow: 'Now {tile} & {other}' } }, /^Now 3 & 4/],
  ]) {
    await page.evaluate((properties) => void Object.assign(window.game, properties), properties);
    await says(page, aim);
  }
});

test('a coach that does not load leaves the game unassisted', async (t) => {
  const page = await open(t, puzzle(''), { head: await scriptAlone('slide-puzzle') });
  assert.equal(await page.evaluate(() => window.game.hint()), null);
  await page.getByRole('alert').waitFor();
  assert.equal((await stateOf(page)).assisted, false);
});

test('a lesson runs nothing at rest, and passes axe-core, light and dark', async (t) => {
  const page = await beginLesson(t, `${ROW_END} style="color-scheme: light dark"`, {
    prepare: watchActivity,
  });
  await button(page, 'Next move').click();
  await comesToRest(page);
  await page.evaluate(axe.source);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run(window.game));
    assert.deepEqual(violations, []);
  }
});

test('the longest sentences fit their strip on a small phone, held either way', async (t) => {
  const page = await beginLesson(t, 'seed="k"');
  await says(page, /Go row by row/);
  for (const [width, height] of [
    [240, 568],
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await eventually(async () => {
      const hidden = await page.locator('.how').evaluate((text) => text.scrollHeight - text.clientHeight);
      assert.equal(hidden, 0);
    });
  }
});
