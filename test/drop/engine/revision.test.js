import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { ReplayReader } from '../../../dist/esm/core/replay/reader.js';
import { restore } from '../../../dist/esm/core/restore.js';
import { DROP } from '../../../dist/esm/games/drop/engine/game.js';
import { encode } from '../../core/support.js';
import { classic, modern, play, position, repeat, timeUntil } from './support.js';

/** The same deal, resumed from a version 1 replay. */
function fromVersion1({ state: { options } }) {
  const textOf = (value = '') => (typeof value === 'object' ? JSON.stringify(value) : String(value));
  const texts = DROP.version1Options.map((name) => textOf(options[name]));
  return restore(new ReplayReader(encode('d', texts, [[0, 0]])), DROP);
}

const inBothRevisions = (options, measure) => [fromVersion1(modern(options)), modern(options)].map(measure);

test('climbing and stepping down again earns nothing, but did in version 1', () => {
  const options = { ...position('T0', '..o.../.ooo..'), gravity: 'off' };
  assert.deepEqual(
    inBothRevisions(options, (game) => play(game, `${repeat('flip flip down', 50)} flip flip drop`)),
    [52, 0],
  );
});

test('a drop pays only for the rows below the lowest that the piece has reached', () => {
  assert.deepEqual(
    inBothRevisions({ pieces: 'T' }, (game) => play(game, 'cw ccw drop')),
    [2 * 19, 2 * 18],
  );
});

test('a piece that lands lower has its whole wait again, but had not in version 1', () => {
  const waits = inBothRevisions(position('O0', 'oo..../oo..../##....'), (game) => {
    play(game, repeat('right left', 8));
    game.advance(450);
    play(game, 'right right down');
    return timeUntil(game, ({ state }) => state.locked);
  });
  assert.deepEqual(waits, [50, 500]);
});

test('a game from version 1 stays in version 1, and so takes no garbage', () => {
  const game = fromVersion1(modern());
  play(game, 'left drop');
  assert.deepEqual([game.receive(2), verify(game.replay).version], [false, 1]);
});

test('version 1 is written for the games that it can hold', () => {
  const games = [classic(), classic({ goal: '9 lines' }), classic({ goal: '9 garbage' }), modern()];
  assert.deepEqual(
    games.map(({ replay }) => verify(replay).version),
    [1, 1, 2, 2],
  );
});
