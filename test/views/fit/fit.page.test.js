import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, PHONE, site } from '../../support/page.js';
import { viewportOf } from '../../support/thumbs.js';
import { BODY, BOXES, GAMES, MONITORS, PAGES, PHONES } from './cases.js';

Object.assign(site.pages, PAGES);
const check = async (row) => (await import('/fit.js')).check(...row);

for (const [device, options, screens] of [
  ['a phone', PHONE, PHONES],
  ['a monitor', {}, MONITORS],
]) {
  test(`on ${device}, every game fits in every state`, async (t) => {
    const page = await open(t, BODY, { ...options, reducedMotion: 'reduce' });
    for (const screen of screens) {
      await page.setViewportSize(viewportOf(screen));
      for (const [name, box] of Object.entries(BOXES)) {
        await t.test(`${name} at ${screen}`, async () => {
          const faults = [];
          for (const game of Object.entries(GAMES)) {
            faults.push(...(await page.evaluate(check, [box, ...game])));
          }
          assert.deepEqual(faults, []);
        });
      }
    }
  });
}
