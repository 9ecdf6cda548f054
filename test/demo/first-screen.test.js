// What a visitor sees before any scrolling, and the ways to the rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventually } from '../support/eventually.js';
import { demo } from './sources.js';
import { button, clipboardOf, previewOf, snippetOf, stateOf, useSite } from './support.js';

const site = useSite();

const SCREENS = {
  touch: ['320x568', '360x640', '390x664', '568x320', '667x375', '844x340', '768x1024'],
  mouse: ['1024x768', '1280x720', '1366x625', '1920x1080'],
};
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const assertInView = (locator, label) =>
  eventually(async () => {
    const { x, y, width, height } = await locator.boundingBox();
    const screen = locator.page().viewportSize();
    const isInside = x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
    assert.ok(isInside, `${label}: ${locator} is ${width}×${height} at ${x}, ${y}`);
  }, 5000);

async function onEveryScreen(address, check) {
  for (const [input, sizes] of Object.entries(SCREENS)) {
    const page = await site.open(address, { hasTouch: input === 'touch', isMobile: input === 'touch' });
    for (const size of sizes) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewportSize({ width, height });
      await check(page, size);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, size);
    }
  }
}

test('the front page opens on a whole game and the three lines, none of them broken', () =>
  onEveryScreen('index.html', async (page, size) => {
    await assertInView(page.locator('slide-puzzle').first(), size);
    await assertInView(page.locator('pre'), size);
    const lines = await page.locator('pre').evaluate((pre) => {
      const range = new Range();
      range.selectNodeContents(pre);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    });
    assert.equal(lines, 3, size);
  }));

test('the three lines are copied, and give both games', async () => {
  const page = await site.open('index.html');
  await button(page, 'Copy the three lines').click();
  await page.getByText('Copied.').waitFor();
  const post = await site.publish((await clipboardOf(page)).replace('/tileplay/', `${site.url}tileplay/`));
  for (const tag of ['slide-puzzle', 'block-drop'])
    assert.equal((await stateOf(post.locator(tag))).status, 'ready');
});

test('three modes are in view, and a button or an address brings the others', async () => {
  const page = await site.open('index.html');
  const modes = page.getByRole('group', { name: 'Mode' }).getByRole('radio');
  assert.equal(await modes.count(), 3);
  await page.goto(`${site.url}index.html#mode=digging`);
  await page.getByRole('radio', { name: 'Digging', checked: true }).waitFor();
  await button(page, 'More modes…').press('Enter');
  assert.equal(await modes.count(), 9);
  assert.equal(await page.locator(':focus').getAttribute('value'), 'friend');
});

test('the builder opens on its starts and the whole preview', () =>
  onEveryScreen('builder.html', async (page, size) => {
    await assertInView(page.locator('#jobs'), size);
    await assertInView(previewOf(page), size);
  }));

test('the builder has four starts at first, and keeps Seed among the further options', async () => {
  const page = await site.open('builder.html');
  const starts = page.getByRole('group', { name: 'Pick a start' }).getByRole('radio');
  await starts.first().waitFor();
  assert.equal(await starts.count(), 4);
  for (const start of await starts.all()) {
    await start.check();
    await page.getByLabel('Seed').waitFor({ state: 'hidden' });
  }
  await button(page, 'More starts…').click();
  assert.equal(await starts.count(), Object.keys(demo.JOBS).length);
});

test('the address of any start shows it as chosen, and keeps its seed', async () => {
  const page = await site.open('builder.html');
  for (const job of 'puzzle promotion daily words quiz gallery blocks brand match friend digging'.split(
    ' ',
  )) {
    // A prize can't have a seed.
    await page.goto(`${site.url}builder.html#job=${job}&seed=ours&win=`);
    await page.getByRole('radio', { name: new RegExp(`^${demo.JOBS[job].title} `), checked: true }).waitFor();
    await eventually(async () => assert.match(await snippetOf(page), /seed="ours"/));
  }
});

test('on a phone, the preview comes to the field that is being changed, and the page stays put', async () => {
  const page = await site.open('builder.html', PHONE);
  const field = page.getByLabel('Win message');
  await field.fill('Mine');
  const place = await field.boundingBox();
  await button(page, 'Show the preview').tap();
  await assertInView(previewOf(page), 'pinned');
  await button(page, 'Preview a win').tap();
  await previewOf(page).getByText('Mine').waitFor();
  await button(page, 'Hide the preview').tap();
  assert.deepEqual(await field.boundingBox(), place);
  assert.ok((await previewOf(page).boundingBox()).y < -PHONE.viewport.height);
});
