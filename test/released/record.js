// node test/released/record.js <a release's dist folder> <name>
// Plays that build, and writes what it stored and reported to <name>.json, which the test beside it loads.
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { LOOKS } from './looks.js';
import { SCENES } from './scenes.js';
import { gameIn, nextDealOf, reportOf, settingsOf, TIME_ZONE, watchToEnd } from './visitor.js';

/** In the visitor's time zone this is already the next day. */
const FIRST_VISIT = Date.parse('2031-04-09T20:00:00Z');
const ABSENCE_MS = 3_600_000;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2"/></svg>';

const [dist, name] = process.argv.slice(2);
if (!name || !existsSync(join(dist, 'tileplay.js'))) {
  console.error("Usage: node test/released/record.js <a release's dist folder> <name>");
  process.exit(1);
}
const file = join(import.meta.dirname, `${name}.json`);
if (existsSync(file)) {
  console.error(`${file} exists, and what a release wrote never changes. Choose another name.`);
  process.exit(1);
}

const { verify } = await import(pathToFileURL(resolve(dist, 'esm/engine.js')));
const browser = await launchBrowser();
const pages = { '/away.html': '<p>Away</p>', '/cat.svg': PICTURE };
const server = await serve({ folders: { '/tileplay/': dist }, pages });

async function visit(markup, now, storageState) {
  const context = await browser.newContext({ timezoneId: TIME_ZONE, storageState });
  await context.clock.pauseAt(now);
  const page = await context.newPage();
  // A bare `persist` takes its name from this path, which is the one that the test opens.
  server.pages['/page.html'] = `<!doctype html><script src="/tileplay/tileplay.js"></script>${markup}`;
  await page.goto(`${server.origin}/page.html`);
  return page;
}

async function record({ markup, play, finish, look, isLeftUnfinished }) {
  const first = await visit(markup, FIRST_VISIT);
  await play(first);
  const left = await reportOf(first);
  // The first two releases had no export.
  const exported = await gameIn(first).evaluate((game) => game.exportSaved?.());
  const now = new Date((await first.evaluate(() => Date.now())) + ABSENCE_MS).toISOString();
  await first.goto(`${server.origin}/away.html`);
  const storageState = await first.context().storageState();
  await first.context().close();

  const page = await visit(markup, now, storageState);
  const resumed = await reportOf(page);
  if (resumed.replay !== left.replay) throw new Error(`The release itself did not resume ${markup}`);
  const settings = await settingsOf(page);
  const keys = await finish?.(page);
  const ended = await reportOf(page);
  const hasEnded = ['won', 'over'].includes(ended.state.status);
  if (!hasEnded && !isLeftUnfinished) throw new Error(`The game did not end: ${markup}`);
  const seen = look && (await LOOKS[look](page));
  const nextDeal = await nextDealOf(page);
  const replays = [];
  for (const report of finish ? [resumed, ended] : [ended]) {
    const { replay } = report;
    replays.push({ replay, verdict: verify(replay), figures: await watchToEnd(page, report) });
  }
  await page.context().close();

  const storage = storageState.origins[0].localStorage;
  return {
    markup,
    now,
    storage,
    exported,
    resumed,
    settings,
    ...(finish && { keys, ended }),
    look,
    seen,
    nextDeal,
    replays,
  };
}

try {
  const fixture = {};
  for (const [title, scene] of Object.entries(SCENES)) {
    console.log(title);
    fixture[title] = await record(scene);
  }
  const style = await resolveConfig(file);
  writeFileSync(file, await format(JSON.stringify(fixture), { ...style, filepath: file }));
} finally {
  await Promise.all([browser.close(), server.close()]);
}
