import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inspect } from 'node:util';
import fc from 'fast-check';
import { SlideGame, verify } from 'tileplay/engine';
import { forAll } from '../../core/support.js';

const RATE = 'R|A|T|E|Y|O|U|R|M|I|N|D|P|A|L';
const PLANETS = 'Mercury|Venus|Earth|Mars|Jupiter|Saturn|Uranus|Neptune';
const FRACTIONS = ['1/9', '1/8', '1/7', '1/6', '1/5', '1/4', '1/3', '1/2'];

// prettier-ignore
const SPELLINGS = [
  [RATE, ['RATE YOUR MIND PAL', 'RATE/YOUR/MIND/PAL', '“RATE YOUR MIND PAL”', '\ufeffRATE\r\nYOUR\u00a0MIND\u200b PAL\n', [...'RATEYOURMINDPAL']]],
  [PLANETS, [PLANETS.split('|'), `| ${PLANETS.replaceAll('|', ' | ')} |`, PLANETS.replaceAll('|', '｜'), `“${PLANETS}”`, PLANETS.replaceAll('|', '|\n  ')]],
  [FRACTIONS.join('|'), [FRACTIONS, FRACTIONS.join(' | ')]],
  ['白|日|依|山|尽|，|黄|河', ['白日依山尽，　黄河']],
  ['é|👩‍👩‍👧|🇯🇵|👍🏽|नी|한|1️⃣|z', ['e\u0301👩‍👩‍👧🇯🇵👍🏽नी\u1112\u1161\u11ab1️⃣z']],
  ['«a»|b|c|d|e|f|g|«h»', ['«a»|b|c|d|e|f|g|«h»']],
  ['<b>|New York|"|0|5|6|7|8', [['<b>', ' New \n York', '"', 0, 5, 6, 7, 8]]],
  [undefined, ['', '  ', [], null]],
];

test('labels are read as people type them', () => {
  for (const [meaning, forms] of SPELLINGS) {
    for (const labels of forms)
      assert.equal(new SlideGame({ labels }).state.options.labels, meaning, inspect(labels));
  }
});

test('without a size, the count of labels gives the square', () => {
  const sizeOf = (options) => new SlideGame(options).state.options.size;
  assert.deepEqual(
    [8, 15, 24, 35, 99].map((count) => sizeOf({ labels: 'x'.repeat(count) })),
    ['3x3', '4x4', '5x5', '6x6', '10x10'],
  );
  assert.equal(sizeOf({ labels: 'HELLO WORLD!', size: '3x4' }), '3x4');
});

test('unusable labels are refused with the cause', () => {
  const refusals = [
    [{ labels: 'RATE YOUR MIND PA', size: 4 }, /14 labels for the 15 tiles of a 4x4 board/],
    [{ labels: 'RATE YOUR MIND PA' }, /14 labels fill no square board.*size="5x3"/],
    [{ labels: 'x'.repeat(120) }, /120 labels fill no square board; use 8, 15, 24…$/],
    [{ labels: RATE, board: '1 2 3/4 5 6/7 0 8' }, /15 labels for the 8 tiles/],
    [{ labels: 'a,b,c,d,e,f,g,h' }, /put \| between labels/],
    [{ labels: 'a|b||d|e|f|g|h' }, /label 3 is empty/],
    [{ labels: ['a|b', ...'cdefghi'] }, /label 1 has a \|/],
    [{ labels: [...'abcdefg', 'h'.repeat(41)] }, /label 8 has over 40 characters/],
    [{ labels: 'AAABCDEF', board: '2 3 1/4 5 6/7 8 0' }, /already solved/],
  ];
  for (const [options, message] of refusals)
    assert.throws(() => new SlideGame(options), { name: 'RangeError', message });
});

test('equal labels win in each other’s places, also for verify, and numbered tiles do not', () => {
  const play = (labels) => {
    const game = new SlideGame({ labels, board: '2 3 1/4 5 6/7 0 8' });
    game.slide('left');
    assert.deepEqual(verify(game.replay).state, game.state);
    return `${game.replay[0]} ${game.state.status}`;
  };
  assert.deepEqual([play('AAABCDEF'), play('AAaBCDEF'), play()], ['2 won', '2 playing', '1 playing']);
});

test('the gap must end last, even among labels that are all equal', () => {
  const game = new SlideGame({ labels: 'xxxxxxxx', board: '1 2 3/4 5 6/0 7 8' });
  game.slide(7);
  assert.equal(game.state.status, 'playing');
  game.slide(8);
  assert.equal(game.state.status, 'won');
});

test('a seed deals as without labels, unless that board would be won', () => {
  let redealt = 0;
  for (let seed = 0; seed < 210; seed++) {
    const options = { size: 3, seed, scramble: seed % 21 || undefined };
    const plain = new SlideGame(options).state.tiles;
    const labelled = new SlideGame({ ...options, labels: 'xxxxxxxx' }).state.tiles;
    assert.notEqual(labelled.at(-1), 0);
    if (plain.at(-1)) assert.deepEqual(labelled, plain);
    else redealt++;
  }
  assert.ok(redealt > 5);
});

test('any labels that are taken come back from the replay and from the state', () => {
  const unit = fc.constantFrom(...'ab/,“”«»’ \u0301\u200b\u200d\n好');
  const label = fc.string({ unit, minLength: 1, maxLength: 3 }).filter((text) => /[^\s\u200b]/.test(text));
  const check = (labels) => {
    const { state, replay } = new SlideGame({ labels });
    assert.deepEqual([verify(replay).state, new SlideGame(state.options).state], [state, state]);
  };
  forAll([fc.array(label, { minLength: 8, maxLength: 8 })], check, 500);
});
