import { LONGEST_REPLAY } from '../../../../core/replay/format.js';
import { ReplayReader } from '../../../../core/replay/reader.js';
import { restore } from '../../../../core/restore.js';
import type { GameKind } from '../../../../core/game.js';
import type { DropGame } from '../../engine/game.js';
import type { Cell } from '../../engine/pieces.js';
import type { Well } from '../../engine/well.js';
import { fewestKeysFor } from './finesse.js';

const hasBlockAbove = ({ lines, hiddenRows }: Well, [x, y]: Cell): boolean =>
  lines.slice(0, hiddenRows + y).some((line) => line[x] !== '.');

/** Judges each piece as it locks. */
function follow(game: DropGame, steering: number[], addFaults: (faults: number) => void): void {
  const fewestKeys = fewestKeysFor(game.rules, game.well.columns);
  let { well } = game;
  game.happenings.listen((happening) => {
    if (happening.type === 'move') well = game.well;
    if (happening.type !== 'piece-locked') return;
    const { kind, cells } = happening;
    const steered = steering[game.locked - 1];
    const isJudged = steered > 0 && !cells.some((cell) => hasBlockAbove(well, cell));
    if (isJudged) addFaults(Math.max(0, steered - fewestKeys(kind, cells)));
  });
}

/**
 * Counts the moves and turns beyond the fewest that were needed. A piece that went under another is not judged.
 * It plays the game again, so ask once, at its end. A game that is too long for a replay has no count.
 */
export function faultsOf(replay: string, steering: number[], kind: GameKind<DropGame>): number | undefined {
  if (replay.length > LONGEST_REPLAY) return undefined;
  let faults = 0;
  restore(new ReplayReader(replay), {
    ...kind,
    create(options, revision) {
      const game = kind.create(options, revision);
      follow(game, steering, (more) => (faults += more));
      return game;
    },
  });
  return faults;
}
