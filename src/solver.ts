export { solve, type Solution, type SolveOptions } from './games/slide/solver/solve.js';
export type { Effort } from './games/slide/solver/strategy.js';
