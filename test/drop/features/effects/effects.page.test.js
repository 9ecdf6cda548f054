import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DropGame } from 'tileplay/engine';
import { runFilm } from '../../../support/film.js';
import { button, eventually, heard, open, press, scriptAlone, stateOf } from '../../../support/page.js';

const shaft = (rows) => Array(rows).fill('#####.').join('/');
/** `TO_SHAFT` and a drop clear up to four rows with each I. */
const withShaft = (rows, more = '') =>
  `<block-drop rules="modern" size="6x20" gravity="off" pieces="IIIIII" board="${shaft(rows)}" ${more}></block-drop>`;
const TO_SHAFT = 'cw right right';

/** Runs in the page. Animations wait for the test's clock from their first moment. */
function holdAnimations() {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
  };
}

const openStill = (t, html, options) =>
  open(t, html, { now: 1, prepare: (page) => page.addInitScript(holdAnimations), ...options });
const effectsArrive = (page) => page.locator('.board .tint').waitFor({ state: 'attached' });

async function start(t, html, options) {
  const page = await openStill(t, html, options);
  await page.evaluate(() => window.game.start());
  await effectsArrive(page);
  return page;
}

const act = (page, actions) =>
  page.evaluate((actions) => actions.split(' ').forEach((action) => window.game.act(action)), actions);
const count = (page, selector) => page.locator(selector).count();
const text = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).join().trim().split(/\n+/);
const opacityOf = (page, selector) =>
  page.locator(selector).evaluate((node) => Number(getComputedStyle(node).opacity));

/** The properties that the game's animations change. */
const animated = (page) =>
  page.evaluate(() => {
    const frames = window.game.shadowRoot
      .getAnimations()
      .filter(({ animationName }) => !animationName)
      .flatMap(({ effect }) => effect.getKeyframes());
    const names = new Set(frames.flatMap(Object.keys));
    return [...names].filter((name) => !/offset|easing|composite/i.test(name)).sort();
  });

test('the chunk waits for play, and a drop then leaves a trail, lights the piece and moves the well', async (t) => {
  const page = await openStill(t, '<block-drop rules="modern" pieces="TT" gravity="off"></block-drop>');
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.reload();
  await button(page, 'Start').waitFor();
  assert.equal(requests.filter((url) => url.includes('tileplay-')).length, 0);
  await press(page, 'Tab', 'Enter');
  await effectsArrive(page);
  const { y } = await page.locator('.board').boundingBox();
  await press(page, 'Space');
  await runFilm(page, 40);
  assert.deepEqual([await count(page, '.trail > *'), await count(page, '.shine > *')], [3, 4]);
  assert.ok((await page.locator('.board').boundingBox()).y > y + 1);
  await runFilm(page, 300);
  assert.equal((await page.locator('.board').boundingBox()).y, y);
});

test("a quad bursts into its own blocks with the host's artwork, hides the ghost, and leaves nothing", async (t) => {
  const page = await start(t, withShaft(5, 'artwork="/cat.svg"'));
  await page.locator('.art-0').waitFor();
  await act(page, `${TO_SHAFT} drop`);
  await runFilm(page, 200);
  const pictures = await page
    .locator('.burst > *')
    .evaluateAll((blocks) =>
      blocks.map((block) => getComputedStyle(block).backgroundImage.includes('cat.svg')),
    );
  assert.deepEqual([pictures.length, pictures.filter(Boolean).length], [24, 4]);
  assert.deepEqual([await text(page, '.heading'), await text(page, '.points')], [['Quad'], ['+800']]);
  assert.deepEqual(await animated(page), ['opacity', 'scale', 'transform', 'translate']);
  assert.equal(await opacityOf(page, '.ghost'), 0);
  await runFilm(page, 1300);
  assert.equal(await opacityOf(page, '.ghost'), 1);
  await eventually(async () => assert.equal(await count(page, '.passing *, .flash, .callout'), 0));
  assert.deepEqual(await animated(page), []);
});

test('however much is cleared at once in the widest well, the nodes stay few', async (t) => {
  const rows = Array(20)
    .fill(`${'#'.repeat(29)}.`)
    .join('/');
  const page = await start(
    t,
    `<block-drop rules="modern" size="30x40" gravity="off" pieces="IIIIII" board="${rows}"></block-drop>`,
  );
  for (let quad = 0; quad < 5; quad++) await act(page, `cw ${'right '.repeat(15)}drop`);
  assert.equal((await stateOf(page)).lines, 20);
  const nodes = await count(page, '.passing *');
  assert.ok(nodes > 30 && nodes < 80, `${nodes} nodes`);
});

test('a new level is announced and tints the well, and danger shows until the stack is lower', async (t) => {
  const page = await start(t, withShaft(16));
  assert.deepEqual([await count(page, '.danger.on'), await count(page, '.tint.on')], [1, 0]);
  await act(page, `${TO_SHAFT} drop ${TO_SHAFT} drop ${TO_SHAFT} drop`);
  assert.deepEqual(await text(page, '.badge'), ['Level 2']);
  assert.deepEqual([await count(page, '.danger.on'), await count(page, '.tint.on')], [0, 1]);
});

test('the stack drains before the card comes, within a second, and the event does not wait', async (t) => {
  const page = await start(t, '<block-drop size="6x8" pieces="OOOOOO" gravity="off"></block-drop>');
  await page.evaluate(async () => {
    while (window.game.act('drop'));
    await window.game.updateComplete;
    for (const animation of window.game.shadowRoot.getAnimations()) animation.pause();
  });
  assert.equal((await heard(page, 'game-over')).length, 1);
  await runFilm(page, 600);
  assert.deepEqual([await opacityOf(page, '.result'), await opacityOf(page, '.drained')], [0, 0.6]);
  await runFilm(page, 400);
  assert.equal(await opacityOf(page, '.result'), 1);
  await page.evaluate(() => window.game.newGame());
  await eventually(async () => assert.equal(await count(page, '.drained, .drain.on'), 0));
});

test('under reduced motion the words and tints remain, and only fade', async (t) => {
  const page = await start(t, withShaft(16), { reducedMotion: 'reduce' });
  await act(page, `${TO_SHAFT} drop ${TO_SHAFT} drop ${TO_SHAFT} drop`);
  assert.deepEqual(await text(page, '.callout'), ['Quad', 'Back-to-back', 'Combo 2', 'Level 2']);
  assert.deepEqual([await count(page, '.tint.on'), await count(page, '.flash, .burst')], [1, 0]);
  // Earlier points would lie under the new ones, and neither could be read.
  assert.match(String(await text(page, '.points')), /^\+1,?300$/);
  assert.deepEqual(await animated(page), ['opacity']);
});

test('the player switches the effects off, for good with `persist`, and keeps the words', async (t) => {
  const page = await start(t, withShaft(16, 'persist'));
  await page.evaluate(() => window.game.pause());
  await button(page, 'Settings').dispatchEvent('click');
  await page.getByLabel('Show effects').dispatchEvent('click');
  await page.locator('.danger').waitFor({ state: 'hidden' });
  await page.reload();
  await page.evaluate(() => [window.game.start(), window.game.resume()]);
  await act(page, `${TO_SHAFT} drop`);
  assert.deepEqual(await text(page, '.callout'), ['Quad']);
  assert.deepEqual([await count(page, '.wash, .flash'), await animated(page)], [0, ['opacity']]);
});

test('without the chunk a game plays, and nobody is told', async (t) => {
  const page = await openStill(t, withShaft(5), { head: await scriptAlone('block-drop') });
  const failure = page.waitForResponse(/tileplay-effects/);
  await page.evaluate(() => window.game.start());
  assert.equal((await failure).status(), 404);
  await page.clock.runFor(11_000);
  await act(page, `${TO_SHAFT} drop`);
  assert.deepEqual([await text(page, '.callout'), await count(page, '.flash')], [['Quad'], 4]);
  assert.deepEqual([await heard(page, 'game-error'), await count(page, '.notice, .busy')], [[], 0]);
});

test("in a match's replay the other side bursts and attacks, and its garbage lands; a seek shows none of it", async (t) => {
  for (const [opponent, side] of [
    [1, '.bot'],
    ['friend', '.second'],
  ]) {
    const game = new DropGame({ opponent, size: '6x20', gravity: 'off', pieces: 'III', board: shaft(5) });
    game.advance(100);
    for (const action of `${TO_SHAFT} drop`.split(' ')) game.actForOpponent(action);
    game.advance(1000);
    game.act('drop');
    game.advance(5000);
    game.act('left');
    const page = await openStill(t, '<block-drop></block-drop>');
    await page.evaluate((replay) => window.game.watch(replay), game.replay);
    await page.locator(`${side} .tint`).waitFor({ state: 'attached' });
    await page.clock.runFor(800);
    assert.deepEqual([await count(page, `${side} .burst > *`), await count(page, '.attack > *')], [24, 4]);
    await page.clock.runFor(1000);
    assert.equal(await count(page, '.board .quake'), 1);
    await runFilm(page, 1500);
    for (const position of ['0', '3000']) await page.getByRole('slider').fill(position);
    assert.equal(await count(page, '.passing *, .attack'), 0);
  }
});

test("a remote player's clear is told from the two pictures of their well", async (t) => {
  const page = await start(t, '<block-drop opponent="remote" size="6x20"></block-drop>');
  await page.locator('.remote .tint').waitFor({ state: 'attached' });
  const other = new DropGame({ rules: 'modern', size: '6x20', pieces: 'III', board: shaft(5) });
  const show = () => page.evaluate((state) => window.game.showOpponent(state), other.state);
  for (const action of `${TO_SHAFT} drop`.split(' ')) {
    assert.equal(await count(page, '.passing *'), 0);
    other.act(action);
    await show();
  }
  assert.equal(await count(page, '.remote .burst > *'), 24);
  other.receive(2);
  other.act('drop');
  await show();
  assert.equal(await count(page, '.remote .quake'), 1);
});

test("a remote player's attack flies from their well to the player's", async (t) => {
  const page = await start(t, '<block-drop opponent="remote" size="6x20" countdown="0"></block-drop>');
  await page.locator('.remote .tint').waitFor({ state: 'attached' });
  const isBoltIn = async (selector) => {
    // A bolt is drawn at its node's corner.
    const bolt = await page.locator('.attack > *').first().boundingBox();
    const { x, y, width, height } = await page.locator(selector).boundingBox();
    return bolt.x > x && bolt.x < x + width && bolt.y > y && bolt.y < y + height;
  };
  await page.evaluate(() => window.game.receive(3));
  assert.deepEqual([await count(page, '.attack > *'), await isBoltIn('.remote .well')], [3, true]);
  await runFilm(page, 460);
  assert.ok(await isBoltIn('.board'));
});

test("the bot's demo has the effects too", async (t) => {
  const page = await openStill(t, '<block-drop autoplay></block-drop>');
  await effectsArrive(page);
  await eventually(async () => {
    await page.clock.runFor(2000);
    assert.ok(await count(page, '.trail'));
  });
});

test('the best score is there to beat from the second game on, and passing it is shown and said once', async (t) => {
  const page = await start(
    t,
    '<block-drop rules="modern" size="6x8" pieces="OOOOOOOO" gravity="off"></block-drop>',
  );
  const figures = () => text(page, '.stats dl');
  assert.ok(!(await figures()).includes('Best'));
  await page.evaluate(() => {
    while (window.game.act('drop'));
  });
  const { score: best } = await stateOf(page);
  await page.evaluate(() => window.game.start());
  assert.deepEqual((await figures()).slice(0, 4), ['Score', '0', 'Best', String(best)]);
  await act(page, 'left left drop drop');
  assert.equal(await count(page, '.badge'), 0);
  await act(page, 'right right drop');
  const { score } = await stateOf(page);
  assert.deepEqual([await text(page, '.badge'), (await figures())[3]], [['New best!'], String(score)]);
  await runFilm(page, 1500);
  assert.match((await page.locator('.spoken').allTextContents()).join(), /New best!/);
  await act(page, 'drop');
  await eventually(async () => assert.equal(await count(page, '.badge'), 0));
});
