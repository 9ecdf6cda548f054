// What the effects cost, over a minute of the strongest bot's play by real keys: node test/bench/drop-effects.js
// Fails if a press misses the next frame. Times and frames are shown, never judged.

import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_KEYS } from '../../dist/esm/games/drop/options.js';
import { launchBrowser } from '../support/browser.js';
import { findChromium } from '../support/find-browser.js';
import { serve } from '../support/server.js';
import { strongPlay } from '../support/strong-play.js';
import { watchTasks } from './cost/long-tasks.js';

const SECONDS = Number(process.env.PLAY_SECONDS ?? 60);
const SLOWDOWN = 4;
const OPTIONS = { rules: 'modern', size: '10x20', seed: 'bench' };
const { steps, clears, state } = strongPlay(OPTIONS, SECONDS * 1000);

const attributes = Object.entries(OPTIONS).map(([name, value]) => `${name}="${value}"`);
const html = `<!doctype html><script src="/dist/tileplay.js"></script>
  <block-drop ${attributes.join(' ')} gravity="off" das="1000"></block-drop>`;

/** Runs in the page. Notes each frame's time, and whether the frame after a press has the piece where it is. */
function watchFrames() {
  const game = document.querySelector('block-drop');
  const piece = game.shadowRoot.querySelector('.board .piece');
  const drawnCells = () => {
    const [x, y] = piece.style.transform.match(/-?\d+/g).map(Number);
    return [...piece.children].map(({ style }) =>
      [x + parseInt(style.left), y + parseInt(style.top)].map((n) => n / 100),
    );
  };
  Object.assign(window, { times: [], drawn: [] });
  const onFrame = (time) => window.times.push(time) && requestAnimationFrame(onFrame);
  requestAnimationFrame(onFrame);
  const check = () => window.drawn.push(String(drawnCells()) === String(game.state.piece.cells));
  addEventListener('keydown', () => requestAnimationFrame(check), true);
}

async function measure(browser, url, hasEffects) {
  const page = await browser.newPage();
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(url);
  await click('Settings');
  await page.getByLabel('Show effects').setChecked(hasEffects);
  await click('Close');
  await click('Start');
  if (hasEffects) await page.locator('.tint').waitFor({ state: 'attached' });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(watchFrames);
  await page.evaluate(watchTasks);
  const start = performance.now();
  for (const { time, action } of steps) {
    const [key] = DEFAULT_KEYS[action];
    await sleep(start + time - performance.now());
    // Sent together, so that a slow page does not take the key for a held one.
    await Promise.all([page.keyboard.down(key), page.keyboard.up(key)]);
  }
  await page.waitForFunction((count) => window.drawn.length === count, steps.length);
  const { times, drawn, longTasks, well } = await page.evaluate(() => {
    const { times, drawn, longTasks } = window;
    return { times, drawn, longTasks, well: document.querySelector('block-drop').state.well };
  });
  await page.close();
  assert.deepEqual(well, state.well, "the keys did not repeat the bot's game");
  const due = Math.round(((times.at(-1) - times[0]) * 60) / 1000) + 1;
  return { drawn: drawn.filter(Boolean).length, longTasks, dropped: (100 * (due - times.length)) / due };
}

const browser = await launchBrowser({ executablePath: findChromium(), args: [] });
const server = await serve({ folders: { '/dist/': 'dist' }, pages: { '/': html } });
try {
  const quads = clears.filter((count) => count === 4).length;
  console.log(
    `${SECONDS} s of strength 5's play (${steps.length} keys, ${clears.length} clears, ${quads} quads), CPU slowed ${SLOWDOWN} ×`,
  );
  const results = {
    off: await measure(browser, server.origin, false),
    on: await measure(browser, server.origin, true),
  };
  for (const [name, { drawn, longTasks, dropped }] of Object.entries(results)) {
    const longest = longTasks.length ? ` (the longest ${Math.max(...longTasks)} ms)` : '';
    console.log(
      `  effects ${name}: ${drawn} keys drawn in the next frame, ${longTasks.length} tasks over 50 ms${longest}, ${dropped.toFixed(1)}% of frames dropped`,
    );
    if (drawn < steps.length) process.exitCode = 1;
  }
  console.log(
    `  the effects add ${(results.on.dropped - results.off.dropped).toFixed(1)}% of dropped frames (target: 1%)`,
  );
} finally {
  await Promise.all([browser.close(), server.close()]);
}
