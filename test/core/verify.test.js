import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { verify } from 'tileplay/engine';
import { REPLAYS } from '../support/golden.js';
import { encode, forAll } from './support.js';

const [END, UP, DOWN, LEFT, RIGHT, UNDO, REDO, ASSIST] = Array(8).keys();
const LIMIT = 1_000_000;
const replays = REPLAYS.map(({ replay }) => replay);

const puzzle = (steps, changes) =>
  encode(
    's',
    Object.values({ size: '3x3', seed: 'a', board: '1 2 3/4 5 6/7 0 8', scramble: '', ...changes }),
    steps,
  );
const DROP = {
  rules: 'classic',
  size: '14x18',
  seed: 'a',
  level: '1',
  goal: '',
  board: '',
  pieces: '',
  gravity: 'true',
  piece: '',
};
const drop = (steps, changes) => encode('d', Object.values({ ...DROP, ...changes }), steps);

function assertRefused(replay, pattern = /./) {
  const { reason, ...rest } = verify(replay);
  assert.deepEqual(rest, { valid: false });
  assert.match(reason, pattern);
  assert.ok(reason.length < 200);
}

test('what is not a replay is refused', () => {
  const hostile = {
    toString: () => assert.fail('was called'),
    get length() {
      return assert.fail('was read');
    },
  };
  for (const value of [undefined, null, 1, 1n, true, Symbol(), [replays[0]], hostile, verify])
    assertRefused(value, /string/);
  for (const text of ['', ' ', '1', 'hello', '{"moves":1}', `${replays[0]}=`, `“${replays[0]}”`, '1sé'])
    assertRefused(text, /not a replay/);
  assertRefused(`1x${replays[0].slice(2)}`, /either game/);
});

test('an unknown version is named', () => {
  for (const version of ['0', '3', '11', '01'])
    assertRefused(version + replays[0].slice(1), RegExp(`version ${version}$`));
});

test('a replay cut anywhere is refused', () => {
  for (const replay of replays) {
    for (let length = replay.length - 1; length > 0; length -= replay.length < 300 ? 1 : 29)
      assertRefused(replay.slice(0, length));
  }
});

test('a replay with anything added is refused', () => {
  for (const replay of replays)
    for (const more of ['A', 'g', '_', 'AAAAAA', replay]) assertRefused(replay + more);
});

test('moves and time after the end are refused', () => {
  assert.equal(
    verify(
      puzzle([
        [0, LEFT],
        [0, END],
      ]),
    ).state.status,
    'won',
  );
  for (const code of [RIGHT, UNDO, ASSIST])
    assertRefused(
      puzzle([
        [0, LEFT],
        [0, code],
        [0, END],
      ]),
      /stops playing/,
    );
  assertRefused(
    puzzle([
      [0, LEFT],
      [1, END],
    ]),
    /stops playing/,
  );
  const goal = { goal: '2 seconds' };
  assert.equal(verify(drop([[2000, END]], goal)).state.status, 'won');
  assertRefused(drop([[2001, END]], goal), /stops playing at 2000 ms/);
  assertRefused(
    drop(
      [
        [2000, 1],
        [0, END],
      ],
      goal,
    ),
    /stops playing at 2000 ms/,
  );
  assertRefused(drop([...Array(40).fill([0, 4]), [0, END]]), /stops playing/);
});

test('a move that does not play is refused', () => {
  for (const code of [UP, UNDO, REDO, 8, 11, 2 ** 31 + 1, 2 ** 32 + LEFT, 2 ** 60, 10n ** 400n]) {
    assertRefused(
      puzzle([
        [0, code],
        [0, END],
      ]),
      /stops playing/,
    );
  }
  assertRefused(
    puzzle([
      [5, DOWN],
      [0, END],
    ]),
    /stops playing/,
  );
  for (const code of [7, 8, 9, 2 ** 32 + 1])
    assertRefused(
      drop([
        [0, code],
        [0, END],
      ]),
      /stops playing/,
    );
});

test('options must be usable, complete and in their one spelling', () => {
  const empty = [[0, END]];
  assert.deepEqual([verify(puzzle(empty)).valid, verify(drop(empty)).valid], [true, true]);
  assertRefused(puzzle(empty, { board: '1 2 3/4 5 6/7 8 0' }), /already solved/);
  assertRefused(puzzle(empty, { board: '', size: '9999x9999' }), /^size=/);
  assertRefused(drop(empty, { seed: 'a'.repeat(50_000) }), /^seed=/);
  for (const changes of [{ seed: '' }, { size: '4x4' }, { scramble: '5' }])
    assertRefused(puzzle(empty, changes), /altered/);
  for (const changes of [{ level: '01' }, { rules: 'Classic' }, { gravity: 'on' }])
    assertRefused(drop(empty, changes), /altered/);
});

test('a wait of any length is one step, whether the game outlasts it or not', () => {
  assert.equal(
    verify(
      puzzle([
        [0, DOWN],
        [2 ** 51, END],
      ]),
    ).state.elapsed,
    2 ** 51,
  );
  for (const rules of ['classic', 'modern']) {
    assert.equal(verify(drop([[2 ** 51, END]], { rules, gravity: 'false' })).state.elapsed, 2 ** 51);
    for (const wait of [2 ** 51, 2 ** 52, 10n ** 400n]) {
      for (const level of ['1', '20'])
        assertRefused(drop([[wait, END]], { rules, level, size: '30x40' }), /stops playing/);
    }
  }
});

test('spaces and line breaks from mail are ignored', () => {
  for (const replay of replays) {
    for (const space of [' ', '\r\n', '\n\t', '\u00a0']) {
      assert.deepEqual(verify(space + replay.replace(/^.|.{1,72}/g, `$&${space}`)), verify(replay));
    }
  }
});

test('a replay may have 1,000,000 characters, and no more', () => {
  assert.equal(verify(replays[0].padEnd(LIMIT)).valid, true);
  assertRefused(replays[0].padEnd(LIMIT + 1), /at most 1000000/);
  for (const filler of 'A_g') assertRefused('1d'.padEnd(LIMIT, filler));
});

test('a game close to the limit verifies', () => {
  // Six steps of 13 bits are 13 characters, so their text can be repeated.
  const sixes = (times) =>
    puzzle([
      ...Array(3 * times)
        .fill([
          [0, DOWN],
          [0, UP],
        ])
        .flat(),
      [0, END],
    ]);
  const [short, long] = [sixes(2), sixes(3)];
  const at = short.length - 16;
  const { state } = verify(short.slice(0, at) + long.slice(at, at + 13).repeat(76_900) + short.slice(at));
  assert.equal(state.moves, 6 * 76_902);
});

test('any text is refused with a reason of ours, or plays to a sound state', () => {
  const run = fc.stringMatching(/^[\w-]{0,3}$/);
  const ours = /^(the replay|not a replay|unknown replay|\w+=")/;
  forAll(
    [fc.constantFrom('1s', '1d'), fc.stringMatching(/^[\w-]*$/, { size: 'medium' })],
    (start, rest) => assertRefused(start + rest, ours),
    1000,
  );
  const check = ({ replay, state }, position, removed, added) => {
    const at = position % replay.length;
    const altered = replay.slice(0, at) + added + replay.slice(at + removed);
    const verdict = verify(altered);
    if (!verdict.valid) assertRefused(altered, ours);
    else if (altered === replay) assert.deepEqual(verdict.state, state);
    else assert.doesNotMatch(JSON.stringify(verdict.state), /"(elapsed|moves|score)":(null|-)/);
  };
  forAll([fc.constantFrom(...REPLAYS), fc.nat(), fc.nat(3), run], check, 2000);
});
