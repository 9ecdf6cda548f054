import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'tileplay/solver';
import { prove } from '../../../dist/esm/games/slide/solver/prove.js';
import { manhattanSearch } from '../../bench/solver-baseline.js';
import { boardOf, finish, mixed, rowsOf, SIZES, solves, spell, walk } from './boards.js';

function assertShortest(rows, { path, optimal }, shortest = manhattanSearch(rows, Infinity).length) {
  assert.deepEqual(
    { solves: solves(rows, path), length: path.length, optimal },
    { solves: true, length: shortest, optimal: true },
    rows.join('/'),
  );
}

/** Goes straight to the tables, which `solve` would not need for an easy board. */
function withTables(rows, maxNodes) {
  const { moves, optimal } = finish(prove(boardOf(rows), maxNodes));
  return { path: spell(moves), optimal };
}

test('both efforts solve the two hardest 3x3 boards in 31 moves', async () => {
  for (const board of ['8 6 7/2 5 4/3 0 1', '6 4 7/8 5 0/3 2 1']) {
    for (const effort of ['best', 'quick']) assertShortest(rowsOf(board), await solve(board, { effort }), 31);
  }
});

test('a quick answer is shortest near home, at every size', async () => {
  for (const size of SIZES) {
    for (const length of [1, 4, 11, 18]) {
      const rows = walk(...size, length, size);
      assertShortest(rows, await solve(rows, { effort: 'quick' }));
    }
  }
});

for (const size of ['3x3', '3x4', '4x3', '3x5', '5x3', '4x4']) {
  test(`the ${size} tables give the same lengths as a plain search`, () => {
    for (let seed = 0; seed < 30; seed++) {
      const rows = walk(...size.split('x').map(Number), 15 + seed, seed);
      assertShortest(rows, withTables(rows));
    }
  });
}

test('the tables give shortest paths on fully mixed boards too, where thrifty descents can miss them', () => {
  for (let seed = 0; seed < 40; seed++) {
    const rows = mixed(3, 4, seed);
    assertShortest(rows, withTables(rows));
  }
});

test('the large tables take over from the small ones, and agree with them', async () => {
  for (const rows of [mixed(4, 4, 3), mixed(5, 3, 3)]) {
    const { path } = await solve(rows);
    assertShortest(rows, withTables(rows, { small: 1, large: Infinity }), path.length);
  }
});

test('past the cap on nodes, the answer solves the board but is not called optimal', () => {
  const rows = mixed(4, 3, 1);
  const { path, optimal } = withTables(rows, { small: 1, large: 1 });
  assert.ok(solves(rows, path));
  assert.equal(optimal, false);
});
