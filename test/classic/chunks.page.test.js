import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  cell,
  elsewhere,
  eventually,
  heard,
  nextFrames,
  ONE_FROM_LINE,
  open,
  panel,
  press,
  reaches,
  scriptAlone,
  scriptTag,
  site,
  stateOf,
  TWO_FROM_WON,
  withCors,
} from '../support/page.js';

const PUZZLE = `<slide-puzzle ${TWO_FROM_WON}></slide-puzzle>`;
const DROP = `<block-drop ${ONE_FROM_LINE} goal="1 line"></block-drop>`;

const strict = (scripts, policies = 'lit-html') => ({
  'Content-Security-Policy': `default-src 'none'; script-src ${scripts}; require-trusted-types-for 'script'; trusted-types ${policies}`,
});
const from = ({ origin }, more) => scriptTag(`${origin}/tileplay/tileplay.js`, more);
const NONCE = 'nonce="c2VjcmV0"';

const PLACES = {
  'from disk': { fromDisk: true, head: scriptTag('tileplay/tileplay.js') },
  'from an origin without CORS': { head: from(elsewhere) },
  'from an origin with CORS': { head: from(withCors, 'crossorigin') },
  'when the page has a <base> elsewhere': { head: `<base href="${elsewhere.origin}/blog/">${from(site)}` },
  'when the script is loaded as a module': { head: from(site, 'type="module"') },
  'under a strict policy with Trusted Types': { headers: strict("'self'") },
  'under that policy with the script twice': { headers: strict("'self'"), head: from(site) + from(site) },
  'under that policy with a nonce': { headers: strict("'nonce-c2VjcmV0'"), head: from(site, NONCE) },
  'under that policy from an origin with CORS': {
    headers: strict(withCors.origin),
    head: from(withCors, 'crossorigin'),
  },
  'under that policy with a nonce, from an origin without CORS': {
    headers: strict("'nonce-c2VjcmV0'", 'lit-html tileplay'),
    head: from(elsewhere, NONCE),
  },
};

async function useEveryPart(page) {
  const [puzzle, drop] = [page.locator('slide-puzzle'), page.locator('block-drop')];
  await button(puzzle, 'Sound').click();
  await button(puzzle, 'Settings').click();
  await puzzle.getByRole('checkbox').first().waitFor();
  await button(puzzle, 'Close').click();
  await button(puzzle, 'Hint').click();
  assert.equal(await page.evaluate(() => window.game.hint()), 7);
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await reaches(page, 'won');
  assert.equal(await page.evaluate(() => window.game.watch(window.game.replay)), true);

  await drop.evaluate((game) => (game.autoplay = true));
  await eventually(async () => assert.ok((await board(drop).locator('[part~=block]').count()) > 2));
  await button(panel(drop), 'Pause').waitFor();
  await button(drop, 'Start').click();
  await press(page, 'Space');
  assert.equal((await stateOf(page, 'block-drop')).status, 'won');
  await drop.evaluate((game) => (game.lang = 'de'));
  await button(drop, 'Settings').waitFor({ state: 'detached' });
}

const noteViolations = (page) =>
  page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      window.violations.push(`${event.violatedDirective} ${event.sample}`),
    );
  });

for (const [place, options] of Object.entries(PLACES)) {
  test(`the games are styled and every chunk loads ${place}`, async (t) => {
    const page = await open(t, PUZZLE + DROP, { ...options, prepare: noteViolations });
    const { width, height } = await cell(page, 5).boundingBox();
    assert.ok(width > 100 && Math.abs(width - height) < 1, `a cell is ${width} by ${height}`);
    await useEveryPart(page);
    assert.deepEqual(await heard(page, 'game-error'), []);
    assert.deepEqual(await page.evaluate(() => window.violations), []);
  });
}

test('every chunk still loads from an origin with CORS where the page refuses our policy', async (t) => {
  const page = await open(t, PUZZLE + DROP, { headers: strict(withCors.origin), head: from(withCors) });
  await useEveryPart(page);
  assert.deepEqual(await heard(page, 'game-error'), []);
});

const noteRequests = (urls) => (page) =>
  page.on('request', (request) => request.isNavigationRequest() || urls.push(request.url()));

test('despite ?ver=, chunks come from beside the script, with a hash for caches, once for all games', async (t) => {
  const urls = [];
  const head = scriptTag('/tileplay/tileplay.js?ver=1.2.3');
  const page = await open(t, PUZZLE + DROP, { head, prepare: noteRequests(urls) });
  await useEveryPart(page);
  await page.evaluate(() => document.body.appendChild(document.createElement('slide-puzzle')).hint());
  assert.ok(urls.length > 1);
  assert.deepEqual(urls, [...new Set(urls)]);
  for (const url of urls)
    assert.match(
      url.replace(site.origin, ''),
      /^\/tileplay\/tileplay(\.js\?ver=1\.2\.3|-[a-z-]+-[\da-f]{8}\.js)$/,
    );
});

test('whole games load only their decoration, store nothing, and leave the address and the page alone', async (t) => {
  const urls = [];
  const page = await open(t, PUZZLE + DROP, { prepare: noteRequests(urls) });
  const look = () =>
    page.evaluate(() => [location.href, history.length, history.state, document.documentElement.outerHTML]);
  const before = await look();
  await press(page, 'Tab', 'ArrowLeft', 'ArrowLeft');
  await button(page, 'Start').click();
  await press(page, 'Space');
  await button(page, 'Play again').first().click();
  await nextFrames(page);
  assert.equal((await heard(page, 'win')).length, 2);
  assert.deepEqual(
    urls.map((url) => url.replace(/-[\da-f]{8}\.js$/, '.js')),
    ['', '-tiles', '-effects'].map((name) => `${site.origin}/tileplay/tileplay${name}.js`),
  );

  await button(page, 'Share').click();
  await button(page, 'Settings').first().click();
  await page.getByRole('checkbox').first().check();
  assert.deepEqual(await look(), before);
  await page.reload();
  const stored = await page.evaluate(async () => [
    localStorage.length,
    sessionStorage.length,
    document.cookie,
    await indexedDB.databases(),
    await caches.keys(),
  ]);
  assert.deepEqual(stored, [0, 0, '', [], []]);
});

const ALONE = {
  'slide-puzzle': [PUZZLE, ['ArrowLeft', 'ArrowLeft'], (page) => button(page, 'Hint').click()],
  'block-drop': [DROP, ['Enter', 'Space'], (page) => page.evaluate(() => (window.game.autoplay = true))],
};

for (const [tag, [html, winningKeys, askForPart]] of Object.entries(ALONE)) {
  const head = await scriptAlone(tag);

  test(`${tag}.js alone tells the player that a chunk is missing, and plays its whole game`, async (t) => {
    const page = await open(t, html, { head });
    await askForPart(page);
    await page.getByRole('alert').filter({ hasText: /load/ }).waitFor();
    assert.deepEqual(
      (await heard(page, 'game-error')).map(({ code }) => code),
      ['load'],
    );
    assert.equal(await page.evaluate(() => window.game.watch(window.game.replay)), false);
    await board(page).focus();
    await press(page, ...winningKeys);
    await button(page, 'Play again').waitFor();
    assert.equal((await heard(page, 'win')).length, 1);
    assert.notEqual((await stateOf(page)).assisted, true);
  });

  test(`${tag}.js alone speaks English, and its settings button strands nobody`, async (t) => {
    const page = await open(t, `<div lang="de">${html}</div>`, { head });
    await button(page, 'Settings').click();
    await page.getByRole('checkbox').or(page.getByRole('alert')).first().waitFor();
    await press(page, 'Escape');
    await board(page).focus();
    await press(page, ...winningKeys);
    await reaches(page, 'won');
  });
}

test('a chunk that failed to load is tried again when the player asks again', async (t) => {
  const page = await open(t, PUZZLE);
  await page.context().setOffline(true);
  assert.equal(await page.evaluate(() => window.game.hint()), null);
  await page.context().setOffline(false);
  assert.equal(await page.evaluate(() => window.game.hint()), 7);
});

test('a hint whose chunk arrives after a move is dropped', async (t) => {
  const page = await open(t, PUZZLE);
  const held = new Promise((resolve) => page.route('**/tileplay-solver-*', resolve));
  await board(page).focus();
  const hint = page.evaluate(() => window.game.hint());
  const route = await held;
  await press(page, 'ArrowDown');
  await route.continue();
  assert.equal(await hint, null);
  assert.equal((await stateOf(page)).assisted, false);
});

test('tileplay.all.js asks for no other file', async (t) => {
  const urls = [];
  const head = scriptTag('/tileplay/tileplay.all.js');
  await useEveryPart(await open(t, PUZZLE + DROP, { head, prepare: noteRequests(urls) }));
  assert.deepEqual(urls, [`${site.origin}/tileplay/tileplay.all.js`]);
});

test('a chunk that hangs shows a busy sign and then a message, and the next use tries again', async (t) => {
  const page = await open(t, PUZZLE, { now: 1 });
  await page.route('**/tileplay-*', () => {}, { times: 1 });
  const hint = page.evaluate(() => window.game.hint());
  await page.getByRole('progressbar', { name: 'Loading' }).waitFor();
  await page.clock.runFor(10_000);
  assert.equal(await hint, null);
  await page.getByRole('alert').filter({ hasText: /load/ }).waitFor();
  assert.equal(await page.getByRole('progressbar').count(), 0);
  await page.clock.resume();
  assert.equal(await page.evaluate(() => window.game.hint()), 7);
});

test('a replay whose chunk arrives after a move is not shown', async (t) => {
  const page = await open(t, PUZZLE);
  const held = new Promise((resolve) => page.route('**/tileplay-replay-*', resolve));
  await board(page).focus();
  const watching = page.evaluate(() => window.game.watch(window.game.replay));
  const route = await held;
  await press(page, 'ArrowDown');
  await route.continue();
  assert.equal(await watching, false);
});

test('a language that failed to load is asked for again as play goes on', async (t) => {
  const page = await open(t, PUZZLE);
  await page.context().setOffline(true);
  await page.evaluate(() => (window.game.lang = 'de'));
  await eventually(async () => assert.equal((await heard(page, 'game-error')).length, 1));
  await page.context().setOffline(false);
  await board(page).press('ArrowLeft');
  await button(page, 'Einstellungen').waitFor();
});
