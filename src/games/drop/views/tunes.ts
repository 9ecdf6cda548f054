import type { Tunes } from '../../../feedback/sound.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { DropGame } from '../engine/game.js';

const CHORD = [3, 7, 10, 15, 19, 22];
/** By this many semitones each clear of a combo is higher than the last, and at most by an octave. */
const COMBO_STEP = 2;

/** The tunes that depend on what happened: a drop thuds, and a clear grows with its rows and rises through a combo. */
export function tunesFor(happenings: Happenings<DropGame>): Tunes {
  const tunes: Tunes = {};
  const clear = lastOf(happenings, 'lines-cleared');
  if (lastOf(happenings, 'move')?.action === 'drop')
    tunes['piece-locked'] = { notes: [-9], beat: 0.06, fall: 26, volume: 0.3 };
  if (clear) {
    const rise = Math.min((clear.combo ?? 0) * COMBO_STEP, 12);
    const length = clear.count === 4 || clear.spin || clear.allClear ? CHORD.length : clear.count + 1;
    tunes['lines-cleared'] = { notes: CHORD.slice(0, length).map((note) => note + rise), beat: 0.05 };
  }
  return tunes;
}
