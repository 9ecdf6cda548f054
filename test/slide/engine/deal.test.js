import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SlideGame } from 'tileplay/engine';
import { assertUniform, forAll } from '../../core/support.js';

/** The shortest length of every 3x3 board that can be solved, by breadth-first search from the goal. */
const lengths = new Map([['123456780', 0]]);
for (const [board, length] of lengths) {
  const gap = board.indexOf('0');
  for (const cell of [gap - 3, gap + 3, gap % 3 > 0 ? gap - 1 : -1, gap % 3 < 2 ? gap + 1 : -1]) {
    if (cell < 0 || cell > 8) continue;
    const [a, b] = gap < cell ? [gap, cell] : [cell, gap];
    const next = board.slice(0, a) + board[b] + board.slice(a + 1, b) + board[a] + board.slice(b + 1);
    if (!lengths.has(next)) lengths.set(next, length + 1);
  }
}

const side = fc.integer({ min: 3, max: 10 });
const deal = (options) => new SlideGame(options).state.tiles;
const deals = Array.from({ length: 8000 }, (_, seed) => deal({ size: 3, seed }).join(''));

test('the search finds the known figures of 3x3', () => {
  assert.equal(lengths.size, 181440);
  assert.equal(lengths.get('867254301'), 31);
});

test('a board is accepted exactly when the search can solve it', () => {
  const check = (tiles) => {
    const create = () => deal({ board: tiles });
    if (lengths.get(tiles.join('')) > 0) assert.deepEqual(create(), tiles);
    else assert.throws(create, /unsolvable|already solved/);
  };
  forAll([fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 })], check, 2000);
});

test('every 3x3 deal is solvable and unsolved', () => {
  for (const board of deals) assert.ok(lengths.get(board) > 0, board);
});

test('deals are uniform, even from seeds that only count up', () => {
  for (let cell = 0; cell < 8; cell++)
    assertUniform(
      deals.map((board) => board.slice(cell, cell + 2)),
      72,
    );
  assertUniform(
    deals.slice(1).map((board, index) => board[0] + deals[index][0]),
    81,
  );
  assertUniform(deals, 181439);
  const mean = deals.reduce((sum, board) => sum + lengths.get(board), 0) / deals.length;
  assert.ok(Math.abs(mean - 21.97) < 0.15, `the mean length is ${mean}`);
});

test('a deal of any size has each tile once, and passes the inversion rule', () => {
  forAll([side, side, fc.string()], (columns, rows, seed) => {
    const tiles = deal({ size: `${columns}x${rows}`, seed: `s${seed}` });
    assert.deepEqual(
      tiles.toSorted((a, b) => a - b),
      [...Array(columns * rows).keys()],
    );
    const inversions = tiles.flatMap((tile, cell) =>
      tiles.slice(cell).filter((later) => later && later < tile),
    );
    const rowsBelowGap = rows - 1 - Math.floor(tiles.indexOf(0) / columns);
    assert.equal((inversions.length + (columns % 2 ? 0 : rowsBelowGap)) % 2, 0);
  });
});

test('on 3x3, scramble is exactly the shortest length', () => {
  for (let scramble = 1; scramble <= 20; scramble++) {
    for (let seed = 0; seed < 15; seed++)
      assert.equal(lengths.get(deal({ size: 3, scramble, seed }).join('')), scramble);
  }
});

test('at any size, scramble is both the least that a solution needs and enough for one', () => {
  const stepsFromHome = ({ tiles, columns }) =>
    tiles.reduce((sum, tile, cell) => {
      const across = Math.abs((cell % columns) - ((tile - 1) % columns));
      const down = Math.abs(Math.floor(cell / columns) - Math.floor((tile - 1) / columns));
      return tile ? sum + across + down : sum;
    }, 0);
  const solve = (game, left) =>
    left === 0 ||
    ['up', 'down', 'left', 'right'].some((way) => {
      if (!game.slide(way)) return false;
      return (stepsFromHome(game.state) < left && solve(game, left - 1)) || !game.undo();
    });
  forAll([side, side, fc.integer({ min: 1, max: 20 }), fc.nat()], (columns, rows, scramble, seed) => {
    const game = new SlideGame({ size: `${columns}x${rows}`, scramble, seed });
    assert.equal(stepsFromHome(game.state), scramble);
    solve(game, scramble);
    assert.deepEqual([game.state.status, game.state.moves], ['won', scramble]);
  });
});
