// Whether a puzzle can be won within its limit of moves or time.
import { range } from '../../src/core/range.js';
import { distance } from '../../src/games/slide/engine/board.js';
import { SlideGame, type SlideOptions } from '../../src/games/slide/engine/game.js';
import { rulesAt } from '../../src/games/slide/session/levels.js';
import { solveBoard } from '../../src/games/slide/solver/solve.js';
import { hostOptionsOf, type Design } from './design.js';

/** How many deals stand for a game whose deal changes. */
const SAMPLES = 30;
/** Counted on the shortest solution. People take several times as many moves, so even the fastest stay under this. */
const MOST_MOVES_A_SECOND = 5;
/** The most moves that any board needs, by its number of cells. It is known only for these small ones. */
const HARDEST: Record<number, number | undefined> = { 9: 31, 12: 53, 15: 84, 16: 80 };

/** The options of each board that a visitor can meet. */
function levelsOf(design: Design): SlideOptions[] {
  const host = hostOptionsOf(design);
  return range(design.pictures.length || 1).map((level) => ({
    ...host,
    ...rulesAt(host as Parameters<typeof rulesAt>[0], { level, date: undefined }),
  })) as SlideOptions[];
}

/** No solution is shorter than the sum of each tile's distance to the nearest place where it belongs. */
function sumOfDistances(game: SlideGame, tiles = game.dealt.tiles): number {
  const nearest = (tile: number, from: number): number =>
    Math.min(...tiles.flatMap((_tile, to) => (game.isHome(tile, to) ? distance(game.dealt, from, to) : [])));
  return tiles.reduce((sum, tile, cell) => sum + (tile && nearest(tile, cell)), 0);
}

function problemOfTime({ limit, options }: SlideGame, needed: number): string | undefined {
  return limit.seconds && needed > limit.seconds * MOST_MOVES_A_SECOND
    ? `A board of ${options.size} like this needs ${needed} moves or more, and no visitor is fast enough for that within this time. Raise the limit, or make the puzzle easier.`
    : undefined;
}

function problemOfChangingDeal(game: SlideGame, needed: number, limit: number): string | undefined {
  if (game.options.scramble) {
    return needed > limit
      ? `A board that is ${needed} moves from solved is impossible to win in ${limit}. Raise the limit, or lower “Moves from solved”.`
      : undefined;
  }
  const { length } = game.dealt.tiles;
  const hasEqualLabels = game.labels && new Set(game.labels).size < game.labels.length;
  const upsideDown = range(length).map((cell) => (length - cell) % length);
  const hardest = hasEqualLabels ? needed : (HARDEST[length] ?? sumOfDistances(game, upsideDown));
  return hardest > limit
    ? `A full shuffle of ${game.options.size} can need ${hardest} moves or more, and is then impossible to win in ${limit}. Raise the limit, or fill in “Moves from solved”.`
    : undefined;
}

async function problemOfFixedDeal(
  game: SlideGame,
  limit: number,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const impossible = (needed: string): string =>
    `This board needs ${needed} moves, so it is impossible to win in ${limit}. Raise the limit.`;
  const least = sumOfDistances(game);
  if (least > limit) return impossible(`at least ${least}`);
  if ((game.options.scramble ?? Infinity) <= limit) return undefined;
  const quick = await solveBoard(game.dealt, game.labels, { effort: 'quick', signal });
  if (quick.path.length <= limit) return undefined;
  const { path, optimal } = await solveBoard(game.dealt, game.labels, { signal });
  if (path.length <= limit) return undefined;
  return optimal
    ? impossible(`${path.length}`)
    : `The shortest solution found has ${path.length} moves, so ${limit} may be impossible. Raise the limit.`;
}

/** Resolves to why some visitors could not win, if that is so. The design's values must be readable. */
export async function puzzleLimitProblem(design: Design, signal?: AbortSignal): Promise<string | undefined> {
  const { daily, date } = hostOptionsOf(design);
  for (const options of levelsOf(design)) {
    const game = new SlideGame(options);
    const { moves, seconds } = game.limit;
    if (!moves && !seconds) continue;
    const isFixed = options.board ?? (options.seed && !daily && !date);
    const deals = isFixed ? [game] : range(SAMPLES).map((seed) => new SlideGame({ ...options, seed }));
    const needed = Math.max(...deals.map((deal) => sumOfDistances(deal)));
    let problem = problemOfTime(game, needed);
    if (moves) {
      problem ??= isFixed
        ? await problemOfFixedDeal(game, moves, signal)
        : problemOfChangingDeal(game, needed, moves);
    }
    if (problem) return problem;
  }
}
