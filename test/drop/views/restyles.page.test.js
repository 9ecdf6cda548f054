import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextFrames, open, press } from '../../support/page.js';

const STACK = Array(10).fill('#########.').join('/');

/** Chromium's own count of restyled nodes leaves out those in a container, so this counts each time that it finds a style. */
async function countRestyles(page, key) {
  const browser = page.context().browser();
  await nextFrames(page);
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline.invalidationTracking'],
  });
  await press(page, key);
  await nextFrames(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents.filter(({ name }) => name === 'StyleResolver::ResolveStyle').length;
}

test('a turn and a new score restyle only a few nodes', async (t) => {
  const page = await open(
    t,
    `<block-drop rules="modern" size="10x20" gravity="off" pieces="T" board="${STACK}"></block-drop>`,
  );
  await press(page, 'Tab', 'Enter');
  await page.locator('.board .tint').waitFor({ state: 'attached' });
  for (const key of ['ArrowUp', 'ArrowDown']) {
    const count = await countRestyles(page, key);
    assert.ok(count > 0 && count < 30, `${key} restyled ${count} nodes`);
  }
});

test('a clear moves only the rows that have blocks', async (t) => {
  const page = await open(
    t,
    '<block-drop rules="modern" size="10x20" gravity="off" pieces="I" board="#........./###....###"></block-drop>',
  );
  await press(page, 'Tab', 'Enter');
  await page.locator('.board .corner > :first-child').evaluate((stack) => {
    const rows = [...stack.children];
    addEventListener('lines-cleared', () =>
      requestAnimationFrame(() => (window.moving = rows.filter((row) => row.getAnimations().length).length)),
    );
  });
  await press(page, 'Space');
  await nextFrames(page);
  assert.equal(await page.evaluate(() => window.moving), 1);
});
