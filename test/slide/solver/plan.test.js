import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'tileplay/solver';
import { play } from '../../../dist/esm/games/slide/solver/grid.js';
import { plan } from '../../../dist/esm/games/slide/solver/plan.js';
import { placeTopRow } from '../../../dist/esm/games/slide/solver/row-by-row.js';
import { boardOf, finish, mixed, SIZES, solvedRows, solves, spell, walk } from './boards.js';

const planned = (rows, budget) => spell(finish(plan(boardOf(rows), budget)));

/** Solved but for three corners. Every first move makes it look worse, which traps a beam. */
function turnedCorners(columns, rows) {
  const board = solvedRows(columns, rows);
  const [top, bottom] = [board[0], board.at(-1)];
  [top[0], top[columns - 1], bottom[0]] = [top[columns - 1], bottom[0], top[0]];
  return board;
}

for (const [name, budget] of [
  ['a narrow beam', 10_000],
  ['a beam of one, which leaves most to the row-by-row method', 1],
]) {
  test(`every size is solved with ${name}`, () => {
    for (const size of SIZES) {
      for (const rows of [mixed(...size, budget), turnedCorners(...size)]) {
        assert.ok(solves(rows, planned(rows, budget)), rows.join('/'));
      }
    }
  });
}

test('the row-by-row method mends a top row whose last two tiles are swapped', () => {
  for (const [columns, rows] of SIZES) {
    const board = boardOf(solvedRows(columns, rows));
    const top = board.tiles.slice(0, columns);
    board.tiles.splice(columns - 2, 4, columns, columns - 1, columns + 2, columns + 1);
    assert.deepEqual(play(board, finish(placeTopRow(board))).tiles.slice(0, columns), top);
  }
});

test('rows that are solved already are left alone', async () => {
  const bottom = mixed(10, 3, 1).map((row) => row.map((tile) => tile && tile + 70));
  const { path } = await solve([...solvedRows(10, 10).slice(0, 7), ...bottom], { effort: 'quick' });
  assert.ok(
    solves(
      bottom.map((row) => row.map((tile) => tile && tile - 70)),
      path,
    ),
  );
});

test('quick plans are short', async () => {
  const limits = [
    [(seed) => mixed(5, 5, seed), 115],
    [(seed) => mixed(10, 10, seed), 1300],
    [(seed) => walk(10, 10, 60, seed), 66],
  ];
  for (const [deal, meanLimit] of limits) {
    let total = 0;
    for (let seed = 0; seed < 5; seed++) total += (await solve(deal(seed), { effort: 'quick' })).path.length;
    assert.ok(total / 5 <= meanLimit, `a mean of ${total / 5} moves is over ${meanLimit}`);
  }
});

test('the best plan finishes a middling board in one go, which is shorter than by rows', async () => {
  let total = 0;
  for (let seed = 0; seed < 3; seed++) total += (await solve(mixed(4, 10, seed))).path.length;
  assert.ok(total / 3 <= 285, `a mean of ${total / 3} moves is over 285`);
});
