export type { Technique } from './games/slide/coach/method.js';
export { teach, type TaughtStep, type Teaching } from './games/slide/coach/teach.js';
export { solve, type Solution, type SolveOptions } from './games/slide/solver/solve.js';
export type { Effort } from './games/slide/solver/strategy.js';
