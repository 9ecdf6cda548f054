// Films the README's picture from the built script, frame by frame on a clock that stands.
import { writeFileSync } from 'node:fs';
import { solve } from 'tileplay/solver';
import UPNG from 'upng-js';
import { launchBrowser } from '../test/support/browser.js';
import { followClock, runFilm } from '../test/support/film.js';
import { strongPlay } from '../test/support/strong-play.js';
import { serve } from './server.js';

const FILE = 'docs/screenshot.png';
const MOST_BYTES = 1_000_000;
const SIZE = { width: 840, height: 504 };
const FRAME_MS = 50;
/** The part of the bot's game that is filmed. */
const [FROM_MS, TO_MS] = [16_000, 23_400];
const SLIDE_EVERY_MS = 600;

const OPTIONS = { rules: 'modern', size: '10x20', seed: 'readme' };
const { steps } = strongPlay(OPTIONS, TO_MS);
const attributes = Object.entries(OPTIONS).map(([name, value]) => `${name}="${value}"`);
const html = `<!doctype html>
  <script src="/dist/tileplay.all.js"></script>
  <body style="display: grid; grid-template-columns: 400px 400px; gap: 24px; margin: 8px; font-family: Inter, sans-serif">
    <block-drop theme="dark" gravity="off" auto-pause="off" ${attributes.join(' ')} style="height: 488px"></block-drop>
    <slide-puzzle src="/pictures/harbour.svg" scramble="40" seed="readme"></slide-puzzle>`;

const server = await serve({
  folders: { '/dist/': 'dist', '/pictures/': 'demo/pictures' },
  pages: { '/': html },
});
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: SIZE });
await page.clock.pauseAt(0);
await page.goto(server.origin, { waitUntil: 'networkidle' });
const [drop, puzzle] = [page.locator('block-drop'), page.locator('slide-puzzle')];
const { path } = await solve(await puzzle.evaluate(({ state }) => state.tiles));
const moves = [...path].map((letter) => ({ U: 'up', D: 'down', L: 'left', R: 'right' })[letter]);
await drop.getByRole('button', { name: 'Start', exact: true }).click();

const frames = [];
for (let time = 0; time < TO_MS; time += FRAME_MS) {
  const due = steps.filter((step) => step.time >= time && step.time < time + FRAME_MS);
  await drop.evaluate((game, due) => due.forEach(({ action }) => game.act(action)), due);
  if (time >= FROM_MS) {
    if (time % SLIDE_EVERY_MS === 0) await puzzle.evaluate((game, move) => game.slide(move), moves.shift());
    await page.evaluate(followClock);
    frames.push(UPNG.toRGBA8(UPNG.decode(await page.screenshot({ omitBackground: true })))[0]);
  }
  await runFilm(page, FRAME_MS);
}
await browser.close();
await server.close();

const film = Buffer.from(
  UPNG.encode(
    frames,
    SIZE.width,
    SIZE.height,
    256,
    frames.map(() => FRAME_MS),
  ),
);
if (film.length > MOST_BYTES) throw new Error(`The picture would have ${film.length} bytes.`);
writeFileSync(FILE, film);
console.log(`${FILE}: ${frames.length} frames, ${film.length} bytes`);
