// The builder loses no work, and hands out nothing that can't be played.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../support/eventually.js';
import { button, choose, chooseJob, photograph, snippetOf, useSite } from './support.js';

const site = useSite();

test('the work on a job is still there after another job, and after a reload', async () => {
  const page = await site.open('builder.html#job=promotion');
  await page.getByLabel('Win message').fill('Mine');
  const written = await snippetOf(page);
  await chooseJob(page, 'Daily');
  assert.doesNotMatch(await snippetOf(page), /Mine/);
  await chooseJob(page, 'Promotion');
  assert.equal(await snippetOf(page), written);
  await chooseJob(page, 'Daily');
  await page.waitForURL(/job=daily/);
  await page.reload();
  await chooseJob(page, 'Promotion');
  assert.equal(await snippetOf(page), written);
});

const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

test('the site’s own links lead back to the work, with its kind of output', async () => {
  const page = await site.open('builder.html#job=promotion');
  await page.getByLabel('Win message').fill('Mine');
  await choose(page, 'WordPress');
  await page.getByLabel('Where the files are hosted').fill('/games/');
  const written = await snippetOf(page);
  for (const links of [
    ['Recipes', 'Build a promotion'],
    ['Build'],
    ['Play', 'Build your own'],
    ['Recipes', 'Build a quiz', 'Recipes', 'Build a promotion'],
  ]) {
    for (const link of links) await follow(page, link);
    await eventually(async () => assert.equal(await snippetOf(page), written, String(links)));
  }

  await page.goto(`${site.url}builder.html#job=promotion&size=5`);
  await eventually(async () => assert.match(await snippetOf(page), /<slide-puzzle .*size="5".*RIDE10/s));
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Start another game').click();
  await follow(page, 'Build');
  await eventually(async () => assert.match(await snippetOf(page), /size="3"/));
});

test('a gallery keeps the name that it saves under, and another gallery gets its own', async () => {
  const page = await site.open('builder.html#job=gallery');
  const name = async () => /persist="(.+?)"/.exec(await snippetOf(page))[1];
  const first = await name();
  await page.waitForURL(/persist=/);
  await page.reload();
  page.once('dialog', (dialog) => dialog.dismiss());
  await button(page, 'Start another game').click();
  assert.equal(await name(), first);
  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Start another game').click();
  assert.notEqual(await name(), first);
});

/** Noise does not compress, so six of these are more than web storage holds. */
async function noisyPhotograph(page, name) {
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 1200, height: 1200 });
    const image = new ImageData(1200, 1200);
    for (let at = 0; at < image.data.length; at++) image.data[at] = at % 4 === 3 ? 255 : Math.random() * 256;
    canvas.getContext('2d').putImageData(image, 0, 0);
    return canvas.toDataURL('image/jpeg').split(',')[1];
  });
  return { name, mimeType: 'image/jpeg', buffer: Buffer.from(base64, 'base64') };
}

/** Runs in the page. */
const countPhotographs = () =>
  new Promise((resolve) => {
    indexedDB.open('tileplay builder').onsuccess = ({ target: { result: database } }) => {
      const request = database.transaction('photographs').objectStore('photographs').count();
      request.onsuccess = () => (database.close(), resolve(request.result));
    };
  });

test('six large photographs outlast a reload, and are deleted after a week without use', async () => {
  const page = await site.open('builder.html#job=gallery&pictures=[]');
  await page.getByText('Add a picture.').waitFor();
  const file = await noisyPhotograph(page);
  const files = [...'abcdef'].map((letter) => ({ ...file, name: `${letter}.jpg` }));
  await page.getByLabel('Add from this device').setInputFiles(files);
  await page.waitForURL(/f-\w+\.jpeg/);
  const [address, written] = [page.url(), await snippetOf(page)];
  await page.reload();
  assert.equal(await page.locator('#snippet:not(:empty)').textContent(), written);
  const lengths = await page.locator('.pictures img').evaluateAll((all) => all.map(({ src }) => src.length));
  assert.ok(lengths.length === 6 && lengths.every((length) => length > 900_000), String(lengths));

  const later = await page.context().newPage();
  await later.clock.setFixedTime(Date.now() + 8 * 86_400_000);
  await later.goto(`${site.url}builder.html`);
  await eventually(async () => assert.equal(await later.evaluate(countPhotographs), 0));
  await later.goto(address);
  await later.getByText('This browser doesn’t have that picture').waitFor();
});

test('where pictures can’t be kept, the builder says so at once and goes on', async () => {
  const page = await site.open('builder.html#job=gallery');
  await page.evaluate(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  await page.getByLabel('Add from this device').setInputFiles(await photograph(page, 'mine.jpg', 'red'));
  await page.getByText('can’t keep your pictures').waitFor();
  assert.match(await snippetOf(page), /mine-/);
});

test('a promotion that nobody can win is named as impossible, and is not handed out', async () => {
  const page = await site.open('builder.html#job=promotion');
  await page.getByLabel('Limit', { exact: true }).fill('10 moves');
  await page.getByText('14 moves from solved is impossible to win in 10').waitFor();
  assert.equal(await snippetOf(page), '');
  assert.ok(await button(page, 'Download the files').isDisabled());
  await page.getByLabel('Moves from solved').fill('10');
  assert.match(await snippetOf(page), /scramble="10" limit="10 moves"/);
});

test('a reward that can’t be won or seen is named, and is handed out once that is mended', async () => {
  const page = await site.open('builder.html#job=brand&goal=&result=none');
  await page.getByText('Without a goal nobody can win').first().waitFor();
  await page.getByLabel('Goal', { exact: true }).fill('5 lines');
  assert.equal(await snippetOf(page), '');
  await page.getByText('they would never show').first().waitFor();
  await choose(page, 'On a panel');
  assert.match(await snippetOf(page), /FRESH/);
});

test('a problem under More options is in view, and can be reached from the last step', async () => {
  const page = await site.open('builder.html#job=gallery&limit=5');
  const field = page.getByLabel('Limit', { exact: true });
  assert.ok(await field.isVisible());
  await page.getByText('More options').click();
  await button(page, 'Show me').click();
  await page.keyboard.press('End');
  await page.keyboard.type('00 moves');
  assert.match(await snippetOf(page), /limit="500 moves"/);
});
