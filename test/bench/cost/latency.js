import { inPage, print } from './harness.js';
import { keyAt, prepare } from './presses.js';

/** Counts the presses whose move is in the page by the time that the next frame is drawn. */
function watchFrames() {
  const game = document.querySelector('block-drop, slide-puzzle');
  const board = game.shadowRoot.querySelector('[part=board]');
  const look = () =>
    [...board.querySelectorAll('[role=gridcell]')].map((cell) => cell.textContent) +
    [...board.querySelectorAll('[part=block]')].map((block) => block.getBoundingClientRect().x);
  window.shown = [];
  const onKey = () => {
    const before = look();
    requestAnimationFrame(() => window.shown.push(look() !== before));
  };
  addEventListener('keydown', onKey, true);
}

export async function measure() {
  console.log('Key presses on screen in the next frame');
  for (const path of ['/modern', '/puzzle']) {
    for (const rate of [1, 4]) {
      const shown = await inPage(path, async ({ page, cdp }) => {
        await page.evaluate(prepare);
        await page.evaluate(watchFrames);
        await cdp.send('Emulation.setCPUThrottlingRate', { rate });
        for (let press = 0; press < 60; press++) {
          await page.keyboard.press(keyAt(press));
          await page.waitForFunction((count) => window.shown.length > count, press);
        }
        return page.evaluate(() => window.shown.filter(Boolean).length);
      });
      print(`${path.slice(1)}, CPU slowed ${rate} ×`, `${shown} of 60`, shown === 60);
    }
  }
}
