export { solve, type Solution, type SolveOptions } from './slide/solver/solve.js';
export type { Effort } from './slide/solver/strategy.js';
