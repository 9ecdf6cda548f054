import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DropGame } from 'tileplay/engine';
import { forAll } from '../../core/support.js';
import { ACTIONS, soak } from './soak.js';
import { classic, listenTo, modern, play, position } from './support.js';

const DOUBLE = position('O0', '.....#/oo####/oo####');

for (const [create, points] of [
  [classic, 400],
  [modern, 300],
]) {
  test(`${create.name}: reaching a goal wins, and one short does not`, () => {
    const goals = {
      '1 lines': 'won',
      '2 lines': 'won',
      '3 lines': 'playing',
      [`${points} points`]: 'won',
      [`${points + 1} points`]: 'playing',
    };
    for (const [goal, status] of Object.entries(goals)) {
      const game = create({ ...DOUBLE, goal });
      play(game, 'drop');
      assert.deepEqual([game.state.status, game.state.piece === null], [status, status === 'won'], goal);
    }
  });

  test(`${create.name}: a time goal stops the clock on the millisecond`, () => {
    for (const gravity of [true, false]) {
      const game = create({ goal: '3 seconds', gravity });
      game.advance(2999);
      assert.equal(game.state.status, 'playing');
      game.advance(1e9);
      assert.deepEqual([game.state.status, game.state.elapsed, game.act('left')], ['won', 3000, false]);
    }
  });

  test(`${create.name}: a game left alone ends, and its clock with it`, () => {
    const game = create({ size: '30x40' });
    game.advance(2 ** 51);
    assert.equal(game.state.status, 'over');
    assert.ok(game.state.elapsed < 3_600_000);
  });
}

test('reaching the goal wins even as the stack tops out', () => {
  for (const [goal, status] of [
    ['1 lines', 'won'],
    ['2 lines', 'over'],
  ]) {
    const game = classic({
      ...position('I1', `${'..#.../'.repeat(4)}${'o.#.../'.repeat(3)}o#####`, 8),
      pieces: 'T',
      goal,
    });
    play(game, 'drop');
    assert.deepEqual([game.state.lines, game.state.status], [1, status]);
  }
});

test('points from down can reach a goal', () => {
  const game = modern({ goal: '2 points' });
  play(game, 'down down');
  assert.equal(game.state.status, 'won');
});

test('an action is read in any letter case', () => {
  assert.equal(classic().act(' LEFT '), true);
});

test('a lock tells of the move, the piece, the rows and the level, in that order; gravity tells of no move', () => {
  const game = classic({
    ...position('I1', `${'o...../'.repeat(4)}${'.#####/'.repeat(8)}#.####`, 18),
    pieces: 'I',
  });
  play(game, 'drop cw left left');
  const events = listenTo(game);
  game.advance(1000);
  play(game, 'drop');
  const clearedRows = [13, 14, 15, 16];
  assert.deepEqual(events, [
    ['move', { action: 'drop' }],
    ['piece-locked', { kind: 'I', cells: clearedRows.map((y) => [0, y]) }],
    ['lines-cleared', { count: 4, clearedRows, points: 1600, score: 3200, level: 2, lines: 8 }],
    ['level-up', { level: 2 }],
  ]);
});

test('the game does not depend on how time is cut', () => {
  const options = fc.record({
    rules: fc.constantFrom('classic', 'modern'),
    size: fc.constantFrom('6x8', '10x20', '30x40'),
    level: fc.integer({ min: 1, max: 20 }),
    goal: fc.constantFrom(undefined, '9 seconds', '9 garbage'),
    opponent: fc.constantFrom(undefined, 1),
    seed: fc.nat(),
  });
  const steps = fc.array(fc.tuple(fc.nat(1500), fc.constantFrom(...ACTIONS)), {
    size: 'medium',
    maxLength: 40,
  });
  const slices = fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 });
  forAll(
    [options, steps, slices],
    (options, steps, slices) => {
      const [whole, cut] = [new DropGame(options), new DropGame(options)];
      for (const [wait, action] of steps) {
        whole.advance(wait);
        for (let left = wait, i = 0; left > 0; left -= slices[i++ % slices.length]) {
          cut.advance(Math.min(left, slices[i % slices.length]));
        }
        assert.deepEqual([cut.act(action), cut.state], [whole.act(action), whole.state]);
      }
      assert.equal(cut.replay, whole.replay);
    },
    200,
  );
});

test('random play loses or doubles no block, and breaks no other invariant', () => {
  const { won, lines, dug, matches } = soak(15_000, 1);
  assert.ok(
    won > 0 && lines > 100 && dug > 10 && matches > 20,
    'the run should reach wins, clears, garbage and matches',
  );
});
