// node test/bench/solver.js <data folder>
// Each row is measured in a fresh process, so table building and a cold compiler are part of its time.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mixed, rowsOf, solves } from '../slide/solver/boards.js';
import { manhattanSearch, stopwatch } from './solver-baseline.js';

const BASELINE_NODES = 600_000_000;
const QUICK_SIZES = ['3x3', '4x4', '5x5', '6x6', '7x7', '8x8', '9x9', '10x10', '3x10', '10x3', '5x10'];
const QUICK_RUNS = 5;
/** Mean moves of other ways to go row by row, on the same 5x5 boards. They are not measured in this run. */
const OTHER_METHODS = {
  'the shortest path for each step': 215,
  "Simon Tatham's hint": 237,
  'a plain two-stage trick': 245,
};

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Give the folder that holds korf100.json, korf-felner50.json and random-10x10.json.');
  process.exit(2);
}
const [korf, felner, large] = ['korf100', 'korf-felner50', 'random-10x10'].map((name) =>
  JSON.parse(readFileSync(join(folder, `${name}.json`), 'utf8')),
);

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const round = (number, digits = 0) => Number(number.toFixed(digits));

function check(holds, problem) {
  if (holds) return;
  console.error(`FAILED: ${problem}`);
  process.exitCode = 1;
}

function run(effort, cases) {
  const args = [join(import.meta.dirname, 'solver-run.js'), effort, ...cases.map(({ board }) => board)];
  const result = JSON.parse(execFileSync(process.execPath, args));
  cases.forEach(({ board, shortest }, index) => {
    const { path, optimal } = result.solutions[index];
    check(solves(rowsOf(board), path), `the path does not solve ${board}`);
    check(
      !optimal || !shortest || path.length === shortest,
      `the path is wrongly called optimal for ${board}`,
    );
  });
  return { ...result, moves: mean(result.solutions.map(({ path }) => path.length)) };
}

function runBaseline() {
  const elapsed = stopwatch();
  let solved = 0;
  for (let nodesLeft = BASELINE_NODES; nodesLeft > 0;) {
    const { board, shortest } = korf[solved % korf.length];
    const { nodes, length } = manhattanSearch(rowsOf(board), nodesLeft);
    check(!length || length === shortest, `the baseline is wrong for ${board}`);
    nodesLeft -= nodes;
    if (length) solved++;
  }
  return { ...elapsed(), solved };
}

const summary = ({ solutions, moves, wall, cpu, longSlice, longestSlice, megabytes, idleMegabytes }) => ({
  'mean moves': round(moves, 2),
  proven: `${solutions.filter(({ optimal }) => optimal).length}/${solutions.length}`,
  'wall ms/board': round(wall / solutions.length),
  'CPU ms/board': round(cpu / solutions.length),
  '99% slice ms': round(longSlice, 1),
  'longest slice ms': round(longestSlice, 1),
  'process peak MB': round(megabytes),
  'MB over idle': round(megabytes - idleMegabytes),
});

const baseline = runBaseline();
const best4 = run('best', korf);
const best5 = run('best', felner);
const best10 = run('best', large);
const quick10 = run('quick', large);
check(
  best4.solutions.every(({ optimal }) => optimal),
  'a 4x4 board was not proven shortest',
);
check(best5.moves <= 110, 'the 5x5 mean is over 110 moves');
check(best10.moves <= 1250, 'the 10x10 mean is over 1,250 moves');

console.table({
  'Korf 4x4, best': summary(best4),
  'Korf-Felner 5x5, best': summary(best5),
  'random 10x10, best': summary(best10),
  'Korf 4x4, quick': summary(run('quick', korf)),
  'Korf-Felner 5x5, quick': summary(run('quick', felner)),
  'random 10x10, quick': summary(quick10),
});
console.log(
  `All ${korf.length} 4x4 boards, tables included, against ${BASELINE_NODES / 1e6} million nodes of`,
);
console.log(`Manhattan IDA*, in which it solved ${baseline.solved}:`);
for (const clock of ['wall', 'cpu']) {
  const [ours, theirs] = [best4, baseline].map((result) => round(result[clock] / 1000, 2));
  console.log(`  ${clock}: ${ours} s against ${theirs} s, ratio ${round(ours / theirs, 2)}`);
}

const [taught5, taught10] = [felner, large].map((cases) => run('teach', cases));
check(taught5.moves <= 235, "the coach's 5x5 mean is over 235 moves");
const lessons = ({ solutions, moves, wall, cpu }) => ({
  'mean moves': round(moves, 1),
  'wall ms/board': round(wall / solutions.length),
  'CPU ms/board': round(cpu / solutions.length),
});
console.table({
  'Korf-Felner 5x5, teach': lessons(taught5),
  ...Object.fromEntries(
    Object.entries(OTHER_METHODS).map(([name, moves]) => [name, { 'mean moves': moves }]),
  ),
  'random 10x10, teach': lessons(taught10),
});
console.log(`A 10x10 lesson takes ${round(taught10.cpu / quick10.cpu, 2)} x the CPU time of a quick answer.`);

console.log(`The first quick answer of a process, over ${QUICK_RUNS} mixed boards of each size:`);
const cold = QUICK_SIZES.map((size) => {
  const runs = Array.from({ length: QUICK_RUNS }, (_, seed) => {
    const rows = mixed(...size.split('x').map(Number), seed);
    return run('quick', [{ board: rows.map((row) => row.join(' ')).join('/') }]);
  });
  const all = (field) => runs.map((result) => result[field]);
  const figures = {
    'mean moves': round(mean(all('moves'))),
    'median wall ms': round(median(all('wall'))),
    'worst wall ms': round(Math.max(...all('wall'))),
    'median CPU ms': round(median(all('cpu'))),
    'longest slice ms': round(Math.max(...all('longestSlice')), 1),
  };
  return [size, figures];
});
console.table(Object.fromEntries(cold));
