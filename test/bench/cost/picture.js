import { compareWithPeer, inPage, ROUNDS } from './harness.js';
import { SLOW_PHONE, slowDown } from './slow-phone.js';

/** Runs in the page as it opens. `shown` resolves to the milliseconds until the board is painted with its picture. */
function watchBoard() {
  window.shown = (async () => {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector('slide-puzzle')?.shadowRoot?.querySelector('.pictured'));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    return performance.now();
  })();
}

function timeToPicture(path, server) {
  async function load({ page, cdp }) {
    await slowDown(cdp);
    await page.addInitScript(watchBoard);
    await page.goto(server.origin + path);
    return page.evaluate(() => window.shown);
  }
  return inPage('/text', load, { server });
}

export async function measure() {
  console.log(`From asking for the page to a board with its picture, ${SLOW_PHONE} (median of ${ROUNDS})`);
  const subjects = [
    ['the peer: the builder’s HTML without its <link>', '/snippet/late'],
    ['the builder’s HTML', '/snippet/early', { peer: 0.9 }],
  ];
  await compareWithPeer(subjects, timeToPicture);
}
