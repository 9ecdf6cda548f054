import { readInteger, readSwitch } from '../../../core/readers.js';
import type { Definition } from '../../../ui/definition.js';
import { commonSettings, type CommonSettings } from '../../../ui/settings.js';
import type { Shell } from '../../../ui/shell.js';
import { DROP, type DropGame } from '../engine/game.js';
import { readDropOptions } from '../engine/options.js';
import type { Dealt } from '../engine/queue.js';
import { LONGEST_TIMING } from './handling.js';
import { DEFAULT_KEYS, readKeys, type KeyMap } from './key-map.js';
import { texts } from './messages.js';

export interface DropSettings extends CommonSettings {
  autoplay: boolean;
  gravity: boolean;
  /** Without a value, the rules decide. */
  ghost: boolean | undefined;
  das: number;
  arr: number;
  /** Milliseconds a row while Down is held. */
  softDrop: number;
  /** Milliseconds after an automatic lock in which the drop key does nothing. */
  dropGuard: number;
  keys: KeyMap;
}

export type DropShell = Shell<DropGame, DropSettings>;

const readTiming = readInteger(0, LONGEST_TIMING, 'ms');

/** Before the start, the first piece is still to come. */
export const comingAtStart = (game: DropGame): Dealt[] => [game.current, ...game.queue.previews].slice(0, -1);

/** Whether the game was a race to a number of lines or points, and was won. */
export const isFinishedRace = (game: DropGame): boolean =>
  game.status === 'won' && game.goal?.unit !== 'seconds';

export const blockDrop: Definition<DropGame, DropSettings> = {
  ...DROP,
  waitsForStart: true,
  settings: {
    ...commonSettings('stats next hold new pause pad share settings sound'),
    autoplay: [readSwitch, false],
    gravity: [readSwitch, true],
    ghost: [readSwitch, undefined],
    das: [readTiming, 160],
    arr: [readTiming, 35],
    softDrop: [readTiming, 35],
    dropGuard: [readTiming, 120],
    keys: [readKeys, DEFAULT_KEYS],
  },
  texts,
  loadSettings: () => import('./settings-panel.js'),
  readOptions: readDropOptions,
  chosenOptions: ({ settings }) => ({ gravity: settings.values.gravity }),
  stateBeforeStart: (game) => ({ piece: null, next: comingAtStart(game).map(({ kind }) => kind) }),
  result: ({ score, lines }) => ({ score, lines }),
  recordKind: ({ options: { rules, size, level, goal, board, pieces, gravity } }) =>
    [
      rules,
      size,
      `level ${level}`,
      goal,
      board && `board ${board}`,
      pieces && `pieces ${pieces}`,
      !gravity && 'untimed',
    ]
      .filter(Boolean)
      .join(' '),
  recordFigures: (game) => ({
    score: game.score,
    lines: game.lines,
    ...(isFinishedRace(game) && { elapsed: game.elapsed }),
  }),
  keepsStreak: ({ goal, status }) => !goal || status === 'won',
};
