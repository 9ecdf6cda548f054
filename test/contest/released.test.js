import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { newFolder, openFile } from './contests.js';

// The server of each release wrote its folder, by record.js. They must never be written again.
for (const release of ['c97c3c6', 'f719437']) {
  const released = join(import.meta.dirname, release);
  const { now, answers } = JSON.parse(readFileSync(join(released, 'answers.json'), 'utf8'));

  describe(`a contest that ${release} held`, () => {
    for (const [file, { entered, unsent, standings }] of Object.entries(answers)) {
      it(`goes on from ${file} with its boards, its winners' codes, its open deal and its next code`, async (t) => {
        t.mock.timers.enable({ apis: ['Date'], now });
        const folder = newFolder();
        cpSync(released, folder, { recursive: true });
        const contest = await openFile(t, join(folder, file));

        assert.deepEqual([standings.today.length, standings.allTime.length], [2, 3]);
        assert.deepEqual(JSON.parse((await contest.standings()).text), standings);
        for (const { win, entry, code } of entered) {
          const again = await contest.enter({ ...win, name: 'Again' });
          assert.match(code, /^TEA-/);
          assert.deepEqual([again.entry, again.code], [entry, code]);
        }
        const next = await contest.enter(unsent);
        assert.deepEqual([next.entry.id, next.code, next.standings.allTime.length], [7, 'TEA-007', 4]);
      });
    }
  });
}
