import { ReplayReader } from './core/replay/reader.js';
import { restore } from './core/restore.js';
import { DROP, type DropState } from './games/drop/engine/game.js';
import { SLIDE, type SlideState } from './games/slide/engine/game.js';

export type Verdict =
  | { valid: true; game: 'slide-puzzle'; version: number; state: SlideState }
  | { valid: true; game: 'block-drop'; version: number; state: DropState }
  | { valid: false; reason: string };

/** Plays a replay again and returns the state in which it ends. It never throws. */
export function verify(replay: unknown): Verdict {
  try {
    const reader = new ReplayReader(replay);
    const { version } = reader;
    if (reader.letter === SLIDE.letter) {
      return { valid: true, game: 'slide-puzzle', version, state: restore(reader, SLIDE).state };
    }
    if (reader.letter === DROP.letter) {
      return { valid: true, game: 'block-drop', version, state: restore(reader, DROP).state };
    }
    return { valid: false, reason: 'not a replay of either game' };
  } catch (error) {
    return { valid: false, reason: (error as Error).message };
  }
}
