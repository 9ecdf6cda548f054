import { lastOf } from '../../../session/happenings.js';
import type { SlideSession } from './definition.js';
import { levelOf } from './levels.js';

/** Whether the host's options say which board is dealt. */
export const isFixed = ({ values, day }: SlideSession): boolean =>
  Boolean(values.board ?? values.seed ?? day);

/** Gives a function that says whether a new game could only repeat this one. */
export function watchForFixedDeal(session: SlideSession): () => boolean {
  /** A host that has changed the board or the seed once may have more to give. */
  const choices = new Set<string | undefined>();
  session.happenings.listen((happenings) => {
    if (lastOf(happenings, 'dealt') && choices.size < 2)
      choices.add(session.values.board ?? session.values.seed);
  });
  return () => {
    const { values, place, day } = session;
    const hasOthers = choices.size > 1 || day?.isOutdated || levelOf(values, place);
    return isFixed(session) && !hasOthers;
  };
}
