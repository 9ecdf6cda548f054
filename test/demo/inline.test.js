// "No hosting". outputs.test.js plays it to a win, and preview.test.js compares it with the preview.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { EDITORS } from './editors.js';
import { demo } from './sources.js';
import {
  AWKWARD,
  button,
  choose,
  copySnippet,
  dropToTheEnd,
  followHint,
  photograph,
  requestsOf,
  stateOf,
  useSite,
  winPuzzle,
} from './support.js';

const site = useSite();
const CHUNKS = readdirSync('dist').filter((file) => /^tileplay-.+\.js$/.test(file));

const openBuilder = (fields) =>
  site.open(`builder.html#${new URLSearchParams({ format: 'inline', ...fields })}`);
const snippetFor = async (fields) => copySnippet(await openBuilder(fields));
const codeIn = (snippet) => String(gunzipSync(Buffer.from(/unpack\('(.+?)'\)/.exec(snippet)[1], 'base64')));

/** A game that misses a file fails the test. */
const publish = (html) =>
  site.publish(
    `<script>addEventListener('game-error', (e) => reportError(new Error(e.detail.message)))</script>${html}`,
  );

test('the builder knows when each lazy file is needed', () => {
  const known = Object.values(demo.NEEDS).flatMap(Object.keys);
  const builtIn = ['en', 'zh'];
  assert.deepEqual(new Set([...CHUNKS.map(demo.nameOfChunk), ...builtIn]), new Set(known));
});

test('it holds one game, one language, the features in use and the licences', async () => {
  const held = async (fields) => {
    const code = codeIn(await snippetFor(fields));
    assert.match(code, /The scripts contain Lit/);
    assert.doesNotMatch(code, /sourceMappingURL|customElements\.get\(.block-drop/);
    return CHUNKS.filter((file) => new RegExp(`Symbol\\.for\\(.${file}`).test(code)).map(demo.nameOfChunk);
  };
  assert.deepEqual(await held({ controls: 'none' }), ['tiles']);
  assert.deepEqual(await held({ controls: 'none', lang: 'zh-Hant' }), ['tiles', 'zh-hant']);
  assert.deepEqual(await held({ controls: 'solve' }), ['solver', 'tiles']);
});

test('every button of a puzzle finds what it needs', async () => {
  const page = await publish(await snippetFor({ size: '3', scramble: '', persist: 'a', controls: '+solve' }));
  const game = page.locator('slide-puzzle');
  await winPuzzle(game);
  await button(game, 'Shortest?').click();
  await game
    .getByText(/Shortest: /)
    .first()
    .waitFor();
  await button(game, 'Times and splits').click();
  await button(game, 'Close').click();
  await button(game, 'Records').click();
  await game
    .getByRole('button', { name: /^Replay/ })
    .first()
    .click();
  await game.getByRole('slider').waitFor();
  await game.evaluate((element) => element.newGame());
  await followHint(game);
  await button(game, 'Settings').click();
  await game.getByLabel('Hints teach the method').check();
  await button(game, 'Close').click();
  await game.evaluate((element) => element.hint());
  assert.ok(await game.evaluate((element) => element.hint()));
  assert.deepEqual(await requestsOf(page), []);
});

test('each kind of block drop finds what it needs', async () => {
  const kinds = [
    { job: 'match' },
    { job: 'digging', persist: 'a' },
    { job: 'blocks', goal: '', autoplay: 'on' },
  ];
  for (const fields of kinds) {
    const page = await publish(await snippetFor(fields));
    const game = page.locator('block-drop');
    await stateOf(game);
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await game.evaluate((element) => element.start());
    while (['ready', 'playing'].includes((await stateOf(game)).status)) await page.keyboard.press('Space');
    await game.getByRole('button', { name: /^Play again/ }).waitFor();
    if (fields.persist) await button(game, 'Records').click();
    else await button(game, 'Settings').click();
    await game.getByRole('dialog').waitFor();
    assert.deepEqual(await requestsOf(page), []);
  }
});

test('snippets of both games, with other features and languages, share a page and leave it as it was', async () => {
  const plain = await snippetFor({ size: '3', scramble: '2', controls: 'none' });
  const german = await snippetFor({ size: '3', scramble: '4', lang: 'de' });
  const blocks = await snippetFor({ job: 'blocks', goal: '50 points', rules: 'modern' });
  const around = (page) =>
    page.evaluate(() => ({
      head: document.head.innerHTML,
      styles: [...document.querySelectorAll('html, body, h1, p')].map((element) =>
        ['font', 'color', 'background', 'margin', 'padding', 'display', 'boxSizing'].map(
          (name) => getComputedStyle(element)[name],
        ),
      ),
      stored: localStorage.length,
      focus: document.activeElement.localName,
      scrollY,
    }));
  const before = await around(await publish(''));
  const page = await publish([plain, german, blocks, plain].join('\n'));
  const puzzles = page.locator('slide-puzzle');
  await page.locator('[class^=tileplay-]').first().waitFor({ state: 'detached' });
  assert.deepEqual(await around(page), before);

  await button(puzzles.nth(1), 'Tipp').waitFor();
  assert.ok(await puzzles.nth(1).evaluate((element) => element.hint()));
  for (const index of [0, 1, 2]) await winPuzzle(puzzles.nth(index));
  assert.equal((await dropToTheEnd(page.locator('block-drop'))).status, 'won');
  assert.deepEqual(await requestsOf(page), []);

  // As a site that adds content without a reload does.
  const french = await snippetFor({ lang: 'fr' });
  await page.evaluate(
    (html) => document.body.append(document.createRange().createContextualFragment(html)),
    french,
  );
  await button(puzzles.nth(3), 'Indice').waitFor();
});

test('it comes through editors, and holds its place while it is unpacked', async () => {
  const snippet = await snippetFor({ job: 'promotion', win: AWKWARD });
  assert.match(snippet, /^[ -~]+(\n[ -~]+)*$/, 'ASCII, with no blank line');
  assert.doesNotMatch(/<script>(.*)<\/script>$/.exec(snippet)[1], /[<>&"*_`[\\]|{{|{%/);
  const lineBreaks = (html) => `<p>${html.replaceAll('\n', '<br>\n')}</p>`;
  let size;
  for (const edit of [...Object.values(EDITORS), lineBreaks]) {
    const game = (await publish(edit(snippet))).locator('slide-puzzle');
    await button(game, 'Play').waitFor();
    assert.equal(await game.locator('> [slot=win]').textContent(), AWKWARD);
    size = await game.boundingBox();
  }
  const neverUnpacks = '<script>Response.prototype.text = () => new Promise(() => {})</script>';
  const still = await site.publish(neverUnpacks + snippet);
  const held = await still.locator('[class^=tileplay-]').boundingBox();
  assert.deepEqual([held.width, Math.round(held.height)], [size.width, Math.round(size.height)]);
});

test('it comes back when a site restores its markup without running its script', async () => {
  const snippet = await snippetFor({ size: '3', scramble: '2' });
  const page = await publish(`<main>${snippet}</main>`);
  await stateOf(page.locator('slide-puzzle'));
  for (const html of ['Another page', snippet]) {
    await page.locator('main').evaluate((main, html) => (main.innerHTML = html), html);
  }
  await winPuzzle(page.locator('slide-puzzle'));
});

test('it plays as the whole page of a sandboxed frame, which is how some hosts show pasted code', async () => {
  const srcdoc = await snippetFor({ size: '3', scramble: '2' });
  const page = await site.publish('<iframe sandbox="allow-scripts" width="500" height="600"></iframe>');
  await page.locator('iframe').evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }), srcdoc);
  const game = page.frameLocator('iframe').locator('slide-puzzle');
  await followHint(game);
  await winPuzzle(game);
});

test('a photograph is scaled for its board, and the advice follows the length', async () => {
  const builder = await openBuilder({ job: 'promotion' });
  await builder.getByText(/It fits a file of a Shopify theme/).waitFor();
  await choose(builder, 'From this device');
  await builder
    .getByLabel('Picture file')
    .setInputFiles(await photograph(builder, 'a.jpg', 'teal', 3200, 2400));
  const sides = async () => {
    const game = (await publish(await copySnippet(builder))).locator('slide-puzzle');
    return game.evaluate(async (element) => {
      const { width, height } = await createImageBitmap(
        await (await fetch(element.getAttribute('src'))).blob(),
      );
      return [width, height];
    });
  };
  assert.deepEqual(await sides(), [720, 540]);
  await builder.getByLabel('Shape').fill('1:1');
  assert.deepEqual(await sides(), [960, 720]);
  await builder.getByLabel('Win message').fill(randomBytes(200_000).toString('base64'));
  await builder.getByText(/too long for .* a file of a Shopify theme.* It fits a Ghost post/).waitFor();
});

test('a picture that can’t be copied is named, and nothing is handed out', async () => {
  const pictures = JSON.stringify([{ source: 'web', src: `${site.url}missing.png`, alt: '' }]);
  const builder = await openBuilder({ pictures });
  await builder.getByText('can’t be copied from its site').waitFor();
  assert.ok(await button(builder, 'Copy the snippet').isDisabled());
});
