import { centreOf, nextFrames, open, PHONE } from './page.js';

/** Opens a long page on a phone, with real fingers. Touches carry their own times, so a slow machine still flicks. */
export async function openOnPhone(t, html, options = PHONE) {
  const page = await open(t, `<style>body { margin: 0; height: 3000px }</style>${html}`, options);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, touchPoints, timestamp) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  async function swipe(locator, dx, dy, ms = 1000, end = 'touchEnd') {
    await nextFrames(page);
    const { x, y } = await centreOf(locator);
    const began = Date.now() / 1000;
    for (let step = 0; step <= 5; step++) {
      const point = { x: x + (dx * step) / 5, y: y + (dy * step) / 5 };
      await touch(step ? 'touchMove' : 'touchStart', [point], began + (ms * step) / 5000);
    }
    await touch(end, [], began + ms / 1000);
    await nextFrames(page);
  }
  return { page, touch, swipe };
}

export const scrolled = (page) => page.evaluate(() => scrollY);
