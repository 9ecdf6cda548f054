import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { solve } from 'tileplay/solver';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

/** Text that breaks out of any output that fails to escape it. */
export const AWKWARD = `Tom & "Zoë's" [/slide-puzzle] ] \\n </p></script><!-- <b>100%</b> #1 + &amp; $& 拼图`;

const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };

/**
 * Serves the built site from a subfolder for one file of tests, and returns `{ server, url, open, … }`.
 * A test fails if a page throws, misses a file, or asks for anything that is not on this machine.
 */
export function useSite() {
  const site = { downloads: mkdtempSync(join(tmpdir(), 'tileplay-demo-')) };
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
  after(() => rmSync(site.downloads, { recursive: true }));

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

  /** Presses one of the builder's buttons, and resolves to the path of the file that it gives. */
  site.download = async (builder, name) => {
    const [file] = await Promise.all([builder.waitForEvent('download'), button(builder, name).click()]);
    const path = join(site.downloads, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  };

  site.openSaved = async (builder, options) => {
    await choose(builder, 'One file');
    const path = await site.download(builder, 'Save the file');
    return site.open(pathToFileURL(path).href, { offline: true, ...options });
  };

  /** Downloads the builder's files into a folder, and resolves to their names. */
  site.unpackInto = async (folder, builder) => {
    const files = unzipSync(readFileSync(await site.download(builder, 'Download the files')));
    for (const [name, body] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), body);
    }
    return Object.keys(files);
  };

  /** Uploads the builder's files to another origin, and tells the builder where they are. */
  site.upload = async (t, builder) => {
    const folder = mkdtempSync(join(site.downloads, 'host-'));
    await site.unpackInto(folder, builder);
    const host = await serve({ folders: { '/a/': folder } });
    t.after(host.close);
    await builder.getByLabel('Where the files are hosted').fill(` ${host.origin}/a/tileplay `);
  };

  /** Opens a post on a site whose pages are not UTF-8. */
  site.publish = (html, options) => {
    site.server.pages['/post'] = {
      body: `<!doctype html><h1>My post</h1>${html}<p>The end</p>`,
      headers: { 'Content-Type': 'text/html; charset=windows-1252' },
    };
    return site.open('/post', options);
  };
  return site;
}

export async function copySnippet(builder) {
  await button(builder, 'Copy the snippet').click();
  await builder.getByText('Copied.').waitFor();
  return clipboardOf(builder);
}

/** The snippet, once the builder has checked the game. It is empty where there is a problem. */
export async function snippetOf(builder) {
  await builder.getByText('Checking the game…').waitFor({ state: 'detached' });
  return builder.locator('#snippet').textContent();
}

/** All that a page has asked any server for. */
export const requestsOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((name) => !name.includes('favicon')),
  );

export const previewOf = (builder) => builder.locator('#preview > *');

/** The game in a page, or in its frame if it has one. */
export async function gameIn(page) {
  const within = (await page.locator('iframe').count()) ? page.frameLocator('iframe') : page;
  return within.locator('slide-puzzle, block-drop');
}

/** A JPEG whose left half has this colour, for `setInputFiles`. */
export async function photograph(page, name, fillStyle, width = 400, height = 300) {
  const base64 = await page.evaluate(
    ({ fillStyle, ...sides }) => {
      const canvas = Object.assign(document.createElement('canvas'), sides);
      Object.assign(canvas.getContext('2d'), { fillStyle }).fillRect(0, 0, sides.width / 2, sides.height);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    { fillStyle, width, height },
  );
  return { name, mimeType: 'image/jpeg', buffer: Buffer.from(base64, 'base64') };
}

export const NOT_A_PICTURE = { name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('text') };

export const stateOf = (game) =>
  game.evaluate(async (element) => {
    await customElements.whenDefined(element.localName);
    return element.state;
  });

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const choose = (scope, name) => scope.getByRole('radio', { name, exact: true }).check();

export async function chooseJob(builder, title) {
  const more = button(builder, 'More starts…');
  if (await more.isVisible()) await more.click();
  await builder.getByRole('radio', { name: new RegExp(`^${title} `) }).check();
}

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
