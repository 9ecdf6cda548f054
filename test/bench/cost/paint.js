import { compareWithPeer, inPage, ROUNDS } from './harness.js';
import { SLOW_PHONE, slowDown } from './slow-phone.js';

const LIMITS = { peer: 1, baseline: 1 };

/** Runs in the page. Asks for a script, and resolves to the milliseconds until a frame with `selector` is painted. */
async function timeToBoard([src, selector]) {
  const start = performance.now();
  await new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );
  const game = document.querySelector('block-drop, slide-puzzle');
  do {
    if (performance.now() - start > 30_000) throw new Error(`${src} drew no ${selector}`);
    await new Promise(requestAnimationFrame);
  } while (!(game?.shadowRoot ?? document).querySelector(selector));
  // A frame's callbacks come before its layout and paint, and the next task comes after them.
  await scheduler.postTask(() => {}, { priority: 'user-blocking' });
  return performance.now() - start;
}

function firstPaint([name, selector], server) {
  async function load({ page, cdp }) {
    await slowDown(cdp);
    return page.evaluate(timeToBoard, [`/gzipped/${name}.js`, selector]);
  }
  return inPage(`/awaiting/${name}`, load, { server });
}

export async function measure() {
  console.log(`From asking for the script to the first painted board, ${SLOW_PHONE} (median of ${ROUNDS})`);
  const subjects = [
    ['react-tetris', ['peer', '.game-block']],
    ['block drop', ['block-drop', '[part~=board]'], LIMITS],
    ['puzzle', ['slide-puzzle', '[part~=tile]'], LIMITS],
  ];
  await compareWithPeer(subjects, firstPaint);
}
