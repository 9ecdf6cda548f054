// What the elements cost a page, in Chromium, beside react-tetris in the same run.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { costPages, drawPicture } from './cost-pages.js';

const PRESSES = 200;
const ROUNDS = Number(process.env.ROUNDS ?? 7);
const FRESH_PAGES = 20;
const FRAME_MS = 1000 / 60;

const browser = await launchBrowser();
const blank = await browser.newPage();
const picture = Buffer.from(await blank.evaluate(drawPicture), 'base64');
await blank.close();
const server = await serve({ folders: { '/dist/': 'dist' }, pages: costPages(picture) });

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function print(label, value, isMet = true) {
  console.log(`  ${label.padEnd(52)}${value}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** Opens a page, hands it to `use` with a reader of the main thread's CPU time, and closes it. */
async function inPage(path, use, initScript) {
  const page = await browser.newPage();
  if (initScript) await page.addInitScript(initScript);
  await page.goto(server.origin + path, { waitUntil: 'networkidle' });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpu = async () => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  };
  const result = await use({ page, cdp, cpu });
  await page.close();
  return result;
}

/** Puts the game where every press of the pattern moves something, and counts its moves. */
function prepare() {
  const game = document.querySelector('block-drop, slide-puzzle');
  game?.start?.();
  for (let step = 0; game?.slide && step < 14; step++) game.slide(step < 9 ? 'left' : 'right');
  game?.focus();
  window.moves = game ? 0 : undefined;
  game?.addEventListener('move', () => window.moves++);
}

const keyAt = (press) => (press % 4 < 2 ? 'ArrowLeft' : 'ArrowRight');

const keyCost = (path) =>
  inPage(path, async ({ page, cpu }) => {
    await page.evaluate(prepare);
    await sleep(400);
    const before = await cpu();
    const start = performance.now();
    for (let press = 0; press < PRESSES; press++) {
      await page.keyboard.press(keyAt(press));
      await sleep(start + (press + 1) * FRAME_MS - performance.now());
    }
    await sleep(200);
    const cost = (await cpu()) - before;
    const moves = (await page.evaluate(() => window.moves)) ?? PRESSES;
    if (moves < PRESSES) throw new Error(`${path}: only ${moves} of ${PRESSES} presses moved anything`);
    return cost;
  });

async function compareKeyCosts() {
  const subjects = [
    ['/peer', 'react-tetris'],
    ['/div', 'one bare div'],
    ['/classic', 'block drop, classic', 0.7],
    ['/modern', 'block drop, modern', 0.7],
    ['/puzzle', '10×10 picture puzzle', 1],
  ];
  const costs = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [path]] of subjects.entries()) costs[index].push(await keyCost(path));
  }
  console.log(`Main-thread CPU for ${PRESSES} key presses, one a frame (median of ${ROUNDS})`);
  subjects.forEach(([, name, most = Infinity], index) => {
    const ratio = median(costs[index].map((cost, round) => cost / costs[0][round]));
    print(name, `${median(costs[index]).toFixed(0)} ms, ${ratio.toFixed(2)} × the peer`, ratio <= most);
  });
}

function countCallbacks() {
  window.callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule((...args) => (window.callbacks++, callback(...args)), ...rest);
  }
}

async function measureRest({ page }) {
  await page.evaluate(() => {
    const [solved, over, paused] = ['solved', 'over', 'paused'].map((id) => document.getElementById(id));
    solved.slide('left');
    over.start();
    while (over.act('drop'));
    paused.start();
    paused.act('left');
    paused.pause();
    window.callbacks = 0;
  });
  await sleep(5000);
  const callbacks = await page.evaluate(() => window.callbacks);
  console.log('Ready, paused and finished games, for 5 s');
  print('timer and frame callbacks', callbacks, callbacks === 0);
}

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

async function measureLatency() {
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

/** Adds puzzles far enough apart that each task belongs to one of them, and returns the number of tasks over 50 ms. */
async function addPuzzles([count, attributes]) {
  for (let added = 0; added < count; added++) {
    // Waiting first also keeps the first puzzle out of the task that starts this function.
    await new Promise((resolve) => setTimeout(resolve, 120));
    document.body.insertAdjacentHTML('beforeend', `<slide-puzzle ${attributes}></slide-puzzle>`);
  }
  await new Promise((resolve) => setTimeout(resolve, 300));
  return window.longTasks.length;
}

function watchTasks() {
  window.longTasks = [];
  const note = (list) => window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  new PerformanceObserver(note).observe({ type: 'longtask' });
}

/** The worst order: the script's own task also makes and renders the element that is waiting for it. */
async function addFirst([tag, attributes]) {
  document.body.insertAdjacentHTML('beforeend', `<${tag} ${attributes}></${tag}>`);
  document.head.append(Object.assign(document.createElement('script'), { src: `/dist/${tag}.js` }));
  await customElements.whenDefined(tag);
  await new Promise((resolve) => setTimeout(resolve, 600));
  return window.longTasks;
}

/** The first element in a page also pays for all that the browser sets up once. */
async function measureFirst() {
  console.log(`The script and its first element, in each of ${FRESH_PAGES} fresh pages`);
  for (const [name, ...element] of [
    ['10×10 picture', 'slide-puzzle', 'size="10" src="/picture.jpg"'],
    ['block drop', 'block-drop', 'rules="modern" size="10x20" goal="40 lines"'],
  ]) {
    const tasks = [];
    for (let opened = 0; opened < FRESH_PAGES; opened++)
      tasks.push(...(await inPage('/text', ({ page }) => page.evaluate(addFirst, element), watchTasks)));
    print(
      `${name}: tasks over 50 ms`,
      [tasks.length, ...tasks.map((ms) => `(${ms} ms)`)].join(' '),
      !tasks.length,
    );
  }
}

async function measureMany() {
  console.log('Many puzzles on one page');
  for (const [name, attributes] of [
    ['4×4', ''],
    ['10×10 picture', 'size="10" src="/picture.jpg"'],
  ]) {
    const longTasks = await inPage(
      '/empty',
      ({ page }) => page.evaluate(addPuzzles, [50, attributes]),
      watchTasks,
    );
    print(`${name}, added one by one: tasks over 50 ms`, longTasks, longTasks === 0);
    const each = [];
    for (const count of [10, 25, 50]) {
      const cost = await inPage('/empty', async ({ page, cpu }) => {
        const before = await cpu();
        const html = `<slide-puzzle ${attributes}></slide-puzzle>`.repeat(count);
        await page.evaluate((html) => (document.body.innerHTML = html), html);
        await sleep(2500);
        return (await cpu()) - before;
      });
      each.push(cost / count);
    }
    const figures = `${each.map((ms) => ms.toFixed(1)).join(', ')} ms`;
    print(`${name}, CPU each among 10, 25, 50`, figures, each[2] <= each[0] * 1.25);
  }
}

/** Times a first hint, and the next along its plan, once the solver's file is in the page. */
async function timeHints(size) {
  const game = Object.assign(document.createElement('slide-puzzle'), { size, seed: 'bench' });
  document.body.append(game);
  await new Promise((resolve) => setTimeout(resolve, 300));
  const times = [];
  for (let hint = 0; hint < 2; hint++) {
    const start = performance.now();
    const tile = await game.hint();
    times.push(Math.round(performance.now() - start));
    game.slide(tile);
  }
  return times;
}

async function measureHints() {
  console.log('The first hint in a fresh page, and the second');
  for (const size of ['3', '4', '5', '7', '10', '3x10']) {
    const [first, second] = await inPage('/solver', ({ page }) => page.evaluate(timeHints, size));
    print(`size ${size}`, `${first} ms, ${second} ms`);
  }
}

try {
  console.log(`Chromium ${browser.version()}`);
  await compareKeyCosts();
  await inPage('/states', measureRest, countCallbacks);
  await measureLatency();
  await measureFirst();
  await measureMany();
  await measureHints();
} finally {
  await browser.close();
  await server.close();
}
