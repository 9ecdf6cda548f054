// What would keep the owner's messages, and so a reward, from ever being shown.
import type { HostOptions } from '../../src/core/controls.js';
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
