// Replays of version 2: garbage, digging and matches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verify } from 'tileplay/engine';
import { BitWriter } from '../../../dist/esm/core/replay/bits.js';
import { dice, forAll } from '../../core/support.js';
import { RECORDED } from './recorded.js';
import { playOne } from './soak.js';
import { modern } from './support.js';

const [LEFT, DROP, OPPONENT, RECEIVE] = [1, 4, 8, 17];
const MODERN = { gravity: 'true', level: '1', rules: 'modern', seed: 'a', size: '10x20' };

/** Writes a replay as docs/maintainers/formats.md describes it, legal or not. A step is `[wait, code, argument]`. */
function encode(steps, changes, revision = 1) {
  const bits = new BitWriter('2d');
  bits.number(revision, 2);
  for (const text of [
    ...Object.entries({ ...MODERN, ...changes })
      .sort()
      .flat(),
    '',
  ])
    bits.text(text);
  for (const [wait, code, argument] of [...steps, [0, 0]]) {
    bits.number(wait, 9);
    const numbers = argument !== undefined ? [0, code, argument] : code ? [code] : [0, 0];
    for (const number of numbers) bits.number(number, 2);
  }
  return bits.finish();
}

const reasonFor = (...args) => verify(encode(...args)).reason;

test('a match with garbage is written as the docs describe', () => {
  const game = modern({ opponent: 2 });
  game.act('left');
  game.advance(70);
  game.actForOpponent('drop');
  game.receive(40);
  const steps = [
    [0, LEFT],
    [70, OPPONENT + DROP],
    [0, RECEIVE, 40],
  ];
  assert.equal(game.replay, encode(steps, { opponent: '2' }));
});

test('a step that the game has no place for is refused', () => {
  assert.equal(reasonFor([[0, RECEIVE, 1]]), undefined);
  const steps = [
    [0, OPPONENT + LEFT],
    [0, RECEIVE],
    [0, RECEIVE + 1, 1],
    [0, LEFT, 1],
    ...[0, 41, 2 ** 32 + 1, 2 ** 60].map((rows) => [0, RECEIVE, rows]),
  ];
  for (const step of steps) assert.match(reasonFor([step]), /stops playing/);
  for (const step of steps.slice(1)) assert.match(reasonFor([step], { opponent: '1' }), /stops playing/);
  assert.match(reasonFor([[0, RECEIVE, 1]], { rules: 'classic', goal: '5 garbage' }), /stops playing/);
});

test('version 2 cannot be made to play by the first modern rules', () => {
  for (const changes of [{}, { opponent: '1' }, { goal: '5 garbage' }]) {
    assert.equal(reasonFor([], changes), undefined);
    assert.match(reasonFor([], changes, 0), /altered/);
  }
  assert.match(reasonFor([[0, RECEIVE, 1]], {}, 0), /stops playing/);
  assert.match(reasonFor([], {}, 3), /unknown replay revision 3/);
});

test('a match has one spelling, and ends when a side tops out', () => {
  assert.match(reasonFor([], { opponent: '1', rules: 'classic' }), /altered/);
  assert.match(reasonFor([], { opponent: '6' }), /^opponent=/);
  assert.match(reasonFor(Array(40).fill([0, OPPONENT + DROP]), { opponent: '1' }), /stops playing/);
  assert.match(reasonFor([[2 ** 51, LEFT]], { opponent: '1' }), /stops playing/);
  assert.equal(reasonFor([[2 ** 51, LEFT]], { opponent: '1', gravity: 'false' }), undefined);
});

test('a match proves that both sides’ moves were legal, and not that the bot made them', () => {
  const forged = modern({ opponent: 5 });
  while (forged.actForOpponent('drop'));
  const { status, locked, elapsed } = verify(forged.replay).state;
  assert.deepEqual([status, locked, elapsed], ['won', 0, 0]);
});

test('a flood of garbage is only counted', () => {
  const { state } = verify(encode([...Array(20_000).fill([0, RECEIVE, 40]), [0, DROP]]));
  assert.deepEqual([state.received, state.incoming], [800_000, 800_000 - 8]);
});

test('replays of version 2 end as they always ended', () => {
  for (const { replay, end } of RECORDED) {
    const { state } = verify(replay);
    assert.deepEqual({ ...state, ...end }, state);
  }
});

test('a damaged replay is refused with a reason of ours, or plays to a sound state', () => {
  const roll = dice(7);
  const replays = [{ opponent: 3 }, { goal: '9 garbage' }, {}, { opponent: 1, goal: '4 garbage' }].flatMap(
    (options) =>
      ['a', 'b', 'c'].map(
        (seed) => playOne({ rules: 'modern', size: '8x14', seed, ...options }, roll, 150)[0].replay,
      ),
  );
  const outcomes = new Set();
  const check = (replay, position, removed, added) => {
    const at = position % replay.length;
    const { valid, reason, state } = verify(replay.slice(0, at) + added + replay.slice(at + removed));
    outcomes.add(valid);
    if (!valid) assert.match(reason, /^(the replay|not a replay|unknown replay|\w+=")/);
    else assert.doesNotMatch(JSON.stringify(state), /"(elapsed|score|incoming|received|sent|dug)":(null|-)/);
  };
  const all = [...replays, ...RECORDED.map(({ replay }) => replay)];
  forAll([fc.constantFrom(...all), fc.nat(), fc.nat(3), fc.stringMatching(/^[\w-]{0,3}$/)], check, 2000);
  assert.equal(outcomes.size, 2);
  for (const replay of all) {
    for (let length = replay.length - 1; length > 0; length -= 23)
      assert.ok(!verify(replay.slice(0, length)).valid);
    assert.ok(!verify(`${replay}A`).valid);
  }
});
