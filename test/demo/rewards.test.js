import assert from 'node:assert/strict';
import { test } from 'node:test';
import { demo } from './sources.js';

const problemsAt = (address) => demo.problemsOf(demo.fromAddress(new URLSearchParams(address)), new Set());

test('a message or a link that would never show is named at the field that is the cause', () => {
  for (const [address, field, words] of [
    ['job=brand&goal=', 'goal', /nobody can win/],
    ['job=brand&goal=&limit=', 'goal', /nobody can win/],
    ['job=match&opponent=&win=Yours', 'goal', /nobody can win/],
    ['job=brand&goal=banana', 'goal', /^Use/],
    ['job=promotion&result=none', 'result', /never show/],
    ['job=brand&result=None&win=&link=&link-text=', 'result', /never show/],
    ['job=puzzle&result=none&link=https://example.com&link-text=Shop', 'result', /never show/],
    ['job=brand&limit=3 seconds', 'limit', /No visitor is fast enough/],
    ['job=brand&goal=90000 points&rules=classic&limit=30 seconds', 'limit', /No visitor is fast enough/],
    ['job=digging&limit=2 seconds', 'limit', /No visitor is fast enough/],
  ]) {
    assert.deepEqual([...problemsAt(address).keys()], [field], address);
    assert.match(problemsAt(address).get(field), words, address);
  }
});

test('a promotion whose timed board could be practised is named at the field that fixes the deal', () => {
  for (const fixed of ['seed=spring', 'board=8 6 7/2 5 4/3 0 1', 'daily=on', 'date=2025-04-09']) {
    const problems = problemsAt(`job=promotion&${fixed}`);
    const [field] = fixed.split('=');
    assert.deepEqual([...problems.keys()], [field], fixed);
    assert.match(problems.get(field), /could practise/, fixed);
  }
});

test('a game that promises nothing, or can keep its promise, is handed out', () => {
  for (const address of [
    'job=brand&goal=&win=',
    'job=match&win=Yours',
    'job=promotion&seed=spring&win=',
    'job=promotion&seed=spring&cover=off',
    'job=promotion&seed=spring&limit=40 moves',
    'job=promotion&daily=off',
    'job=quiz&seed=class&limit=60 seconds',
    'job=puzzle&result=none',
    'job=puzzle&result=none&game-over=Left over from a limit',
    'job=brand&goal=40 lines&limit=30 seconds',
    'job=brand&goal=2 seconds&limit=3 seconds',
  ])
    assert.deepEqual([...problemsAt(address)], [], address);
});
