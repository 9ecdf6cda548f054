// Whether block drop's limit leaves its goal out of reach, even for perfect play with perfect pieces.
// The builder and the contest server ask this before they offer a game.

/** As `state.options` spells them. */
export interface DropRules {
  rules: string;
  size: string;
  level: number;
  goal?: string;
  limit?: string;
  board?: string;
}

const BLOCKS_IN_A_PIECE = 4;

/** The most that each can score. The modern figures are multiplied by the level, apart from a fall's. */
const CLASSIC_LINE = 400;
const MODERN = { line: 2000, combo: 50, spin: 400, row: 4 };
const HIDDEN_ROWS = 20;
const LINES_A_LEVEL = 10;

const amountOf = (unit: string, text = ''): number => Number(text.match(`(\\d+) ${unit}`)?.[1] ?? Infinity);

/** The lines that the pieces make, if they fill the fullest rows first and waste no block. */
function mostLines({ size, board }: DropRules, pieces: number): number {
  const gaps = board?.split('/').map((row) => row.replaceAll('#', '').length) ?? [];
  let blocks = pieces * BLOCKS_IN_A_PIECE;
  let lines = 0;
  for (const gap of gaps.sort((a, b) => a - b)) {
    if (gap > blocks) break;
    blocks -= gap;
    lines++;
  }
  return lines + Math.floor(blocks / parseInt(size));
}

function mostPoints(options: DropRules, pieces: number): number {
  const lines = mostLines(options, pieces);
  if (options.rules === 'classic') return lines * CLASSIC_LINE;
  const level = options.level + Math.floor(lines / LINES_A_LEVEL);
  const fall = MODERN.row * (Number(options.size.split('x')[1]) + HIDDEN_ROWS);
  return level * lines * (MODERN.line + lines * MODERN.combo) + pieces * (level * MODERN.spin + fall);
}

/** Says why the goal can't be reached, if that is certain. */
export function dropLimitProblem(options: DropRules): string | undefined {
  const { goal, limit } = options;
  if (!goal || !limit) return undefined;
  const pieces = amountOf('pieces', limit);
  const unit = goal.replace(/^\d+ /, '');
  const most = {
    seconds: amountOf('seconds', limit),
    lines: mostLines(options, pieces),
    points: mostPoints(options, pieces),
    // The holes of two rows are never in one column, so a piece fills one at most.
    garbage: pieces,
  }[unit];
  if (most === undefined || parseInt(goal) <= most) return undefined;
  return `The goal is ${goal}, and a limit of ${limit} allows at most ${most}. Raise the limit, or lower the goal.`;
}
