import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SlideGame } from 'tileplay/engine';
import { solve } from 'tileplay/solver';
import { demo } from './sources.js';

const problemOf = (fields) =>
  demo.puzzleLimitProblem(
    demo.designOf(demo.fromAddress(new URLSearchParams({ job: 'promotion', ...fields }))),
  );

async function assertNeeds(fields, moves) {
  const named = JSON.stringify(fields);
  assert.equal(await problemOf({ ...fields, limit: `${moves} moves` }), undefined, named);
  assert.match((await problemOf({ ...fields, limit: `${moves - 1} moves` })) ?? '', /impossible/, named);
}

test('a limit below the moves from solved is impossible', async () => {
  await assertNeeds({}, 14);
  await assertNeeds({ seed: 'a' }, 14);
  await assertNeeds({ job: 'gallery', scramble: '9' }, 9);
  assert.equal(await problemOf({ limit: '10 seconds' }), undefined);
});

test('a given board or seed is held to its shortest solution', async () => {
  await assertNeeds({ board: '8 6 7/2 5 4/3 0 1' }, 31);
  for (const seed of ['a', 'b', 'c', 'd']) {
    const { path } = await solve(new SlideGame({ size: 3, seed }).state.tiles);
    await assertNeeds({ scramble: '', seed }, path.length);
  }
});

test('a shuffle that changes is held to the hardest board', async () => {
  await assertNeeds({ scramble: '' }, 31);
  await assertNeeds({ scramble: '', size: '4', seed: 'a', daily: 'on' }, 80);
  await assertNeeds({ scramble: '', size: '5' }, 112);
});

test('each level of a gallery is checked at its own size', async () => {
  assert.match(await problemOf({ job: 'gallery', limit: '60 moves' }), /shuffle of 4x4/);
});

test('tiles with equal labels may end in each other’s places', async () => {
  const board = '2 1 3/5 4 6/7 0 8';
  assert.match(await problemOf({ board, limit: '1 move' }), /impossible/);
  assert.equal(await problemOf({ board, labels: 'AABCCDEF', limit: '1 move' }), undefined);
});

test('a time that no hands can meet is named, for any kind of deal', async () => {
  for (const fields of [
    { size: '10', scramble: '', limit: '3 seconds' },
    { size: '10', scramble: '', seed: 'a', limit: '60 seconds' },
    { limit: '2 seconds, 40 moves' },
    { board: '8 6 7/2 5 4/3 0 1', limit: '3 seconds' },
    { job: 'gallery', limit: '10 seconds' },
  ])
    assert.match((await problemOf(fields)) ?? '', /no visitor is fast enough/, JSON.stringify(fields));
  for (const fields of [
    { size: '4', scramble: '', limit: '15 seconds' },
    { size: '10', scramble: '5', limit: '3 seconds' },
  ])
    assert.equal(await problemOf(fields), undefined, JSON.stringify(fields));
});
