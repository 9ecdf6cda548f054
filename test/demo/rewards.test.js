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

test('a game that promises nothing, or can keep its promise, is handed out', () => {
  for (const address of [
    'job=brand&goal=&win=',
    'job=match&win=Yours',
    'job=puzzle&result=none',
    'job=puzzle&result=none&game-over=Left over from a limit',
    'job=brand&goal=40 lines&limit=30 seconds',
    'job=brand&goal=2 seconds&limit=3 seconds',
  ])
    assert.deepEqual([...problemsAt(address)], [], address);
});
