import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { SlideGame, verify } from 'tileplay/engine';
import { forAll } from '../../core/support.js';

const start = (board = '1 2 3/0 4 5/7 8 6') => new SlideGame({ board, seed: 'a' });
const summary = ({ state }) => `${state.tiles.join('')} ${state.moves} ${state.status}`;

test('a direction is the way that the tile goes', () => {
  const results = { up: '123485706', down: '103425786', left: '123450786', ' RIGHT ': '123045786' };
  for (const [way, tiles] of Object.entries(results)) {
    const game = start('1 2 3/4 0 5/7 8 6');
    assert.equal(game.slide(way), true);
    assert.equal(summary(game), `${tiles} 1 playing`);
  }
});

test('nothing moves or counts around an edge, out of line, or for a target that is no tile', () => {
  const game = start();
  const { state, replay } = game;
  for (const target of ['right', 3, 2, 6, 0, 9, -1, 4.5, NaN, '', 'sideways', null, undefined, {}]) {
    assert.equal(game.slide(target), false, String(target));
  }
  assert.deepEqual([game.state, game.replay], [state, replay]);
});

test('a number slides its whole line, and each tile counts', () => {
  const game = start();
  assert.equal(game.slide(5), true);
  assert.equal(summary(game), '123450786 2 playing');
  assert.equal(game.slide('6'), true);
  assert.equal(summary(game), '123456780 3 won');
});

test('on an even width, a board whose gap is a row from home is accepted and won', () => {
  const game = start('1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12');
  game.slide('up');
  assert.equal(game.state.status, 'won');
});

test('the clock runs from the first move to the win, after which nothing changes', () => {
  const game = start();
  game.advance(5000);
  game.slide(5);
  game.advance(1234);
  game.slide(6);
  const { state, replay } = game;
  game.advance(5000);
  game.markAssisted();
  assert.deepEqual([game.slide('down'), game.undo(), game.redo()], [false, false, false]);
  assert.deepEqual([game.state, game.replay, state.elapsed], [state, replay, 1234]);
});

test('undo and redo take a whole line, and a new slide forgets what was undone', () => {
  const game = start();
  assert.deepEqual([game.undo(), game.redo()], [false, false]);
  game.slide(5);
  assert.equal(game.undo(), true);
  assert.equal(summary(game), '123045786 0 playing');
  assert.equal(game.slide('right'), false);
  assert.equal(game.redo(), true);
  assert.equal(summary(game), '123450786 2 playing');
  game.undo();
  game.slide(1);
  assert.equal(game.redo(), false);
});

test('restart goes back to the first board, even after a win', () => {
  const game = start();
  const { state, replay } = game;
  game.slide(5);
  game.advance(100);
  game.slide(6);
  game.restart();
  assert.deepEqual([game.undo(), game.redo(), game.state, game.replay], [false, false, state, replay]);
});

test('assisted starts no clock, survives undo and restart, and is part of the replay', () => {
  const game = start();
  game.markAssisted();
  assert.equal(game.state.status, 'ready');
  game.slide(4);
  game.undo();
  game.restart();
  assert.deepEqual([game.state.assisted, verify(game.replay).state.assisted], [true, true]);
});

test('undo retraces any play, and redo repeats it', () => {
  const target = fc.oneof(fc.constantFrom('up', 'down', 'left', 'right'), fc.nat(50));
  const size = fc.constantFrom('4x4', '3x10', '10x3', '7x7');
  forAll([size, fc.nat(), fc.array(target, { size: 'medium' })], (size, seed, targets) => {
    const game = new SlideGame({ size, seed });
    const position = () => [game.state.tiles, game.state.moves];
    const trail = [position()];
    for (const next of targets) if (game.slide(next)) trail.push(position());
    const [back, forth] = [[position()], []];
    while (game.undo()) back.unshift(position());
    do forth.push(position());
    while (game.redo());
    assert.deepEqual([back, forth], [trail, trail]);
  });
});

test('a board is read in the brackets that programs print', () => {
  const forms = [
    '[[1,2,3],[4,5,6],[7,0,8]]',
    '[1, 2, 3, 4, 5, 6, 7, 0, 8]',
    '((1, 2, 3), (4, 5, 6), (7, 0, 8))',
    '{{1,2,3},{4,5,6},{7,0,8}}',
    '[[1 2 3]\n [4 5 6]\n [7 0 8]]',
    '3x3: [1,2,3,4,5,6,7,0,8]',
  ];
  for (const form of forms) assert.equal(start(form).state.options.board, '1 2 3/4 5 6/7 0 8', form);
});
