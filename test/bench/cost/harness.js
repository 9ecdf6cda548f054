// What every measure uses. Importing this starts Chromium and a server.
import { launchBrowser } from '../../support/browser.js';
import { findChromium } from '../../support/find-browser.js';
import { serve } from '../../support/server.js';
import { costPages, drawPicture } from './pages.js';

export const ROUNDS = Number(process.env.ROUNDS ?? 7);

const browser = await launchBrowser({ executablePath: findChromium(), args: [] });
const blank = await browser.newPage();
const draw = async (width, height) =>
  Buffer.from(await blank.evaluate(drawPicture, { width, height }), 'base64');
const pictures = [await draw(1000, 1000), await draw(4000, 3000)];
await blank.close();
const server = await serve({ folders: { '/dist/': 'dist' }, pages: costPages(...pictures) });

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function print(label, value, isMet = true) {
  console.log(`  ${label.padEnd(52)}${value}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** Opens a page, hands it to `use` with a reader of the main thread's CPU time, and closes it. */
export async function inPage(path, use, initScript) {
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

/**
 * Takes the subjects in turn, round after round, and prints each one's median time and its median ratio to the first.
 * A subject is its name, what `time` needs to time it, and the highest ratio allowed.
 */
export async function compareWithPeer(subjects, time) {
  const times = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, subject]] of subjects.entries()) times[index].push(await time(subject));
  }
  subjects.forEach(([name, , most = Infinity], index) => {
    const ratio = median(times[index].map((ms, round) => ms / times[0][round]));
    print(name, `${median(times[index]).toFixed(0)} ms, ${ratio.toFixed(2)} × the peer`, ratio <= most);
  });
}

export const version = browser.version();

export const close = () => Promise.all([browser.close(), server.close()]);
