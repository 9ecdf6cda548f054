import { verify } from 'tileplay/engine';

/** Reads a fragment such as `#beat=…`. Returns `{ kind, replay, picture, game, state }`, or `{ problem }` in words. */
export function readLink(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const kind = ['beat', 'watch'].find((name) => fields.get(name));
  if (!kind) return { problem: 'There is no game in it. Finish a game, and you get a link to share.' };

  const replay = fields.get(kind);
  const { valid, reason, game, state } = verify(replay);
  if (!valid) {
    return { problem: `It may have been cut short or changed on its way (${reason}). Ask for it again.` };
  }
  if (kind === 'beat' && state.options.piece) {
    return { problem: 'Its game starts with a piece that a program placed, so it can only be watched.' };
  }
  return { kind, replay, picture: fields.get('picture'), game, state };
}
