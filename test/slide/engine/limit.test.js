import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SlideGame, verify } from 'tileplay/engine';

/** Three moves from solved: 4, 5 and 6. */
const start = (limit) => new SlideGame({ board: '1 2 3/0 4 5/7 8 6', seed: 'a', limit });

function outcome(game) {
  const { status, reason, moves, elapsed } = game.state;
  assert.deepEqual(verify(game.replay).state, game.state);
  return [status, reason, moves, elapsed];
}

// prettier-ignore
const SPELLINGS = [
  ['60 seconds', ['60 seconds', '60s', '60 Sec.', '60-seconds', '1 minute', '1min', '1:00', '“６０ seconds”']],
  ['90 seconds', ['1.5 minutes', '1,5 min', '1:30', '01:30 min', '1 minute 30 seconds', '1 min and 30 s']],
  ['66 seconds', ['1.1 minutes']],
  ['3600 seconds', ['1 hour', '1h', '3,600 seconds']],
  ['1000 moves', ['1000 moves', '1,000 MOVES', '1 000 moves', '1000moves']],
  ['60 seconds, 40 moves', ['60 seconds,40 moves', '40 moves, 1 minute', '60s or 40 moves', '40 moves; 1:00', '60s 40 moves', '1:00, 40 moves', ['60s', '40 moves']]],
  [undefined, ['', ' ', 'none', 'OFF', null]],
];

test('a limit is read as people type it', () => {
  for (const [meaning, forms] of SPELLINGS)
    for (const form of forms) assert.equal(start(form).state.options.limit, meaning, String(form));
});

test('an ambiguous or unusable limit is refused with the cause', () => {
  const refusals = [
    [/60 seconds or 60 moves/, [60, '60', '60,']],
    [/2 minutes or 2 moves/, ['2m']],
    [/whole number of moves from 1 to 100000/, ['0 moves', '1.5 moves', '1.000 moves', '100001 moves']],
    [/whole number of seconds from 1 to 86400/, ['0:00', '0.5 s', '25 hours']],
    [/one of each/, ['soon', '-5 moves', '40 lines', '40 moves, 50 moves', '1:75', '1:00:00', true]],
  ];
  for (const [message, forms] of refusals)
    for (const form of forms) assert.throws(() => start(form), { name: 'RangeError', message }, String(form));
});

test('time runs from the first move, and a win at the last millisecond is a win', () => {
  const game = start('2 seconds');
  game.advance(9000);
  game.slide(5);
  game.advance(2000);
  assert.deepEqual(outcome(game), ['playing', undefined, 2, 2000]);
  game.slide(6);
  assert.deepEqual(outcome(game), ['won', undefined, 3, 2000]);
});

test('any later the game is over, and its clock shows the limit', () => {
  for (const wait of [2001, 1e9]) {
    const game = start('2 seconds, 9 moves');
    game.slide(5);
    game.advance(wait);
    assert.deepEqual([game.slide(6), game.undo(), game.state.canUndo], [false, false, false]);
    assert.deepEqual(outcome(game), ['over', 'seconds', 2, 2000]);
  }
});

test('the last allowed move wins or ends the game, and restart begins a new attempt', () => {
  const game = start('3 moves');
  game.slide(5);
  game.slide(3);
  assert.deepEqual(outcome(game), ['over', 'moves', 3, 0]);
  game.restart();
  assert.deepEqual(outcome(game), ['ready', undefined, 0, 0]);
  game.slide(5);
  game.slide(6);
  assert.deepEqual(outcome(game), ['won', undefined, 3, 0]);
});

test('a move limit refuses undo, redo and a line that is longer than the moves left', () => {
  const game = start('3 moves');
  game.slide(5);
  assert.deepEqual(
    [game.state.canUndo, game.undo(), game.redo(), game.slide(4)],
    [false, false, false, false],
  );
  assert.deepEqual(outcome(game), ['playing', undefined, 2, 0]);
});

test('the state says when undo and redo would move a tile', () => {
  const game = start('60 seconds');
  const abilities = () => [game.state.canUndo, game.state.canRedo];
  assert.deepEqual(abilities(), [false, false]);
  game.slide(4);
  assert.deepEqual(abilities(), [true, false]);
  game.undo();
  assert.deepEqual(abilities(), [false, true]);
});

test('verify refuses a win past the limit that the replay names', () => {
  /** A page that has been tampered with: it names a limit, and plays as if there were none. */
  const cheat = (limit, play) => {
    const game = start(limit);
    game.limit = {};
    play(game);
    assert.equal(game.state.status, 'won');
    return verify(game.replay);
  };
  const slowly = (game) => [game.slide(5), game.advance(2001), game.slide(6)];
  const withUndo = (game) => [game.slide(1), game.undo(), game.slide(5), game.slide(6)];
  assert.deepEqual(cheat('2 seconds', slowly), {
    valid: false,
    reason: 'the replay stops playing at 2000 ms',
  });
  assert.equal(cheat('2 moves', slowly).valid, false);
  assert.equal(cheat('3 moves', withUndo).valid, false);
  assert.equal(cheat('3 seconds, 3 moves', slowly).valid, true);
});
