import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  button,
  elsewhere,
  heard,
  nextFrames,
  ONE_FROM_LINE,
  open,
  press,
  reaches,
  scriptTag,
  site,
  TWO_FROM_WON,
} from '../support/page.js';

const PUZZLE = `<slide-puzzle ${TWO_FROM_WON}></slide-puzzle>`;
const DROP = `<block-drop ${ONE_FROM_LINE}></block-drop>`;
const ARTICLE = '<br>'.repeat(300);
const NONCE = 'nonce="c2VjcmV0"';
const from = ({ origin }, more) => scriptTag(`${origin}/tileplay/tileplay.lazy.js`, more);
const strict = (scripts, policies) => ({
  'Content-Security-Policy': `default-src 'none'; script-src ${scripts}; require-trusted-types-for 'script'; trusted-types ${policies}`,
});

async function openNoting(t, body, options = { head: from(site) }) {
  const files = [];
  const prepare = (page) =>
    page.on(
      'request',
      (request) => request.isNavigationRequest() || files.push(request.url().split('/').pop()),
    );
  return [await open(t, body, { ...options, prepare }), files];
}

test("a game's script loads when its tag is within a screen of the view, and the other game's does not", async (t) => {
  const head = scriptTag('/tileplay/tileplay.lazy.js?ver=2');
  const [page, files] = await openNoting(t, ARTICLE + PUZZLE + ARTICLE + DROP, { head });
  await page.evaluate(() => scrollTo(0, window.game.offsetTop - 2.5 * innerHeight));
  await nextFrames(page);
  await nextFrames(page);
  assert.deepEqual(files, ['tileplay.lazy.js?ver=2']);
  await page.evaluate(() => scrollTo(0, window.game.offsetTop - 1.5 * innerHeight));
  await page.getByRole('grid').waitFor();
  assert.deepEqual(files, ['tileplay.lazy.js?ver=2', 'slide-puzzle.js?ver=2']);
});

test('a tag that is added later loads its game', async (t) => {
  const [page, files] = await openNoting(t, '<p>Text</p>');
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', `<div>${html}</div>`), DROP);
  await button(page, 'Start').waitFor();
  assert.deepEqual(files, ['tileplay.lazy.js', 'block-drop.js']);
  await button(page, 'Start').click();
  await press(page, 'Space');
  assert.equal((await heard(page, 'lines-cleared')).length, 1);
});

test('Tab stops at a game that has yet to load, and its board then has the keys', async (t) => {
  const [page] = await openNoting(
    t,
    `<a href="#a">Before</a>${ARTICLE}${PUZZLE}${ARTICLE}<a href="#b">After</a>`,
  );
  await press(page, 'Tab', 'Tab');
  await page.locator('[part~=board]:focus').waitFor();
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await reaches(page, 'won');
  assert.equal(await page.locator('slide-puzzle').getAttribute('tabindex'), null);
});

const PLACES = {
  'from disk': { fromDisk: true, head: scriptTag('tileplay/tileplay.lazy.js') },
  'from an origin without CORS': { head: from(elsewhere) },
  'twice, under Trusted Types': { headers: strict("'self'", 'lit-html'), head: from(site) + from(site) },
  'twice, with a nonce and Trusted Types, from an origin without CORS': {
    headers: strict("'nonce-c2VjcmV0'", 'lit-html tileplay'),
    head: from(elsewhere, NONCE).repeat(2),
  },
};

for (const [place, options] of Object.entries(PLACES)) {
  test(`the game and its chunks load ${place}`, async (t) => {
    const page = await open(t, PUZZLE, options);
    await page.getByRole('grid').waitFor();
    assert.equal(await page.evaluate(() => window.game.hint()), 7);
    assert.deepEqual(await heard(page, 'game-error'), []);
  });
}

test("two games' scripts share a chunk's file, and each runs it on its own Lit", async (t) => {
  const [page, files] = await openNoting(t, (PUZZLE + DROP).replaceAll('></', ' persist></'));
  for (const tag of ['slide-puzzle', 'block-drop']) {
    await button(page.locator(tag), 'Records').click();
    await page.locator(tag).getByText('Played').waitFor();
  }
  assert.equal(files.filter((file) => file.startsWith('tileplay-records-')).length, 1);
});
