export { solve, type SolveOptions } from './slide/solver/solve.js';
export type { Effort, Solution } from './slide/solver/strategy.js';
