import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertThumbsFlank, playByThumbs, SIDEWAYS, UPRIGHT, viewportOf } from '../support/thumbs.js';
import { useSite } from './support.js';

const site = useSite();

test('the demo’s block drop is played by thumbs on every phone, both ways', async () => {
  const page = await site.open('', { hasTouch: true, isMobile: true, reducedMotion: 'reduce' });
  const game = page.locator('block-drop').first();
  await game.evaluate((element) => Object.assign(element, { gravity: 'off', das: 1000, pieces: 'TT' }));
  for (const size of [...SIDEWAYS, ...UPRIGHT]) {
    await page.setViewportSize(viewportOf(size));
    const layout = await playByThumbs(game, size);
    if (UPRIGHT.includes(size)) continue;
    assertThumbsFlank(layout, size);
    assert.ok(layout.well.height > viewportOf(size).height * 0.85, `${size}: ${layout.well.height} high`);
  }
});
