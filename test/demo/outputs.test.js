// What the builder makes, used as a site owner or a teacher would use it.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { serve } from '../support/server.js';
import {
  AWKWARD,
  button,
  choose,
  clipboardOf,
  dropToTheEnd,
  followHint,
  stateOf,
  useSite,
  winPuzzle,
} from './support.js';

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), 'tileplay-demo-'));
after(() => rmSync(folder, { recursive: true }));

/** For each game, how to choose it in the builder and how to win it. */
const GAMES = {
  'slide-puzzle': {
    async build(page) {
      await page.getByRole('slider', { name: 'Rows' }).fill('3');
      await choose(page, '6 moves');
    },
    async win(game) {
      await button(game, 'Peek').waitFor();
      await followHint(game);
      await winPuzzle(game);
      assert.equal((await stateOf(game)).options.size, '4x3');
    },
  },
  'block-drop': {
    async build(page) {
      for (const name of ['Block drop', 'Modern', 'Points']) await choose(page, name);
      await page.getByLabel('Points to score').fill('50');
    },
    async win(game) {
      await button(game, 'Settings').click();
      await button(game, 'Close').click();
      const { status, options } = await dropToTheEnd(game);
      assert.deepEqual([status, options.goal], ['won', '50 points']);
    },
  },
};

async function build(tag, format) {
  const page = await site.open('builder.html');
  await GAMES[tag].build(page);
  await choose(page, 'Plum');
  await page.getByLabel('Win message').fill(AWKWARD);
  await choose(page, format);
  return page;
}

async function download(page, control) {
  const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

async function openSaved(builder) {
  const path = await download(builder, button(builder, 'Save the file'));
  return site.open(pathToFileURL(path).href, { offline: true });
}

async function playToWin(game, tag) {
  const message = game.getByText(AWKWARD, { exact: true });
  const frame = game.locator('[part~=frame]');
  assert.equal(await frame.evaluate((card) => getComputedStyle(card).backgroundColor), 'rgb(43, 26, 61)');
  assert.equal(await message.isVisible(), false);
  await GAMES[tag].win(game);
  await message.waitFor();
}

for (const tag of Object.keys(GAMES)) {
  for (const format of ['HTML', 'iframe']) {
    test(`${tag} as ${format}, with the downloaded files on another origin, is played to a win`, async (t) => {
      const builder = await build(tag, format);
      const zip = await download(builder, builder.getByRole('link', { name: 'Download the files' }).first());
      const files = Object.entries(unzipSync(readFileSync(zip))).map(([name, body]) => [`/a/${name}`, body]);
      const host = await serve({ pages: Object.fromEntries(files) });
      t.after(host.close);

      await builder.getByLabel('Where the files are hosted').fill(` ${host.origin}/a/tileplay `);
      await button(builder, 'Copy the snippet').click();
      await builder.getByText('Copied.').waitFor();
      site.server.pages['/post'] =
        `<!doctype html><h1>My post</h1>${await clipboardOf(builder)}<p>The end</p>`;

      const page = await site.open('/post');
      await playToWin((format === 'iframe' ? page.frameLocator('iframe') : page).locator(tag), tag);
      assert.equal(await page.locator('body > :last-child').textContent(), 'The end');
    });
  }

  test(`${tag} as one file is played to a win with no connection`, async () => {
    const page = await openSaved(await build(tag, 'One file'));
    await playToWin(page.locator(tag), tag);
  });
}

test('a huge picture from disk is scaled down into the file', async () => {
  const builder = await build('slide-puzzle', 'HTML');
  const photo = await builder.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4800, height: 3600 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 2400, 3600);
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  await choose(builder, 'From this device');
  await builder
    .getByLabel('Picture file')
    .setInputFiles({ name: 'trip.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(photo, 'base64') });
  await builder.getByLabel('What it shows').fill(AWKWARD);

  const game = (await openSaved(builder)).locator('slide-puzzle');
  const picture = await game.evaluate(async ({ src, alt }) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.width, image.height, alt];
  });
  assert.deepEqual(picture, [1600, 1200, AWKWARD]);
  await playToWin(game, 'slide-puzzle');
});
