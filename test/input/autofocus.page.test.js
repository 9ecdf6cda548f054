import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  elsewhere,
  eventually,
  nextFrames,
  open,
  press,
  reaches,
  scriptTag,
  stateOf,
  TWO_FROM_WON,
} from '../support/page.js';

const TALL = '<div style="height: 3000px"></div>';
const focusedIn = (page) => page.evaluate(() => document.activeElement.localName);
const scrollOf = (page) => page.evaluate(() => scrollY);

async function runScriptLate(page) {
  await page.addScriptTag({ url: '/tileplay/tileplay.js' });
  await board(page).waitFor();
  await nextFrames(page);
}

test('Space starts block drop, and does not scroll the page', async (t) => {
  const page = await open(t, `<block-drop autofocus></block-drop>${TALL}`);
  await press(page, 'Space');
  await reaches(page, 'playing');
  assert.equal(await scrollOf(page), 0);
});

test('the first game that asks has the keys, comes into view, and does not begin by itself', async (t) => {
  const page = await open(
    t,
    `${TALL}<slide-puzzle autofocus="autofocus" ${TWO_FROM_WON}></slide-puzzle><block-drop autofocus></block-drop>`,
  );
  assert.ok((await scrollOf(page)) > 2000);
  assert.equal((await stateOf(page)).status, 'ready');
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await reaches(page, 'won');
});

test('without it, or with off, the focus stays in the page', async (t) => {
  const page = await open(t, '<block-drop></block-drop><block-drop autofocus="Off"></block-drop>');
  assert.equal(await focusedIn(page), 'body');
});

test('the focus is taken only once', async (t) => {
  const page = await open(t, '<slide-puzzle autofocus cover></slide-puzzle>');
  assert.equal(await focusedIn(page), 'slide-puzzle');
  await page.evaluate(() => {
    document.activeElement.blur();
    window.game.size = 5;
  });
  await nextFrames(page);
  assert.equal(await focusedIn(page), 'body');
});

test('a late script leaves alone a visitor who is typing, or has scrolled on', async (t) => {
  const html = `<input><block-drop autofocus></block-drop>${TALL}`;
  const typing = await open(t, html, { head: '' });
  await typing.getByRole('textbox').click();
  await runScriptLate(typing);
  assert.equal(await focusedIn(typing), 'input');

  const reading = await open(t, html, { head: '' });
  await reading.evaluate(() => scrollTo(0, 2000));
  await runScriptLate(reading);
  assert.equal(await focusedIn(reading), 'body');
  assert.ok((await scrollOf(reading)) >= 2000);
});

test('it works under the lazy script', async (t) => {
  const head = scriptTag('/tileplay/tileplay.lazy.js');
  const page = await open(t, '<block-drop autofocus></block-drop>', { head });
  await eventually(async () => assert.equal(await focusedIn(page), 'block-drop'));
});

test('in a pop-up it has the keys each time that opens, and not the first button', async (t) => {
  const page = await open(
    t,
    `<button onclick="pop.showModal()">Open</button>
    <dialog id="pop"><button onclick="pop.close()">Shut</button><block-drop autofocus></block-drop></dialog>`,
  );
  for (let time = 0; time < 2; time++) {
    await button(page, 'Open').click();
    await eventually(async () => assert.equal(await focusedIn(page), 'block-drop'));
    await button(page, 'Shut').click();
    await nextFrames(page);
  }
});

test('in embed.html it has the keys, from another origin too, and scrolls no page', async (t) => {
  const address = `${elsewhere.origin}/tileplay/embed.html?game=block-drop&autofocus`;
  const page = await open(t, `${TALL}<iframe src="${address}" width="480" height="560"></iframe>`);
  await eventually(async () => assert.equal(await focusedIn(page), 'iframe'));
  assert.equal(await scrollOf(page), 0);
  await press(page, 'Space');
  await reaches(page.frames()[1], 'playing');
});

test('a frame of the same origin leaves the focus in a field of the page around it', async (t) => {
  const page = await open(t, '<input><iframe></iframe>');
  await page.getByRole('textbox').click();
  await page
    .locator('iframe')
    .evaluate((frame) => (frame.src = '/tileplay/embed.html?game=block-drop&autofocus=on'));
  await board(page.frameLocator('iframe')).waitFor();
  assert.equal(await focusedIn(page), 'input');
});
