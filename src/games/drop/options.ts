import { readAddress, readAddresses } from '../../core/addresses.js';
import { COMMON_CONTROLS, COMMON_OPTIONS } from '../../core/common-options.js';
import { readControls } from '../../core/controls.js';
import { readKeys, type KeyMap } from '../../core/key-map.js';
import { readLimitOn } from '../../core/limit.js';
import type { Earlier, OptionTable } from '../../core/option-table.js';
import {
  readChoice,
  readInteger,
  readSize,
  readSwitch,
  sidesOf,
  switchOf,
  type Reject,
} from '../../core/readers.js';
import type { FramePlan } from '../../core/space.js';
import { readGoal, readOpponent, readPieces, readStack } from './engine/notation.js';
import { KINDS } from './engine/pieces.js';
import type { Action } from './engine/rules.js';

const DEFAULT_SIZE = '14x18';

export const DROP_FRAME = {
  ratio({ size = DEFAULT_SIZE }: { size?: string }): number {
    const [columns, rows] = sidesOf(size);
    return rows / columns;
  },
  lowest: 1,
  tall: { from: 1.5, shape: 1.25 },
  controls: {
    stats: {},
    next: {},
    hold: {},
    new: { bar: 'foot' },
    pause: { bar: 'foot' },
    pad: { bar: 'pad', touch: true },
    ...COMMON_CONTROLS,
  },
} as const satisfies FramePlan;

/** What a key can do. `heights` reads the stack out to a screen reader. */
export type KeyCommand = Action | 'pause' | 'restart' | 'heights';

export const DEFAULT_KEYS: KeyMap<KeyCommand> = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  drop: ['Space'],
  cw: ['ArrowUp', 'KeyX'],
  ccw: ['KeyZ'],
  flip: ['KeyA'],
  hold: ['KeyC'],
  pause: ['KeyP', 'Pause'],
  restart: ['KeyR'],
  heights: ['KeyH'],
};

/** Two players' keys are one map, so that no key serves both. The second player's actions end in 2. */
export type FriendCommand = KeyCommand | `${Action}2`;

const FRIEND_KEYS: KeyMap<FriendCommand> = {
  ...DEFAULT_KEYS,
  left: ['KeyA'],
  right: ['KeyD'],
  down: ['KeyS'],
  cw: ['KeyW'],
  ccw: [],
  flip: [],
  left2: ['ArrowLeft'],
  right2: ['ArrowRight'],
  down2: ['ArrowDown'],
  drop2: ['Enter'],
  cw2: ['ArrowUp'],
  ccw2: [],
  flip2: [],
  hold2: ['Period'],
};

/** `Pad0` is the first button of a gamepad's standard mapping. */
export const DEFAULT_BUTTONS: KeyMap<KeyCommand> = {
  left: ['Pad14'],
  right: ['Pad15'],
  down: ['Pad13'],
  drop: ['Pad12'],
  cw: ['Pad1'],
  ccw: ['Pad0'],
  flip: ['Pad3'],
  hold: ['Pad4', 'Pad5'],
  pause: ['Pad9'],
  restart: ['Pad8'],
  heights: ['Pad2'],
};

const readTiming = readInteger(0, 1000, 'ms');

const readSeconds = readInteger(0, 5);
/** Also reads `3 s`, `3 seconds` and `off`. */
const readCountdown: typeof readSeconds = Object.assign(
  (text: string, reject: Reject, verbatim: string) =>
    readSeconds(
      switchOf(text) === false ? '0' : text.replace(/(\d)\s*s(ec(ond)?s?)?$/, '$1'),
      reject,
      verbatim,
    ),
  readSeconds,
);

export const DROP_OPTIONS = {
  /**
   * `classic` or `modern`.
   * @label Rules
   * @choice classic Classic
   * @choice modern Modern
   * @group main
   */
  rules: { read: readChoice('classic', 'modern'), default: 'classic', rule: true },
  /**
   * Columns by rows: 6 to 30 by 8 to 40.
   * @label Size
   * @help Columns by rows, 6x8 to 30x40.
   * @group main
   */
  size: { read: readSize([6, 30], [8, 40]), default: DEFAULT_SIZE, rule: true },
  /**
   * The first level, 1 to 20.
   * @label First level
   * @help 1 to 20.
   * @group main
   */
  level: { read: readInteger(1, 20), default: 1, rule: true },
  /**
   * What wins: `40 lines`, `3000 points`, `120 seconds` or the digging race `18 garbage`, with any positive whole number. A time may also be written as `90s`, `2 min` or `1:30`. Default: endless.
   * @label Goal
   * @help As 40 lines, 3000 points, 120 seconds or 18 garbage. Without a goal or an opponent nobody wins.
   * @group main
   */
  goal: { read: readGoal, rule: true },
  /**
   * `90 seconds`, `2 minutes`, `30 pieces`, or one of each with a comma. When it runs out, the game is over. Default: none.
   * @label Limit
   * @help As 90 seconds, 30 pieces, or both with a comma.
   * @group main
   */
  limit: { read: readLimitOn('pieces'), rule: true },
  /**
   * A match, which implies `modern`: against the bot at strength 1 to 5, a `friend` at the same device, or a `remote` player whom the host connects. It is won when the other side's well is full. Default, and with `0`, `off` or `none`: no match.
   * @label Opponent
   * @help A match has the modern rules.
   * @choice none No match
   * @choice 1 Bot 1, the weakest
   * @choice 2 Bot 2
   * @choice 3 Bot 3
   * @choice 4 Bot 4
   * @choice 5 Bot 5, the strongest
   * @choice friend A friend at the same device
   * @choice remote A player whom your own script connects
   * @group main
   */
  opponent: { read: readOpponent, rule: true },
  /**
   * A starting stack: rows of `.` and `#` joined by `/`, the last on the floor, none of them full. A row a line, `_` for an empty cell, and `X` or a piece's letter for a block are read too.
   * @label Starting stack
   * @help Rows of . and # joined by /, the last on the floor.
   */
  board: { readWith: ({ size }: Earlier) => readStack(size as string), rule: true },
  /**
   * Up to 1,000 letters of `IJLOSTZ` that come before the random pieces.
   * @label First pieces
   * @help Letters of IJLOSTZ.
   */
  pieces: { read: readPieces, rule: true },
  /**
   * Switch: when off, a piece moves and locks only by the player's hand.
   * @label Pieces fall by themselves
   */
  gravity: {
    read: readSwitch,
    default: true,
    rule: true,
    player: 'settings',
    opposite: 'untimed',
    // Where nothing falls, a goal in seconds is reached by waiting, and a time limit is for a timed game.
    // A remote player has to face the same game.
    offered: ({ goal, limit, opponent }: Earlier) =>
      !`${goal} ${limit}`.includes('seconds') && opponent !== 'remote',
  },
  /**
   * One to seven picture addresses, separated by white space, or a list. Blocks show them in place of their colours and patterns, going round if there are fewer than seven. Default: colours and patterns.
   * @label Pictures on the blocks
   * @help One to seven addresses with spaces between them.
   * @group picture
   */
  artwork: { take: readAddresses(KINDS.length) },
  /**
   * The address of a picture behind the well, which is dimmed so that blocks stand out. Default: none.
   * @label Picture behind the well
   * @help Its address.
   * @group picture
   */
  backdrop: { take: readAddress },
  /**
   * Switch: shows where the piece would land.
   * @label Show where a piece lands
   */
  ghost: { read: readSwitch, default: true, player: 'settings' },
  /** Shows trails, flashes, bursts and tints. */
  effects: { read: readSwitch, default: true, player: 'settings', host: 'never' },
  /**
   * Milliseconds before a held key repeats, 0 to 1,000.
   * @label Milliseconds before a key repeats
   */
  das: { read: readTiming, default: 160, player: 'settings' },
  /**
   * Milliseconds between repeats, 0 to 1,000; `0` is instant.
   * @label Milliseconds between repeats
   */
  arr: { read: readTiming, default: 35, player: 'settings' },
  /** Milliseconds a row while Down is held. */
  softDrop: { read: readTiming, default: 35, player: 'settings', host: 'never' },
  /** Milliseconds after an automatic lock in which the drop key does nothing. */
  dropGuard: { read: readTiming, default: 120, player: 'settings', host: 'never' },
  /** The `KeyboardEvent.code`s of any action, and of `pause`, `restart` and `heights`, as `{ drop: ['Enter'] }`. */
  keys: { read: readKeys(DEFAULT_KEYS), default: DEFAULT_KEYS, player: 'settings', host: 'property' },
  /** The keys of both players in a match with a friend. */
  friendKeys: { read: readKeys(FRIEND_KEYS), default: FRIEND_KEYS, player: 'settings', host: 'never' },
  /** The gamepad's buttons, as `keys`. */
  buttons: { read: readKeys(DEFAULT_BUTTONS), default: DEFAULT_BUTTONS, player: 'settings', host: 'never' },
  /**
   * Seconds from Start to play, 0 to 5. The status is `ready` meanwhile. A match with a friend counts 3 unless you set it.
   * @label Countdown
   * @help Seconds before a game starts, 0 to 5.
   */
  countdown: { read: readCountdown, default: 0, player: 'settings' },
  /**
   * Switch: when off, the game goes on while focus is elsewhere, so that the page's own buttons can play it. A hidden page still pauses it.
   * @label Pause when the visitor clicks elsewhere
   */
  autoPause: { read: readSwitch, default: true },
  /**
   * Switch: a bot plays until a visitor starts a game.
   * @label A bot plays until the visitor starts
   */
  autoplay: { read: readSwitch, default: false },
  /**
   * The controls to show, `none`, or changes to the default, as `+pad -next`. Default: those that apply.
   * @label Controls
   */
  controls: { read: readControls(DROP_FRAME.controls) },
  ...COMMON_OPTIONS,
} as const satisfies OptionTable;

export type DropTable = typeof DROP_OPTIONS;
