import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solveBoard } from '../../../dist/esm/games/slide/solver/solve.js';
import { boardOf, mixed, movesToRead, rowsOf, slide, solvedRows, walk } from './boards.js';

const solve = (rows, labels, effort) => solveBoard(boardOf(rows), [...labels], { effort });

/** The fewest moves from every way that the labels can lie on 3×3, by a search back from the one that wins. */
function fewestMoves(labels) {
  const reading = (rows) => rows.flat().map((tile) => labels[tile - 1] ?? ' ');
  const queue = [[solvedRows(3, 3), 0]];
  const fewest = new Map([[`${reading(queue[0][0])}`, 0]]);
  for (const [rows, count] of queue) {
    for (const letter of 'UDLR') {
      const next = rows.map((row) => [...row]);
      if (!slide(next, letter) || fewest.has(`${reading(next)}`)) continue;
      fewest.set(`${reading(next)}`, count + 1);
      queue.push([next, count + 1]);
    }
  }
  return (rows) => fewest.get(`${reading(rows)}`);
}

test('on 3×3 the path is the shortest to any winning order', async () => {
  for (const labels of ['ABCABCAD', 'ABABABAB', 'AAAAAAAB', 'xxxxxxxx']) {
    const fewest = fewestMoves(labels);
    for (let seed = 0; seed < 12; seed++) {
      const rows = mixed(3, 3, seed);
      const { path, optimal } = await solve(rows, labels);
      assert.deepEqual([path.length, optimal], [fewest(rows), true], `${labels} ${rows}`);
      assert.equal(movesToRead(rows, path, labels), path.length);
    }
  }
});

test('a board that is far from its numbers may be one move from its labels', async () => {
  const rows = rowsOf('8 14 3 4/5 6 7 1/9 10 11 12/13 2 0 15');
  assert.deepEqual(await solve(rows, 'RATEYOURMINDPAL', 'quick'), { path: 'L', optimal: true });
});

test('PLA becomes PAL, which takes two equal letters to trade places', async () => {
  const rows = rowsOf('8 2 3 4/5 6 7 1/9 10 11 12/13 15 14 0');
  const { path, optimal } = await solve(rows, 'RATEYOURMINDPAL');
  assert.equal(movesToRead(rows, path, 'RATEYOURMINDPAL'), path.length);
  assert.ok(optimal);
});

test('where there are too many orders to prove, a near one is not called shortest', async () => {
  for (const [columns, height, effort] of [
    [4, 4, 'best'],
    [6, 5, 'quick'],
    [10, 10, 'quick'],
  ]) {
    const rows = mixed(columns, height, 1);
    const labels = rows.flat().map((_, index) => 'ABCDEFG'[index % 7]);
    const { path, optimal } = await solve(rows, labels.slice(0, -1), effort);
    const numbered = await solveBoard(boardOf(rows), undefined, { effort });
    assert.deepEqual([movesToRead(rows, path, labels), optimal], [path.length, false]);
    assert.ok(path.length < numbered.path.length, `${path.length} moves against ${numbered.path.length}`);
  }
});

test('labels that all differ change nothing', async () => {
  for (const rows of [mixed(4, 4, 3), walk(4, 4, 12, 1)]) {
    assert.deepEqual(await solve(rows, 'ABCDEFGHIJKLMNO'), await solveBoard(boardOf(rows), undefined, {}));
  }
});
