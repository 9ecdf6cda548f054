// What the builder makes, used as a site owner or a teacher would use it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { EDITORS } from './editors.js';
import { demo } from './sources.js';
import {
  AWKWARD,
  button,
  choose,
  chooseJob,
  copySnippet,
  dropToTheEnd,
  followHint,
  gameIn,
  NOT_A_PICTURE,
  photograph,
  previewOf,
  requestsOf,
  stateOf,
  useSite,
  winPuzzle,
} from './support.js';

const site = useSite();

/** For each game, how to choose it in the builder and how to win it. */
const GAMES = {
  'slide-puzzle': {
    async build(page) {
      await page.getByRole('slider', { name: 'Rows' }).fill('3');
      await page.getByLabel('Moves from solved').fill('6');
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
      await chooseJob(page, 'Block drop');
      await choose(page, 'Modern');
      await page.getByRole('textbox', { name: 'Goal' }).fill('50 points');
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
      await site.upload(t, builder);
      const page = await site.publish(await copySnippet(builder));
      await playToWin(await gameIn(page), tag);
      assert.equal(await page.locator('body > :last-child').textContent(), 'The end');
    });
  }

  test(`${tag} with no hosting is played to a win, and asks for nothing`, async () => {
    const builder = await build(tag, 'No hosting');
    const snippet = await copySnippet(builder);
    await builder.getByText(`${snippet.length.toLocaleString('en')} characters`).waitFor();
    const page = await site.publish(snippet);
    await playToWin(page.locator(tag), tag);
    assert.deepEqual(await requestsOf(page), []);
  });

  test(`${tag} as one file is played to a win with no connection`, async () => {
    const page = await site.openSaved(await build(tag, 'One file'));
    await playToWin(page.locator(tag), tag);
  });
}

test('one file fills the window and offers full screen, unless its maker says no', async () => {
  const builder = await build('slide-puzzle', 'One file');
  const page = await site.openSaved(builder);
  const game = page.locator('slide-puzzle');
  for (const size of [
    { width: 1600, height: 1000 },
    { width: 360, height: 640 },
    { width: 640, height: 340 },
  ]) {
    await page.setViewportSize(size);
    assert.deepEqual(await game.boundingBox(), { x: 0, y: 0, ...size });
    assert.equal(await page.evaluate('document.documentElement.scrollHeight'), size.height);
  }
  await button(game, 'Full screen').click();
  await page.waitForFunction('document.fullscreenElement');

  await builder.getByText('More options').click();
  await builder.getByRole('checkbox', { name: 'fullscreen' }).uncheck();
  assert.equal(await button(previewOf(builder), 'Full screen').count(), 0);
});

test('one file for a screen that nobody attends has the manual’s recipe, and starts afresh', async () => {
  const builder = await build('slide-puzzle', 'One file');
  await builder.getByLabel('For a screen that nobody attends').check();
  const page = await site.openSaved(builder);
  const recipe = await page.locator('script[type=module]').evaluate(({ outerHTML }) => outerHTML);
  assert.ok(readFileSync('docs/site-owners/recipes.md', 'utf8').includes(recipe));
  await page.clock.install();
  const game = page.locator('slide-puzzle');
  await playToWin(game, 'slide-puzzle');
  assert.equal(await button(game, 'Share').count(), 0);
  await page.clock.fastForward(90_000);
  const { status, moves } = await stateOf(game);
  assert.deepEqual([status, moves], ['ready', 0]);
  await playToWin(game, 'slide-puzzle');
});

test('one file for a screen that nobody attends has no link, and the builder keeps it for other outputs', async () => {
  const builder = await site.open('builder.html#job=promotion&format=file');
  const fields = builder.getByLabel(/^(Link on the result|Text of the link)/);
  assert.equal(await fields.count(), 2);
  await builder.getByLabel('For a screen that nobody attends').check();
  await fields.first().waitFor({ state: 'detached' });
  assert.equal(await previewOf(builder).locator('a').count(), 0);
  const page = await site.openSaved(builder);
  await button(page, 'Play').waitFor();
  assert.equal(await page.locator('a').count(), 0);

  await choose(builder, 'HTML');
  assert.match(await copySnippet(builder), /<a slot="actions" href="https:..example.com.shop">Shop now/);
  assert.equal(await fields.count(), 2);
});

test('a game far down a page can wait for its script until the visitor comes near', async (t) => {
  const builder = await build('slide-puzzle', 'HTML');
  await builder.getByLabel('Load the game only when').check();
  await site.upload(t, builder);
  const page = await site.publish(`<p style="height: 1000vh"></p>${await copySnippet(builder)}`);
  const files = (await requestsOf(page)).map((address) => basename(address));
  assert.deepEqual(files, ['tileplay.lazy.js']);
  await page.getByText('The end').scrollIntoViewIfNeeded();
  await playToWin(page.locator('slide-puzzle'), 'slide-puzzle');
});

const pictureOf = (game) =>
  game.evaluate(async ({ src, alt }) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.width, image.height, alt];
  });

async function buildWithHugePhotograph() {
  const builder = await build('slide-puzzle', 'HTML');
  await choose(builder, 'From this device');
  await builder
    .getByLabel('Picture file')
    .setInputFiles(await photograph(builder, 'Été 1.jpg', 'teal', 4800, 3600));
  await builder.getByLabel('What it shows').fill(AWKWARD);
  return builder;
}

test('a huge picture from disk is scaled down into the file', async () => {
  const game = await gameIn(await site.openSaved(await buildWithHugePhotograph()));
  assert.deepEqual(await pictureOf(game), [1600, 1200, AWKWARD]);
  await playToWin(game, 'slide-puzzle');
});

test('the download holds that picture, no source map, and a page that plays from disk', async () => {
  const builder = await buildWithHugePhotograph();
  await builder.getByText('unpack the download and open try-it.html').waitFor();
  for (const name of await site.unpackInto(site.downloads, builder)) assert.doesNotMatch(name, /\.map$/);
  const game = await gameIn(await site.open(pathToFileURL(join(site.downloads, 'try-it.html')).href));
  await stateOf(game);
  assert.deepEqual(await pictureOf(game), [1600, 1200, AWKWARD]);
  await playToWin(game, 'slide-puzzle');
});

test('after an unreadable file, the last good one is both previewed and saved', async () => {
  const builder = await site.open('builder.html');
  await choose(builder, 'From this device');
  const input = builder.getByLabel('Picture file');
  await input.setInputFiles(await photograph(builder, 'first.jpg', 'red'));
  await builder.getByText(/^first-/).waitFor();
  await input.setInputFiles(NOT_A_PICTURE);
  await builder.getByText('a.png was not taken').waitFor();
  await builder.getByText(/^first-/).waitFor();
  const shown = await previewOf(builder).getAttribute('src');
  assert.match(shown, /^data:image\/jpeg/);
  assert.equal(await (await gameIn(await site.openSaved(builder))).getAttribute('src'), shown);
});

test('an iframe asks for a full address, finds its picture there, and may fill the screen', async (t) => {
  const builder = await site.open('builder.html#format=iframe&controls=%2Bfullscreen');
  await builder.getByText('Give the full address, such as').waitFor();
  assert.ok(await button(builder, 'Copy the snippet').isDisabled());
  assert.ok(await button(builder, 'Download the files').isEnabled());
  await site.upload(t, builder);
  const game = await gameIn(await site.publish(await copySnippet(builder)));
  assert.deepEqual(await pictureOf(game), [600, 600, 'Balloons over fields']);
  assert.ok(await game.evaluate(() => document.fullscreenEnabled));
});

test('an iframe of a game that saves comes with a warning', async () => {
  const builder = await site.open('builder.html#format=iframe');
  const warning = builder.getByText(/streak .* third-party storage, and in Safari when it quits/);
  assert.equal(await warning.count(), 0);
  await chooseJob(builder, 'Daily');
  await warning.waitFor();
});

test('there is one download of the files, and each file is named after the game', async () => {
  const builder = await site.open('builder.html#job=gallery');
  assert.equal(
    await builder.getByText('Download the files', { exact: true }).filter({ visible: true }).count(),
    1,
  );
  const nameFrom = async (label) => basename(await site.download(builder, label));
  assert.equal(await nameFrom('Download the files'), 'puzzle-gallery-files.zip');
  await builder.getByLabel('Name of the game').fill(' ../Class 4b: <Rome> ');
  await choose(builder, 'SCORM');
  assert.equal(await nameFrom('Save the SCORM package'), 'class-4b-rome-scorm.zip');
  const page = await site.openSaved(builder);
  assert.equal(basename(page.url()), 'class-4b-rome.html');
  assert.equal(await page.title(), '../Class 4b: <Rome>');
});

test('each job’s snippets come through Markdown and a paragraph unchanged', async () => {
  const page = await site.open('challenge.html');
  const parsed = (html) =>
    page.evaluate((html) => {
      const parts = 'script, style, iframe, slide-puzzle, block-drop';
      return [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll(parts)].map(
        (part) => part.outerHTML,
      );
    }, html);
  const words = '*Two* `of` "us" -- www.example.com\n\n# [a](b) _c_';
  const changes = [{}, { win: words, seed: words }];
  const snippets = Object.keys(demo.JOBS)
    .flatMap((job) =>
      changes.map((change) => demo.designOf(demo.fromAddress(new URLSearchParams({ job, ...change })))),
    )
    .flatMap((design) => [demo.toHtml(design), demo.toIframe(design)]);
  const [, onFrontPage] = /<pre>(.*?)<\/pre>/s.exec(readFileSync('site/index.html', 'utf8'));
  for (const snippet of [...snippets, onFrontPage.replaceAll('&lt;', '<').replaceAll('&gt;', '>')]) {
    const expected = await parsed(snippet);
    assert.ok(expected.length > 0);
    for (const [name, wrap] of Object.entries(EDITORS))
      assert.deepEqual(await parsed(wrap(snippet)), expected, name);
  }
});
