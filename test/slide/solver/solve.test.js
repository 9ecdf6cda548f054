import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { solve } from 'tileplay/solver';
import { mixed, solvedRows, solves } from './boards.js';

/** Starts a solve, and aborts it from its own progress report once that passes `fraction`. */
function abortAt(fraction, board) {
  const controller = new AbortController();
  const onProgress = (done) => done > fraction && controller.abort('enough');
  return solve(board, { signal: controller.signal, onProgress });
}

test('takes a board as text, as a list or as rows', async () => {
  const tiles = [1, 2, 3, 4, 5, 6, 7, 0, 8];
  const rows = [tiles.slice(0, 3), tiles.slice(3, 6), tiles.slice(6)];
  for (const board of ['1 2 3/4 5 6/7 0 8', ' 3×3: 1,2,3,4,5,6,7,0,8 ', tiles, rows]) {
    assert.deepEqual(await solve(board), { path: 'L', optimal: true });
  }
});

test('letters name the way that the tile goes', async () => {
  assert.equal((await solve('1 2 3/4 0 6/7 5 8')).path, 'UL');
  assert.equal((await solve('1 2 3/4 8 5/7 6 0')).path, 'RDLU');
});

test('a solved board needs no moves', async () => {
  assert.deepEqual(await solve(solvedRows(10, 7)), { path: '', optimal: true });
});

test('rejects bad input with a RangeError that names the cause', async () => {
  const cases = [
    [undefined, {}, /^board/],
    [null, {}, /^board/],
    ['1 2/3 0', {}, /3 to 10/],
    ['1 2 3/4 5 6/7 7 0', {}, /8 is missing/],
    ['2 1 3/4 5 6/7 8 0', {}, /unsolvable/],
    ['1 2 3/4 5 6/7 0 8', { effort: 'fast' }, /^effort.*best or quick/],
  ];
  for (const [board, options, message] of cases) {
    await assert.rejects(solve(board, options), { name: 'RangeError', message });
  }
});

test('reads effort as people type it', async () => {
  const board = mixed(4, 4, 1);
  assert.deepEqual(await solve(board, { effort: ' Quick ' }), await solve(board, { effort: 'quick' }));
  assert.equal((await solve(board, { effort: ' Quick ' })).optimal, false);
});

test('a signal that is already aborted rejects with its reason', async () => {
  const reason = new Error('never mind');
  await assert.rejects(solve(solvedRows(3, 3), { signal: AbortSignal.abort(reason) }), reason);
});

test('an abort during table building harms neither a solve beside it nor a later one', async () => {
  const boards = [mixed(3, 5, 1), mixed(5, 3, 2), mixed(3, 5, 3)];
  await assert.rejects(abortAt(0.1, boards[0]), /enough/);
  const [aborted, ...others] = await Promise.allSettled([
    abortAt(0.2, boards[0]),
    ...boards.map((board) => solve(board)),
  ]);
  assert.equal(aborted.reason, 'enough');
  for (const [index, { value }] of others.entries()) {
    assert.ok(value.optimal && solves(boards[index], value.path));
    assert.deepEqual(await solve(boards[index]), value);
  }
});

test('plans made side by side are those made alone', async () => {
  const boards = [mixed(6, 6, 1), mixed(6, 6, 2), mixed(9, 4, 3)];
  const together = await Promise.all(boards.map((board) => solve(board, { effort: 'quick' })));
  for (const [index, board] of boards.entries()) {
    assert.deepEqual(await solve(board, { effort: 'quick' }), together[index]);
  }
});

test('progress rises from 0 to 1', async () => {
  for (const board of [mixed(4, 4, 2), mixed(7, 6, 2)]) {
    const reports = [];
    await solve(board, { onProgress: (fraction) => reports.push(fraction) });
    assert.ok(reports.every((fraction, index) => fraction >= (reports[index - 1] ?? 0)));
    assert.ok(reports.some((fraction) => fraction > 0.1 && fraction < 0.9));
    assert.equal(reports.at(-1), 1);
  }
});

test('a timer can abort a search, after which Node exits by itself', () => {
  const script = `
    import { solve } from 'tileplay/solver';
    const signal = AbortSignal.timeout(1);
    await solve(${JSON.stringify(mixed(10, 10, 1))}, { signal }).catch(({ name }) => console.log(name));`;
  const options = { cwd: import.meta.dirname, encoding: 'utf8', timeout: 60_000 };
  assert.equal(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], options),
    'TimeoutError\n',
  );
});
