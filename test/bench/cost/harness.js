// What every measure uses. Importing this starts Chromium and a server for each build.
import { launchBrowser } from '../../support/browser.js';
import { findChromium } from '../../support/find-browser.js';
import { serve } from '../../support/server.js';
import { costPages, drawPicture } from './pages.js';

export const ROUNDS = Number(process.env.ROUNDS ?? 7);

const browser = await launchBrowser({ executablePath: findChromium(), args: [] });
const blank = await browser.newPage();
const draw = async (width, height) =>
  Buffer.from(await blank.evaluate(drawPicture, { width, height }), 'base64');
const pictures = [await draw(1000, 1000), await draw(4000, 3000), await draw(320, 320)];
await blank.close();
const serveBuild = (dist) => serve({ folders: { '/dist/': dist }, pages: costPages(dist, ...pictures) });
const current = await serveBuild('dist');
const baseline = process.env.BASELINE ? await serveBuild(process.env.BASELINE) : undefined;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function print(label, value, isMet = true) {
  console.log(`  ${label.padEnd(52)}${value}${isMet ? '' : '  MISSED'}`);
  if (!isMet) process.exitCode = 1;
}

/** Opens a page, hands it to `use` with a reader of the main thread's CPU time, and closes it. */
export async function inPage(path, use, { initScript, server = current } = {}) {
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

const medianRatio = (times, others) => median(times.map((ms, round) => ms / others[round]));

/**
 * Takes the subjects in turn, round after round, and prints each one's median time and its median ratio to the first.
 * A subject is its name, what `time` needs to time it and, if it is ours, the highest ratios allowed to the `peer` and
 * to the `baseline`. Ours are timed in the baseline build too, if there is one. `time` gets the server to use.
 */
export async function compareWithPeer(subjects, time) {
  const rows = subjects.map(([name, subject, most]) => ({
    name,
    subject,
    most,
    times: [],
    baselineTimes: [],
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { subject, most, times, baselineTimes } of rows) {
      times.push(await time(subject, current));
      if (most && baseline) baselineTimes.push(await time(subject, baseline));
    }
  }
  for (const { name, most, times, baselineTimes } of rows) {
    const toPeer = medianRatio(times, rows[0].times);
    let figures = `${median(times).toFixed(0)} ms, ${toPeer.toFixed(2)} × the peer`;
    let isMet = toPeer <= (most?.peer ?? Infinity);
    if (baselineTimes.length > 0) {
      const toBaseline = medianRatio(times, baselineTimes);
      figures += `, ${toBaseline.toFixed(2)} × the baseline's ${median(baselineTimes).toFixed(0)} ms`;
      isMet &&= toBaseline <= (most.baseline ?? Infinity);
    }
    print(name, figures, isMet);
  }
}

export const version = browser.version();

export const close = () => Promise.all([browser.close(), current.close(), baseline?.close()]);
