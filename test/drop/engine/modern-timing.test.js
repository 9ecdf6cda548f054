import assert from 'node:assert/strict';
import { test } from 'node:test';
import { bottomOf, modern, play, position, repeat, timeUntil } from './support.js';

const timeToLock = (game) => timeUntil(game, ({ state }) => state.locked);
const atRest = (options) => modern({ ...position('T0', '..o.../.ooo..'), ...options });

/** Moves to and fro, 100 ms after the last move. */
function wiggle(game, times) {
  for (let i = 0; i < times; i++) {
    game.advance(100);
    play(game, i % 2 ? 'left' : 'right');
  }
}

test('gravity follows the curve, carrying fractions of a millisecond over', () => {
  for (let level = 1; level < 20; level++) {
    const microseconds = Math.round(1e6 * (0.8 - 0.007 * (level - 1)) ** (level - 1));
    const game = modern({ level, size: '10x40' });
    for (let row = 1; row < 38; row++) {
      const due = Math.ceil((row * microseconds) / 1000);
      for (const time of [due - 1, due].filter((time) => time >= game.state.elapsed)) {
        game.advance(time - game.state.elapsed);
        assert.equal(
          bottomOf(game),
          Math.floor((time * 1000) / microseconds),
          `level ${level} at ${time} ms`,
        );
      }
    }
  }
});

test('from level 20 a piece falls at once, on entering and off a ledge', () => {
  const game = modern({ level: 20, pieces: 'O', board: '....#...../....#.....' });
  assert.equal(bottomOf(game), 17);
  assert.equal(play(game, 'right'), 0);
  assert.deepEqual([bottomOf(game), timeToLock(game)], [19, 500]);
});

test('a piece locks 500 ms after it comes to rest', () => {
  assert.equal(timeToLock(atRest()), 500);
  assert.equal(timeToLock(modern(position('I0', 'oooo../......'))), 1500);
});

test('a move or turn at rest restarts the wait', () => {
  for (const action of ['left', 'right', 'cw', 'ccw', 'flip']) {
    const game = atRest();
    game.advance(499);
    play(game, action);
    assert.equal(timeToLock(game), 500, action);
  }
});

test('down never locks, and what is refused restarts nothing', () => {
  const game = modern(position('I0', 'oooo..'));
  game.advance(300);
  assert.deepEqual([game.act('down'), game.act('left'), timeToLock(game)], [false, false, 200]);
});

test('the wait restarts 15 times at most, and afresh for the next piece', () => {
  for (const [moves, left] of [
    [15, 500],
    [16, 400],
    [19, 100],
  ]) {
    const game = modern({ level: 20, pieces: 'II' });
    for (let piece = 0; piece < 2; piece++) {
      wiggle(game, moves);
      assert.equal(timeToLock(game), left);
    }
  }
});

test('moves in the air use up no restarts', () => {
  const game = modern(position('I0', 'oooo../......'));
  play(game, `${repeat('right left', 10)} down`);
  wiggle(game, 15);
  assert.equal(timeToLock(game), 500);
});

test('the wait stands still in the air, and a new lowest row gives the whole wait and the restarts back', () => {
  const offLedge = () => {
    const game = modern(position('O0', 'oo..../oo..../##..../##....'));
    wiggle(game, 17);
    play(game, 'right');
    return game;
  };
  assert.equal(timeToLock(offLedge()), 2000 + 500);
  const game = offLedge();
  play(game, 'down down');
  wiggle(game, 15);
  assert.equal(timeToLock(game), 500);
});

test('climbing by kicks and falling back gives no restarts back', () => {
  const game = atRest();
  for (let i = 0; i < 8; i++) play(game, 'flip flip down');
  game.advance(400);
  play(game, 'left');
  assert.equal(timeToLock(game), 100);
});

test('with gravity off only drop locks, at any level', () => {
  const game = modern({ gravity: 'off', level: 20 });
  game.advance(1e9);
  play(game, repeat('down', 19));
  game.advance(1e9);
  assert.deepEqual([game.act('down'), game.state.locked], [false, 0]);
  play(game, 'drop');
  assert.equal(game.state.locked, 1);
});
