import { verify, type Verdict } from 'tileplay/engine';
import { drawingNamed, type Drawing } from '../shared/drawings.js';
import type { LinkKind } from '../shared/links.js';

export type Challenge = Extract<Verdict, { valid: true }> & {
  kind: LinkKind;
  replay: string;
  drawing?: Drawing;
};

/** Whether a visitor's element can deal the same game. */
export const canBeDealt = ({ state }: Challenge): boolean => !('piece' in state.options);

/** Reads a fragment such as `#beat=…`. */
export function readLink(fragment: string): Challenge | { problem: string } {
  // The punctuation of the sentence around a link often comes along.
  const fields = new URLSearchParams(fragment.slice(1).replace(/(?:[^\w%-]|%[\da-f]{2}){1,20}$/i, ''));
  const kind = (['beat', 'watch'] as const).find((name) => fields.get(name));
  if (!kind) return { problem: 'There is no game in it. Finish a game, and you get a link to share.' };

  const replay = fields.get(kind)!;
  const verdict = verify(replay);
  if (!verdict.valid) {
    return {
      problem: `It may have been cut short or changed on its way (${verdict.reason}). Ask for it again.`,
    };
  }
  const challenge = { ...verdict, kind, replay, drawing: drawingNamed(fields.get('picture')) };
  return kind === 'watch' || canBeDealt(challenge)
    ? challenge
    : { problem: 'Its game starts with a piece that a program placed, so it can only be watched.' };
}
