// Makes a package in the builder, and takes a learner through it.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { eventually } from '../../support/eventually.js';
import { button, choose } from '../support.js';
import { startLms } from './server.js';

export const RUNTIMES = ['scorm-again', 'moodle'];

const THREE_PICTURES = ['harbour', 'pond', 'balloons'].map((name, index) => ({
  source: 'drawing',
  src: `pictures/${name}.svg`,
  alt: name,
  size: ['3', '4x3', '4'][index],
}));

/** Fields of the builder. */
export const EASY = { size: '3', scramble: '4' };
export const GALLERY = { job: 'gallery', scramble: '3', pictures: JSON.stringify(THREE_PICTURES) };

const packages = new Map();

/** Resolves to the package's `files`, and to the `rule` for its score that the builder gave. */
export async function makePackage(site, fields) {
  const address = `builder.html#${new URLSearchParams(fields)}`;
  if (!packages.has(address)) {
    const builder = await site.open(address);
    await choose(builder, 'SCORM');
    const files = unzipSync(readFileSync(await site.download(builder, 'Save the SCORM package')));
    packages.set(address, { files, rule: await builder.locator('#advice').textContent() });
    await builder.context().close();
  }
  return packages.get(address);
}

/** Puts a package into an LMS, and resolves to that with the learner's `page`. `options` are the browser's. */
export async function upload(t, site, runtime, fields, options) {
  const { files, rule } = await makePackage(site, fields);
  const lms = await startLms(t, files, runtime);
  const page = await site.open(`${lms.origin}/exit`, { viewport: { width: 800, height: 900 }, ...options });
  return Object.assign(lms, { files, rule, page });
}

/** Waits until the latest attempt has this status and score. */
export const holds = (lms, status, score = '') =>
  eventually(() => {
    const stored = lms.attempts.at(-1);
    assert.deepEqual([stored['cmi.core.lesson_status'], stored['cmi.core.score.raw'] ?? ''], [status, score]);
  });

export function secondsOf(lms) {
  const [hours, minutes, seconds] = lms.attempts.at(-1)['cmi.core.session_time'].split(':').map(Number);
  return hours * 3600 + minutes * 60 + seconds;
}

/** Opens the player with that query. */
export async function visit(lms, query = '') {
  const { page, origin } = lms;
  const popUp = query.includes('pop-up') && page.waitForEvent('popup');
  await page.goto(`${origin}/player?${query}`);
  let view = popUp ? await popUp : page.frameLocator('iframe');
  if (query.includes('frames.html')) view = view.frameLocator('iframe');
  const line = view.locator('main > [role=status]:not(:empty)');
  await line.waitFor();
  return {
    game: view.locator('slide-puzzle, block-drop'),
    line,
    says: (text) => eventually(async () => assert.equal(await line.textContent(), text)),
    async leave() {
      const { finishes } = lms;
      if (popUp) await (await popUp).goto('about:blank');
      else await page.getByRole('link', { name: 'Exit activity' }).click();
      await eventually(() => assert.equal(lms.finishes, finishes + 1));
      if (!popUp) await page.waitForURL('**/exit');
      assert.deepEqual(lms.faults, []);
      assert.equal(
        await page.evaluate('localStorage.length + sessionStorage.length + document.cookie.length'),
        0,
      );
    },
  };
}

export const goOn = (game) => game.getByRole('button', { name: /^Next/ }).click();

/** Lifts the cover. */
export const play = (game) => button(game, 'Play').click();
