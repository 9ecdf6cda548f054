// Solves boards in a process that has done nothing else, and prints what that cost as JSON.
// node test/bench/solver-run.js <best, quick or teach> <board>...
import { solve, teach } from 'tileplay/solver';
import { stopwatch } from './solver-baseline.js';

const [effort, ...boards] = process.argv.slice(2);

const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;
const idleMegabytes = peakMegabytes();
const elapsed = stopwatch();
const solutions = [];
const slices = [];
for (const board of boards) {
  // Progress is reported once a slice.
  let last = performance.now();
  const onProgress = () => {
    slices.push(performance.now() - last);
    last = performance.now();
  };
  solutions.push(await (effort === 'teach' ? teach(board) : solve(board, { effort, onProgress })));
}
const time = elapsed();

slices.sort((a, b) => a - b);
console.log(
  JSON.stringify({
    solutions,
    ...time,
    longSlice: slices[Math.floor(slices.length * 0.99)],
    longestSlice: slices.at(-1),
    megabytes: peakMegabytes(),
    idleMegabytes,
  }),
);
