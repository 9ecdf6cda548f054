import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { solve } from 'tileplay/solver';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

/** Text that breaks out of any output that fails to escape it. */
export const AWKWARD = `Tom & "Zoë's" [/slide-puzzle] ] \\n </p></script><!-- <b>100%</b> #1 + &amp; $& 拼图`;

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

/**
 * Serves the built site from a subfolder for one file of tests, and returns `{ server, url, open }`.
 * A test fails if a page throws, misses a file, or asks for anything that is not on this machine.
 */
export function useSite() {
  const site = {};
  const faults = [];
  let browser;

  before(async () => {
    site.server = await serve({ folders: { '/some/folder/': 'site' } });
    site.url = `${site.server.origin}/some/folder/`;
    browser = await launchBrowser();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(faults.splice(0), []);
  });
  after(() => Promise.all([browser.close(), site.server.close()]));

  site.open = async (address, options) => {
    const context = await browser.newContext({
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => {
      if (response.status() >= 400 && !/favicon|missing/.test(response.url())) faults.push(response.url());
    });
    page.on('request', (request) => {
      if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url())) faults.push(request.url());
    });
    await page.goto(new URL(address, site.url).href);
    return page;
  };
  return site;
}

export const stateOf = (game) =>
  game.evaluate(async (element) => {
    await customElements.whenDefined(element.localName);
    return element.state;
  });

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).check();

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Solves a puzzle with the arrow keys, after the given ones. */
export async function winPuzzle(game, detour = []) {
  const board = game.getByRole('grid');
  for (const key of detour) await board.press(key);
  const { columns, rows, tiles } = await stateOf(game);
  const { path } = await solve(`${columns}x${rows}:${tiles}`);
  for (const move of path) await board.press(ARROWS[move]);
  assert.equal((await stateOf(game)).status, 'won');
}

/** Starts block drop and drops pieces until it ends. Resolves to its last state. */
export async function dropToTheEnd(game) {
  await button(game, 'Start').click();
  while ((await stateOf(game)).status === 'playing') await game.page().keyboard.press('Space');
  return stateOf(game);
}

/** Asks for a hint, waits for it, and follows it with a second press. */
export async function followHint(game) {
  const { moves } = await stateOf(game);
  await button(game, 'Hint').click();
  await game.evaluate((element) => element.hint());
  await button(game, 'Hint').click();
  assert.equal((await stateOf(game)).moves, moves + 1);
}
