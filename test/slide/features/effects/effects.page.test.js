import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cell, eventually, heard, open, press, scriptAlone, stateOf } from '../../../support/page.js';

/** Runs in the page. Notes each cell that is animated, with what changes. */
function noteAnimations() {
  const { animate } = Element.prototype;
  window.animated = [];
  Element.prototype.animate = function (frames, timing) {
    window.animated.push(`${this.id} ${Object.keys(frames)[0]}`);
    return animate.call(this, frames, timing);
  };
}

const openPuzzle = (t, more = '', options = {}) =>
  open(t, `<slide-puzzle board="1 0 3/5 2 6/4 7 8" ${more}></slide-puzzle>`, {
    prepare: (page) => page.addInitScript(noteAnimations),
    ...options,
  });
const animated = (page) => page.evaluate(() => window.animated.splice(0));

/** Taps a tile that can't move, which also brings the chunk. */
async function tapStuckTile(page) {
  await cell(page, 8).click();
  await page.waitForFunction(() => window.animated.length);
  return animated(page);
}

test("a tile that can't move gives, and those that can lean, also at the first tap", async (t) => {
  const page = await openPuzzle(t);
  assert.deepEqual(await tapStuckTile(page), [
    'c8 translate',
    'c0 translate',
    'c2 translate',
    'c4 translate',
  ]);
  assert.equal((await stateOf(page)).status, 'ready');
});

test('an arrow with no tile to move points to those that can, and one that moves a tile does not', async (t) => {
  const page = await openPuzzle(t);
  await press(page, 'Tab', 'ArrowDown');
  await page.waitForFunction(() => window.animated.length);
  assert.deepEqual(await animated(page), ['c0 translate', 'c2 translate', 'c4 translate']);
  await press(page, 'ArrowRight');
  assert.deepEqual([await animated(page), (await stateOf(page)).moves], [[], 1]);
});

test('a tile that comes home is acknowledged, and so is its whole row once that is finished', async (t) => {
  const page = await openPuzzle(t);
  await tapStuckTile(page);
  await press(page, 'ArrowUp');
  assert.deepEqual(await animated(page), ['c0 scale', 'c1 scale', 'c2 scale']);
  await press(page, 'ArrowUp');
  assert.deepEqual(await animated(page), []);
  await press(page, 'ArrowDown', 'ArrowRight');
  assert.deepEqual(await animated(page), ['c4 scale']);
});

test('under scheme="none" no tile gives its home away', async (t) => {
  const page = await openPuzzle(t, 'scheme="none"');
  await tapStuckTile(page);
  await press(page, 'ArrowUp');
  assert.deepEqual([await animated(page), (await stateOf(page)).moves], [[], 1]);
});

test('under reduced motion the tiles that can move are pointed to, and nothing moves', async (t) => {
  const page = await openPuzzle(t, '', { reducedMotion: 'reduce' });
  assert.deepEqual(await tapStuckTile(page), ['c0 opacity', 'c2 opacity', 'c4 opacity']);
  await press(page, 'ArrowUp');
  assert.deepEqual([await animated(page), (await stateOf(page)).moves], [[], 1]);
});

test('a missing chunk is not asked for again at each key, but is when play begins', async (t) => {
  const page = await openPuzzle(t, '', { head: await scriptAlone('slide-puzzle') });
  let requests = 0;
  page.on('request', (request) => (requests += request.url().includes('tileplay-tiles')));
  await press(page, 'Tab', ...Array(20).fill('ArrowDown'));
  // One try is two requests.
  await eventually(() => assert.equal(requests, 2));
  await eventually(async () => {
    await page.evaluate(() => window.game.restart());
    await press(page, 'ArrowUp');
    assert.ok(requests > 2);
  });
});

test('without the chunk the puzzle plays, and nobody is told', async (t) => {
  const page = await openPuzzle(t, '', { head: await scriptAlone('slide-puzzle') });
  const failure = page.waitForResponse(/tileplay-tiles/);
  await cell(page, 8).click();
  await failure;
  await press(page, 'ArrowUp', 'ArrowRight', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
  await eventually(async () => assert.equal((await heard(page, 'win')).length, 1));
  assert.deepEqual(await heard(page, 'game-error'), []);
});
