// What would keep the owner's messages, and so a reward, from ever being shown, or would give the reward away.
import type { HostOptions } from '../../src/core/controls.js';
import { limitOf } from '../../src/core/limit.js';
import { pick, type Design } from './design.js';

/** By the name of the field that is the cause. */
export function rewardProblems(
  { game, values }: Design,
  { goal, opponent, result }: HostOptions,
): Record<string, string | undefined> {
  const hasAny = (...names: string[]): boolean => pick(values, names).length > 0;
  return {
    goal:
      game === 'block-drop' && !goal && !opponent && hasAny('win')
        ? 'Without a goal nobody can win, so your win message would never show. Give a goal, such as 10 lines, or remove the message.'
        : undefined,
    result:
      result === 'none' && hasAny('win', 'game-over', 'link')
        ? 'Your messages and your link are on the result, so they would never show. Choose “On a panel”, or remove them.'
        : undefined,
  };
}

/** The options that fix a puzzle's deal, and how to undo each. `date` implies `daily`, so it comes before that. */
const FIXED_BY = {
  board: 'Clear this field',
  seed: 'Clear this field',
  date: 'Clear this field',
  daily: 'Turn this off',
};

/** A cover keeps a board unseen until the clock starts. A fixed board comes again, and a win in practice shows the message too. */
export function prizeProblems({ values }: Design, read: HostOptions): Record<string, string> {
  const isRace = read.cover && limitOf(read.limit as string | undefined).seconds && values.win?.trim();
  const [name, remedy] = Object.entries(FIXED_BY).find(([option]) => read[option]) ?? [];
  if (!isRace || !name) return {};
  return {
    [name]: `Every try would have the same board, so a visitor could practise it and still get your win message. ${remedy}, or remove the message.`,
  };
}
