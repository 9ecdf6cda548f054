import assert from 'node:assert/strict';
import { test } from 'node:test';
import { listenTo, modern, play, position, QUAD, shaft } from './support.js';

const SPIN_DOUBLE = '#o..../.oo###/#o####';

// prettier-ignore
const TABLE = [
  ['no row', 0, null, 0, 'I1', 'o####./o####./o####./o####.', 'drop'],
  ['a single', 1, null, 100, 'I1', 'o####./o####./o####./o#####', 'drop'],
  ['a double', 2, null, 300, 'I1', 'o####./o#####/o####./o#####', 'drop'],
  ['a triple', 3, null, 500, 'I1', 'o####./o#####/o#####/o#####', 'drop'],
  ['a quad', 4, null, 800, 'I1', '.#..../o#####/o#####/o#####/o#####', 'drop'],
  ['a mini T-spin against the wall', 0, 'mini', 100, 'T0', '.o..../ooo.../.####.', 'cw drop'],
  ['a mini T-spin single', 1, 'mini', 200, 'T0', '.o..../ooo.../.#####', 'cw drop'],
  ['a mini T-spin single on the floor', 1, 'mini', 200, 'T3', '#.o.../#oo#../..o###', 'cw drop'],
  ['a mini T-spin double', 2, 'mini', 400, 'T2', '.#..../ooo.../#o..../#..###/#.####', 'ccw drop'],
  ['a T-spin', 0, 'full', 400, 'T1', '#o..../.oo##./#o###.', 'cw drop'],
  ['a T-spin single', 1, 'full', 800, 'T1', '#o..../.oo###/#o###.', 'cw drop'],
  ['a T-spin double', 2, 'full', 1200, 'T1', SPIN_DOUBLE, 'cw drop'],
  ['a T-spin triple', 3, 'full', 1600, 'T0', '##o.../#ooo../#.####/#..###/#.####', 'cw drop'],
  ['a mini that the last kick makes full', 2, 'full', 1200, 'T0', '##o.../#ooo../#.####/#..###/#..###', 'cw drop'],
  ['a T-spin by flip', 2, 'full', 1200, 'T0', '#o..../ooo###/#.####', 'flip drop'],
  ['a mini by flip', 0, 'mini', 100, 'T3', '.#o.../.oo.../.#o#..', 'flip drop'],
  ['a turn with two corners filled', 2, null, 300, 'T1', '.o...#/.oo###/#o####', 'cw drop'],
  ['a T that was not turned', 2, null, 300, 'T2', '#...../ooo###/#o####', 'drop'],
  ['a J that turned against the wall, between three corners', 0, null, 0, 'J0', 'o...../ooo.../.#....', 'cw drop'],
  ['an all-clear single', 1, null, 100 + 800, 'I0', 'oooo##', 'drop'],
  ['an all-clear double', 2, null, 300 + 1200, 'O0', 'oo####/oo####', 'drop'],
  ['an all-clear triple', 3, null, 500 + 1800, 'J1', 'oo####/o#####/o#####', 'drop'],
  ['an all-clear quad', 4, null, 800 + 2000, 'I1', 'o#####/o#####/o#####/o#####', 'drop'],
  ['a clear that leaves a block afloat', 1, null, 100, 'I0', '.....#/....../oooo##', 'drop'],
];

/** The rows sent, by the rows cleared. */
const ATTACKS = { null: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };

for (const [name, count, spin, points, piece, drawing, actions] of TABLE) {
  test(`${name} earns ${points} times the level, and sends its rows`, () => {
    for (const level of [1, 7]) {
      const game = modern({ ...position(piece, drawing), level });
      const events = listenTo(game);
      assert.deepEqual([play(game, actions), game.state.lines], [points * level, count]);
      const clear = new Map(events).get('lines-cleared');
      if (count) assert.deepEqual([clear.spin, clear.allClear], [spin, name.includes('all-clear')]);
      assert.equal(game.state.sent, ATTACKS[spin][count] + (name.includes('all-clear') ? 10 : 0));
    }
  });
}

test('down earns 1 a row and drop 2, whatever the level, and gravity nothing', () => {
  const game = modern({ level: 2 });
  game.advance(793);
  assert.deepEqual([game.state.score, play(game, 'down down'), play(game, 'drop')], [0, 2, 2 * 16]);
});

test('a T-spin counts when the wait locks it, but not if a move or a fall followed the turn', () => {
  const waited = modern(position('T1', SPIN_DOUBLE));
  play(waited, 'cw');
  waited.advance(500);
  assert.equal(waited.state.score, 1200);
  // Both end between three corners.
  assert.equal(play(modern(position('T0', '#.o.../.ooo..')), 'flip flip down left drop'), 0);
  assert.equal(play(modern(position('T2', '.#..../ooo.../.o..../.#....')), 'ccw drop'), 2);
});

/** Plays a piece for each list of actions. Returns each clear's points, with its combo and `b` for back-to-back. */
function clears(options, ...turns) {
  const game = modern({ size: '6x24', ...options });
  const events = listenTo(game);
  for (const actions of turns) play(game, actions);
  return events
    .filter(([type]) => type === 'lines-cleared')
    .map(([, { points, combo, backToBack }]) => `${points} ${combo}${backToBack ? 'b' : ''}`);
}

const O_ASIDE = 'right right drop';

test('combos add 50 a step, back-to-back half the base, and the level is that before the clear', () => {
  assert.deepEqual(clears({ board: shaft(17), pieces: 'IIII' }, ...Array(4).fill(QUAD)), [
    '800 0',
    '1250 1b',
    '1300 2b',
    `${(1200 + 150) * 2} 3b`,
  ]);
});

test('a piece that clears nothing ends a combo, but not back-to-back', () => {
  const actual = clears({ board: shaft(8), pieces: 'IOI' }, QUAD, O_ASIDE, QUAD);
  assert.deepEqual(actual, ['800 0', '1200 0b']);
});

test('a plain clear ends back-to-back, but not a combo', () => {
  const board = `....##/${shaft(8)}/#.####`;
  const actual = clears({ board, pieces: 'III' }, QUAD, 'left drop', QUAD);
  assert.deepEqual(actual, ['800 0', '150 1', '900 2']);
});

test('T-spins and minis that clear rows are hard clears, and one that clears none is not', () => {
  const quadAfter = (piece, drawing) =>
    clears(
      { ...position(piece, `${drawing}/${'#####./'.repeat(4)}#.####`), pieces: 'I' },
      'cw drop',
      'cw right right drop',
    );
  assert.deepEqual(quadAfter('T1', SPIN_DOUBLE), ['1200 0', '1250 1b']);
  assert.deepEqual(quadAfter('T0', '.o..../ooo.../.#####'), ['200 0', '1250 1b']);
  assert.deepEqual(quadAfter('T0', '.o..../ooo.../.###..'), ['800 0']);
});

test('back-to-back leaves the all-clear bonus as it is', () => {
  const actual = clears({ board: shaft(8), pieces: 'II' }, QUAD, QUAD);
  assert.deepEqual(actual, ['800 0', `${1200 + 50 + 2000} 1b`]);
});
