// What takes time to work out after each change of the choices.
import { designOf, type Choices } from './choices.js';
import { puzzleLimitProblem } from './puzzle-limit.js';
import { toInline } from './outputs/inline.js';
import type { Problems } from './problems.js';

export interface Findings {
  /** Why the limit can't be met. */
  limitProblem?: string;
  /** The "No hosting" snippet, or why it could not be made. */
  snippet?: string;
  failure?: string;
}

/** `problems` are those that are known at once. It rejects only when `signal` stops it. */
export async function examine(choices: Choices, problems: Problems, signal: AbortSignal): Promise<Findings> {
  const design = designOf(choices);
  if ([...problems.keys()].some((name) => name !== 'files')) return {};
  const limitProblem = design.game === 'slide-puzzle' ? await puzzleLimitProblem(design, signal) : undefined;
  if (limitProblem || choices.format !== 'inline') return { limitProblem };
  return toInline(design).then(
    (snippet) => ({ snippet }),
    (error: Error) => ({ failure: error.message }),
  );
}
