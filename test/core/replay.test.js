import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DropGame, SlideGame, verify } from 'tileplay/engine';
import { ACTIONS } from '../drop/engine/soak.js';
import { DROP_DEALS, REPLAYS, SLIDE_DEALS } from '../support/golden.js';
import { dropCharactersPerMove, slideCharactersPerMove } from './human-play.js';
import { encode, forAll } from './support.js';

const seed = fc.string({ unit: 'binary' });
const wait = fc.oneof(fc.nat(600), fc.nat(600), fc.nat(2 ** 31 - 1));

function assertRoundTrip(game, tag) {
  const { replay, state } = game;
  const version = state.rules === 'modern' ? 2 : 1;
  assert.match(replay, RegExp(`^${version}[sd][\\w-]*[a-z\\d]$`, 'i'));
  assert.deepEqual(verify(replay), { valid: true, game: tag, version, state });
}

test('any puzzle verifies to its own state, finished or not', () => {
  const options = fc.record({
    size: fc.constantFrom(3, '4x3', 10),
    scramble: fc.constantFrom(null, 2, 20),
    seed,
  });
  const call = fc.oneof(
    {
      weight: 5,
      arbitrary: fc.tuple(
        fc.constant('slide'),
        fc.oneof(fc.nat(99), fc.constantFrom('up', 'down', 'left', 'right')),
      ),
    },
    { weight: 2, arbitrary: fc.tuple(fc.constant('advance'), wait) },
    fc.tuple(fc.constantFrom('undo', 'undo', 'redo', 'redo', 'markAssisted', 'restart')),
  );
  forAll(
    [options, fc.array(call, { size: 'medium' })],
    (options, calls) => {
      const game = new SlideGame(options);
      for (const [method, argument] of calls) game[method](argument);
      assertRoundTrip(game, 'slide-puzzle');
    },
    200,
  );
});

test('any falling-block game verifies to its own state at every step', () => {
  const options = fc.record({
    rules: fc.constantFrom('classic', 'modern'),
    level: fc.integer({ min: 1, max: 20 }),
    goal: fc.constantFrom(null, '50 points', '2 seconds'),
    pieces: fc.constantFrom(null, 'TIO'),
    gravity: fc.boolean(),
    seed,
  });
  forAll([options, fc.array(fc.tuple(fc.constantFrom(...ACTIONS), wait))], (options, steps) => {
    const game = new DropGame(options);
    for (const [action, ms] of steps) {
      assertRoundTrip(game, 'block-drop');
      game.act(action);
      game.advance(ms);
    }
    assertRoundTrip(game, 'block-drop');
  });
});

test('a puzzle is written as the docs describe', () => {
  const game = new SlideGame({ board: '1 2 3/0 4 5/7 8 6', seed: 'é🧩' });
  game.markAssisted();
  game.slide(5);
  game.advance(511);
  game.undo();
  game.advance(512);
  game.redo();
  game.advance(2 ** 51);
  game.slide('down');
  game.advance(7);
  const steps = [
    [0, 7],
    [0, 11],
    [511, 5],
    [512, 6],
    [2 ** 51, 2],
    [7, 0],
  ];
  assert.equal(game.replay, encode('s', ['3x3', 'é🧩', '1 2 3/0 4 5/7 8 6', ''], steps));
});

test('a falling-block game by revision 0 is written as the docs describe', () => {
  const piece = '{"kind":"O","rotation":0,"cells":[[1,0],[2,0],[1,1],[2,1]]}';
  const options = ['modern', '6x20', 'a', '3', '40 lines', '#.....', 'IT', 'false', piece];
  const names = ['rules', 'size', 'seed', 'level', 'goal', 'board', 'pieces', 'gravity', 'piece'];
  const game = new DropGame(Object.fromEntries(names.map((name, index) => [name, options[index]])), 0);
  for (const action of ACTIONS) {
    game.advance(100);
    game.act(action);
  }
  assert.equal(game.replay, encode('d', options, [...ACTIONS.map((_, index) => [100, index + 1]), [0, 0]]));
});

test('human play takes at most 3 characters a move, options included', () => {
  for (const ms of [150, 400, 1000]) assert.ok(slideCharactersPerMove(ms) <= 3, `puzzle at ${ms} ms`);
  for (const rules of ['classic', 'modern']) {
    for (const ms of [80, 200, 400]) assert.ok(dropCharactersPerMove(rules, ms) <= 3, `${rules} at ${ms} ms`);
  }
});

test('seeds deal what they always dealt', () => {
  for (const { options, tiles } of SLIDE_DEALS)
    assert.equal(new SlideGame(options).state.tiles.join(' '), tiles);
  for (const { options, kinds } of DROP_DEALS) {
    const game = new DropGame(options);
    for (const kind of kinds) {
      assert.equal(game.state.piece.kind, kind);
      game.act('drop');
    }
  }
});

test('replays end as they always ended', () => {
  for (const { name, replay, game, state } of REPLAYS)
    assert.deepEqual(verify(replay), { valid: true, game, version: 1, state }, name);
});
