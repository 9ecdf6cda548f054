import { SlideGame, type SlideState } from 'tileplay/engine';
import { solve } from 'tileplay/solver';
// This module is not public, so deploy the server with the package of the same release.
import {
  dropLimitProblem,
  type DropRules,
} from '../../node_modules/tileplay/dist/esm/games/drop/engine/out-of-reach.js';
import type { Rules } from './rules.js';

/** How many deals stand for all of them. */
const SAMPLES = 20;

/** No solution is shorter than the ways of all tiles to the nearest places that have their labels. */
function lowerBound({ tiles, columns }: SlideState, labels: string[]): number {
  const distance = (from: number, to: number): number =>
    Math.abs((from % columns) - (to % columns)) +
    Math.abs(Math.floor(from / columns) - Math.floor(to / columns));
  const wayHome = (tile: number, cell: number): number =>
    Math.min(...labels.map((label, home) => (label === labels[tile - 1] ? distance(cell, home) : Infinity)));
  return tiles.reduce((sum, tile, cell) => sum + (tile && wayHome(tile, cell)), 0);
}

async function solutionLength(
  { columns, rows, tiles }: SlideState,
  effort: 'quick' | 'best',
): Promise<number> {
  return (await solve(`${columns}x${rows}:${tiles}`, { effort })).path.length;
}

/** The moves that the easiest of the sample deals needs. The search ends at the first that is within `limit`. */
async function fewestMoves(options: Rules['options'], limit: number): Promise<number> {
  const deals = Array.from(
    { length: options.board ? 1 : SAMPLES },
    (_, index) => new SlideGame({ ...options, seed: `sample ${index}` }).state,
  );
  // Equal labels may swap places, which can save moves that the solver would count.
  const labels = options.labels?.split('|') ?? [];
  if (new Set(labels).size < labels.length) return Math.min(...deals.map((deal) => lowerBound(deal, labels)));
  if (options.scramble) return options.scramble;

  const tried: { deal: SlideState; length: number }[] = [];
  for (const deal of deals) {
    const length = await solutionLength(deal, 'quick');
    if (length <= limit) return length;
    tried.push({ deal, length });
  }
  const easiest = tried.reduce((best, next) => (next.length < best.length ? next : best));
  return solutionLength(easiest.deal, 'best');
}

async function checkMoveLimit(options: Rules['options']): Promise<void> {
  const limit = Number(options.limit?.match(/(\d+) moves/)?.[1]);
  if (!limit) return;
  const needed = await fewestMoves(options, limit);
  if (needed <= limit) return;
  const verdict =
    options.board || options.scramble
      ? 'impossible to win: the puzzle'
      : `almost impossible to win: the easiest of ${SAMPLES} shuffles`;
  const easier = options.board
    ? 'give an easier "board"'
    : `set "scramble" to ${Math.min(limit, 20)} or less`;
  throw new Error(
    `This contest is ${verdict} needs ${needed} moves, and "limit" allows ${limit}. ` +
      `Raise the limit, or ${easier}.`,
  );
}

/** Throws if the limit leaves no way to win. */
export async function checkWinnable({ game, options }: Rules): Promise<void> {
  if (game === 'slide-puzzle') return checkMoveLimit(options);
  const problem = dropLimitProblem(options as DropRules);
  if (problem) throw new Error(`This contest is impossible to win. ${problem}`);
}
