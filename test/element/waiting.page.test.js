// What the builder's HTML shows and requests while its script is on the way.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { SlidePuzzle } from 'tileplay/react';
import { toHtml } from '../demo/sources.js';
import { board, eventually, open, site, SVG } from '../support/page.js';

const ADDRESSES = ['/1.svg', '/2.svg', '/3.svg'];
const pictures = ADDRESSES.map((src) => ({ source: 'web', src, alt: '' }));
for (const address of ADDRESSES)
  site.pages[address] = { body: SVG, headers: { 'Cache-Control': 'max-age=60' } };

const puzzle = (choices) => toHtml({ game: 'slide-puzzle', ...choices });
const inReact = (props) => renderToString(createElement(SlidePuzzle, props));
const requestedPictures = () => site.requests.filter((url) => url.endsWith('.svg'));

/** Opens the snippet without its script. */
function openWaiting(t, snippet, head = '') {
  site.requests.length = 0;
  return open(t, snippet.replace(/<script.*<\/script>/, ''), { head });
}

test('the empty card has the colour and the corners of the game’s', async (t) => {
  const lookOf = (locator) =>
    locator.evaluate((element) =>
      ['backgroundColor', 'borderRadius'].map((name) => getComputedStyle(element)[name]),
    );
  for (const [choices, head] of [
    [{ game: 'slide-puzzle' }],
    [{ game: 'slide-puzzle' }, '<meta name="color-scheme" content="dark">'],
    [{ game: 'block-drop', theme: 'dark' }],
    [{ game: 'block-drop', background: '#ffeedd' }],
  ]) {
    const page = await openWaiting(t, toHtml(choices), head);
    const empty = await lookOf(page.locator(choices.game));
    await page.addScriptTag({ url: '/tileplay/tileplay.js' });
    assert.deepEqual(empty, await lookOf(page.locator('[part~=frame]')));
  }
});

for (const [name, snippet, expected] of [
  ['one picture', puzzle({ src: '/1.svg' }), ['/1.svg']],
  ['a gallery', puzzle({ pictures }), ['/1.svg']],
  ['a daily game’s pictures', puzzle({ pictures, daily: 'on' }), []],
  ['an archive’s pictures', puzzle({ pictures, date: '2025-04-09' }), []],
  ['an address with {date}', puzzle({ src: '/{date}.svg', daily: 'on' }), []],
  ['the lazy script', puzzle({ pictures, loading: 'lazy' }), []],
  ['React’s server and a gallery', inReact({ pictures: ADDRESSES }), ['/1.svg']],
  ['React’s server and a daily game', inReact({ pictures: ADDRESSES, daily: true }), []],
]) {
  test(`with ${name}, the page requests ${expected[0] ?? 'no picture'} before the script`, async (t) => {
    const page = await openWaiting(t, snippet);
    await page.waitForLoadState('networkidle');
    assert.deepEqual(requestedPictures(), expected);
  });
}

test('the early picture is not shown, and the game does not request it again', async (t) => {
  const page = await openWaiting(t, puzzle({ src: '/1.svg', controls: '-peek' }));
  const plain = await open(t, puzzle({ controls: '-peek' }).replace(/<script.*<\/script>/, ''), { head: '' });
  assert.ok((await page.screenshot()).equals(await plain.screenshot()));
  await page.addScriptTag({ url: '/tileplay/tileplay.js' });
  await board(page).waitFor();
  await eventually(async () => assert.equal(await page.locator('.pictured').count(), 1));
  assert.deepEqual(requestedPictures(), ['/1.svg']);
});
