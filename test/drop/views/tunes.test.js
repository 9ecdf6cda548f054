import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tunesFor } from '../../../dist/esm/games/drop/views/tunes.js';

const notesOf = (clear) => tunesFor([{ type: 'lines-cleared', ...clear }])['lines-cleared'].notes;

test('a clear has more notes for more rows, and starts higher through a combo, by an octave at most', () => {
  assert.deepEqual(
    [1, 2, 3, 4].map((count) => notesOf({ count }).length),
    [2, 3, 4, 6],
  );
  assert.deepEqual(
    [0, 1, 2, 20].map((combo) => notesOf({ count: 1, combo })[0]),
    [3, 5, 7, 15],
  );
});

test('only a piece that is dropped thuds', () => {
  const lockAfter = (action) =>
    tunesFor([{ type: 'move', action }, { type: 'piece-locked' }])['piece-locked'];
  assert.ok(lockAfter('drop').fall > 0);
  assert.equal(lockAfter('down'), undefined);
});
