// Records what a release's SCORM packages leave in an LMS, for later packages to open.
// With that release's built demo in site/, run:  node test/demo/lms/record.js <name>
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { dropToTheEnd, followHint, useSite, winPuzzle } from '../support.js';
import { EASY, GALLERY, goOn, play, RUNTIMES, upload, visit } from './course.js';
import { KEPT } from './server.js';

const site = useSite();

async function solve(game, count) {
  for (let done = 0; done < count; done++) {
    if (done) await goOn(game);
    if (await game.evaluate(({ cover }) => cover)) await play(game);
    await winPuzzle(game);
  }
}

/** The builder's fields, and what the learner does in each visit. */
const SCENES = {
  opened: [EASY, () => {}],
  'won with a hint': [EASY, (game) => followHint(game).then(() => winPuzzle(game))],
  'two of three pictures': [GALLERY, (game) => solve(game, 2)],
  'two covered pictures, and one more win': [
    { ...GALLERY, cover: 'on' },
    (game) => solve(game, 2),
    (game) => solve(game, 1),
  ],
  'block drop lost': [{ job: 'blocks', rules: 'modern', goal: '1000 points', seed: 'a' }, dropToTheEnd],
};

test('record', async (t) => {
  const recorded = {};
  for (const [name, [fields, ...visits]] of Object.entries(SCENES)) {
    recorded[name] = { fields };
    for (const runtime of RUNTIMES) {
      const lms = await upload(t, site, runtime, fields);
      for (const act of visits) {
        const { game, leave } = await visit(lms);
        await act(game);
        await leave();
      }
      const held = Object.entries(lms.attempts[0]).filter(([name, value]) => KEPT.test(name) && value);
      recorded[name][runtime] = Object.fromEntries(held);
    }
  }
  writeFileSync(`test/demo/lms/${process.argv[2]}.json`, `${JSON.stringify(recorded, null, 2)}\n`);
});
