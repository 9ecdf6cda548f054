import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../../dist/esm/core/random.js';
import { Flashes } from '../../../../dist/esm/games/drop/views/flashes.js';

test('at any pace, locks and clears together flash fewer than three times a second', (t) => {
  const random = seededRandom('flashes');
  let now = 0;
  t.mock.method(performance, 'now', () => now);
  for (const pace of [20, 150, 400, 900]) {
    const flashes = new Flashes();
    const times = [];
    for (let lock = 0; lock < 500; lock++) {
      now += 1 + random(pace);
      if (flashes.take(random(2) ? 'major' : 'minor')) times.push(now);
    }
    assert.ok(times.length > 10);
    times.slice(3).forEach((time, index) => assert.ok(time - times[index] > 1000));
  }
});

test('locks in quick succession leave a flash for a clear', () => {
  const flashes = new Flashes();
  const taken = ['minor', 'minor', 'minor', 'major'].map((rank) => flashes.take(rank));
  assert.deepEqual(taken, [true, true, false, true]);
});
