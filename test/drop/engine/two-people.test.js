import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DropGame, verify } from 'tileplay/engine';
import { Recorder } from '../../../dist/esm/core/replay/recorder.js';
import { DROP } from '../../../dist/esm/games/drop/engine/game.js';
import { DROP_OPTIONS } from '../../../dist/esm/games/drop/options.js';

const deal = (opponent, options) => new DropGame({ size: '6x8', seed: 'a', opponent, ...options });

function outcome(game) {
  assert.deepEqual(verify(game.replay).state, game.state);
  return [game.state.status, game.state.reason];
}

/** The replay of a game with these options, in which the host's step comes at once. */
function endedByHost({ state }, argument, revision = 1) {
  const options = Object.fromEntries(
    Object.entries(state.options).map(([name, value]) => [name, `${value}`]),
  );
  const recorder = new Recorder(DROP, { options, revision });
  recorder.record({ time: 0, action: 18, argument });
  return recorder.replayAt(0);
}

test('friend and remote imply the modern rules, and only a friend has a side here', () => {
  const [friend, remote] = [deal(' Friend ').state, deal('REMOTE', { rules: 'classic' }).state];
  assert.deepEqual(
    [friend.rules, friend.options.opponent, friend.opponent.well],
    ['modern', 'friend', friend.well],
  );
  assert.deepEqual([remote.rules, remote.options.opponent, remote.opponent], ['modern', 'remote', null]);
  assert.equal(deal('remote').actForOpponent('drop'), false);
  assert.equal(DROP_OPTIONS.gravity.offered(remote.options), false);
  assert.throws(() => deal('human'), /1 to 5, or friend or remote/);
});

test('the friend who tops out loses, and one replay holds both', () => {
  for (const [act, status] of [
    ['act', 'over'],
    ['actForOpponent', 'won'],
  ]) {
    const game = deal('friend');
    while (game[act]('drop')) game.advance(10);
    assert.deepEqual([...outcome(game), game.isDraw], [status, undefined, false]);
  }
});

test('friends who top out in the same millisecond are parted by the score, or draw', () => {
  // Left alone, both sides play the same game.
  const play = (first, second) => {
    const game = deal('friend');
    game.score += first;
    game.opponent.score += second;
    game.advance(1e7);
    return [game.state.status, game.opponent.status, game.isDraw];
  };
  assert.deepEqual(play(1, 0), ['won', 'over', false]);
  assert.deepEqual(play(0, 1), ['over', 'over', false]);
  assert.deepEqual(play(0, 0), ['over', 'over', true]);
  const idle = deal('friend');
  idle.advance(1e7);
  assert.deepEqual(outcome(idle), ['over', undefined]);
});

const squares = (options) => deal('friend', { size: '6x10', pieces: 'OOOOOO', ...options });
const winnerOf = (game) => (game.isDraw ? 'draw' : { won: 'first', over: 'second' }[game.state.status]);
const SEATS = { first: 'act', second: 'actForOpponent' };

for (const [seat, act] of Object.entries(SEATS)) {
  const other = seat === 'first' ? SEATS.second : SEATS.first;

  test(`the ${seat} friend wins by reaching the goal first, also with the last piece`, () => {
    for (const options of [
      { goal: '2 lines' },
      { goal: '200 points' },
      { goal: '2 lines', limit: '3 pieces' },
    ]) {
      const game = squares(options);
      for (const action of 'left left drop drop right right drop'.split(' ')) game[act](action);
      assert.deepEqual([winnerOf(game), outcome(game)[1]], [seat, undefined]);
    }
  });

  test(`when the time is up, the ${seat} friend beats one who did nothing`, () => {
    for (const [options, reason] of [[{ limit: '3 seconds' }, 'seconds'], [{ goal: '3 seconds' }]]) {
      const game = squares(options);
      game[act]('drop');
      game.advance(4000);
      assert.deepEqual([winnerOf(game), outcome(game)[1], game.elapsed], [seat, reason, 3000]);
    }
  });

  test(`the ${seat} friend waits when the pieces are used up, and the score decides`, () => {
    const game = squares({ limit: '1 piece' });
    assert.deepEqual([game[act]('drop'), game[act]('left')], [true, false]);
    game.advance(3000);
    const { status, piece, opponent } = game.state;
    const pieces = { first: piece, second: opponent.piece };
    assert.deepEqual([status, pieces[seat]], ['playing', null]);
    game[other]('drop');
    assert.deepEqual([winnerOf(game), outcome(game)[1]], [seat, 'pieces']);
  });

  test(`the ${seat} friend wins under a limit when the other tops out, whatever the score`, () => {
    const game = squares({ limit: '99 pieces' });
    while (game[other]('drop'));
    assert.deepEqual([winnerOf(game), outcome(game)[1]], [seat, undefined]);
  });
}

test('friends who both do nothing draw at a limit', () => {
  for (const limit of ['3 seconds', '2 pieces']) {
    const game = squares({ limit });
    game.advance(1e6);
    assert.equal(winnerOf(game), 'draw');
  }
});

test('under any goal and limit, friends who swap seats swap the result', () => {
  const task = fc.record({
    goal: fc.constantFrom(undefined, '1 line', '60 points', '5 seconds', '1 garbage'),
    limit: fc.constantFrom(undefined, '4 seconds', '3 pieces', '6 seconds, 4 pieces'),
  });
  const turn = fc.tuple(fc.nat(1), fc.constantFrom('left', 'right', 'cw', 'down', 'drop'), fc.nat(200));
  const isFair = fc.property(task, fc.array(turn, { size: 'max', maxLength: 80 }), (options, turns) => {
    const [one, swapped] = [0, 1].map((swap) => {
      const game = squares(options);
      for (const [seat, action, ms] of turns) {
        game[Object.values(SEATS)[seat ^ swap]](action);
        game.advance(ms);
      }
      game.advance(1e7);
      outcome(game);
      return winnerOf(game);
    });
    assert.equal(swapped, { first: 'second', second: 'first', draw: 'draw' }[one]);
  });
  fc.assert(isFair, { seed: 2031, numRuns: 150 });
});

test('in a replay of 1.0.0 a goal and a limit stay the first friend’s, and a plain match is written as then', () => {
  const endings = [
    '2dq-fy4fbp9PlHp5evKns5fbl7LYp7Ont6fRtnQefLx9_dyebO_w8O_u5e70VzeXTy93Irw6eXj5fNWfn5-fn56fL17OXzV29_Jy-Xcjz5eXkvCjz6frlRbfFjYSAEG3BaAJA',
    '2dq-fy4fbp9PlHp5evKns5fbl7LYp7Ont6fRljQeHTy8fL5s7_Dw7-7l7vRXN5dPL3civDp5ePl81Z-fn5-fnp8vXs5fNXb38nL5dyPPl5eS8KPPp-uVFt8WNhIARAEg',
    '2dqOfv4exdlQdnT3cvmvn8uH26fT5R6eXryp7OX25ey2LO_w8O_u5e70VzeXTy93Irw6eXj5fNWfn5-fn56fL17OXzV29_Jy-Xcjz5eXkvCjz6frlRbfFjYSAGwA2ACEAEIAdADoAIQBI',
  ].map((replay) => [verify(replay).state.status, verify(replay).state.reason]);
  assert.deepEqual(endings, [
    ['over', 'seconds'],
    ['over', 'pieces'],
    ['playing', undefined],
  ]);
  const plain = squares();
  plain.act('drop');
  assert.equal(
    plain.replay,
    '2dq-fy4fbp9PlHp5evKns5fbl7LYs7_Dw7-7l7vRXN5dPL3civDp5ePl81Z-fn5-fnp8vXs5fNXb38nL5dyPPl5eS8KPPp-uVFt8WNhIARAEg',
  );
});

test('the host ends a remote game once, as a step of its replay', () => {
  for (const status of ['won', 'over']) {
    const game = deal('remote');
    game.receive(2);
    game.advance(300);
    for (const other of ['lost', 'playing', 1, undefined, Object.create(null)])
      assert.equal(game.end(other), false);
    assert.deepEqual([game.end(status), game.end('won'), game.act('left')], [true, false, false]);
    assert.deepEqual(outcome(game), [status, 'host']);
  }
});

test('a remote player who tops out has lost, whatever the host says later', () => {
  const game = deal('remote');
  game.advance(1e7);
  assert.deepEqual([game.end('won'), ...outcome(game)], [false, 'over', undefined]);
});

test('under other options end is refused, by the engine and by verify', () => {
  assert.equal(verify(endedByHost(deal('remote'), 1)).state.status, 'won');
  assert.equal(verify(endedByHost(deal('remote'), 2)).valid, false);
  assert.equal(verify(endedByHost(deal('remote'), 1, 0)).valid, false);
  for (const game of [deal(3), deal('friend'), deal(undefined, { rules: 'modern', goal: '9 lines' })]) {
    assert.match(verify(endedByHost(game, 1)).reason, /stops playing/);
    assert.deepEqual([game.end('won'), ...outcome(game)], [false, 'playing', undefined]);
  }
  assert.match(verify(endedByHost(deal(), 1, 0)).reason, /stops playing/);
});
