import { COMMON_OPTIONS } from '../../core/common-options.js';
import { readControls } from '../../core/controls.js';
import type { OptionTable } from '../../core/option-table.js';
import { readChoice, readInteger, readSize, switchOf, unquote } from '../../core/readers.js';
import type { Reader, Reject, Switch } from '../../core/readers.js';
import type { FramePlan } from '../../core/space.js';
import { readLabels } from './engine/labels.js';
import { readLimit } from './engine/limit.js';
import { readBoard, SIDE_LIMITS } from './engine/notation.js';

export const SLIDE_FRAME = {
  lowest: 0,
  controls: {
    stats: { bar: 'head' },
    new: { bar: 'foot' },
    // A site may hang a reward on a win, so the picker stays away where the host chose the game.
    size: { bar: 'head', unless: ['size', 'seed', 'daily'], never: ['board', 'labels'] },
    undo: { bar: 'foot' },
    hint: { bar: 'foot' },
    solve: { bar: 'foot', optional: true },
    peek: { bar: 'foot' },
    share: {},
    settings: { bar: 'foot' },
    sound: { bar: 'foot' },
  },
} as const satisfies FramePlan;

const freeText = (text: string): string => unquote(String(text));

const readNumbers: Reader<boolean | 'auto', Switch | 'auto'> = Object.assign(
  (text: string, reject: Reject) =>
    text === 'auto' ? text : (switchOf(text) ?? reject('use on, off or auto')),
  { choices: ['auto', true, false] as const },
);

export const SLIDE_OPTIONS = {
  /**
   * A given start, as `1 2 3/4 5 6/7 0 8` or `3x3:1,2,3,4,5,6,7,0,8`. It overrides `size` and `scramble`, and must be solvable and unsolved.
   * @label Starting board
   * @help Rows with 0 for the gap, as 1 2 3/4 5 6/7 0 8.
   */
  board: { read: readBoard, rule: true },
  /**
   * `5`, or columns by rows as `4x3`; each 3 to 10. Default: the player's choice, at first `4`.
   * @label Size
   * @help 3 to 10, or columns by rows as 4x3.
   * @group main
   */
  size: { read: readSize(SIDE_LIMITS, SIDE_LIMITS), rule: true, player: 'size', ignoredWith: 'board' },
  /**
   * Deals a board whose shortest solution is exactly this many moves, 1 to 20. Default: any board, all equally likely.
   * @label Moves from solved
   * @help 1 to 20. Empty for a full shuffle.
   * @group main
   */
  scramble: { read: readInteger(1, 20), rule: true, ignoredWith: 'board' },
  /**
   * Text on the tiles, in solved order: apart by `|`, or else one for each character, without spaces and `/`. The property also takes a list. The count must fit `size`; with no `size`, 8, 15, 24… give the square. At most 40 characters each. Equal labels are interchangeable.
   * @label Text on the tiles
   * @help One letter a tile, as RATE YOUR MIND PAL, or words with | between them.
   */
  labels: { readWith: readLabels, rule: true },
  /**
   * `60 seconds`, `2 minutes`, `40 moves`, or one of each with a comma. When it runs out, the game is over. Default: none.
   * @label Limit
   * @help As 60 seconds, 40 moves, or both with a comma.
   */
  limit: { read: readLimit, rule: true },
  /**
   * The address of the picture, which is cropped to fit. Default: numbers.
   * @group picture
   */
  src: { take: freeText },
  /**
   * Describes the picture.
   * @label Description of the picture
   * @group picture
   */
  alt: { take: freeText },
  /**
   * Numbers on picture tiles: `on`, `off`, or `auto` for the tiles that look alike.
   * @label Numbers on the picture
   * @choice auto On tiles that look alike
   * @choice on Always
   * @choice off Never
   */
  numbers: { read: readNumbers, default: 'auto' },
  /**
   * `adjacent`: only the gap's neighbours move. `line`: a tile takes all between it and the gap along.
   * @label A click moves
   * @choice adjacent One tile
   * @choice line A whole line
   */
  reach: { read: readChoice('adjacent', 'line'), default: 'adjacent', player: 'settings' },
  /**
   * What an arrow key moves: `tile` or `gap`.
   * @label An arrow key moves
   * @choice tile A tile
   * @choice gap The gap
   */
  arrows: { read: readChoice('tile', 'gap'), default: 'tile', player: 'settings' },
  /**
   * The controls to show, `none`, or changes to the default, as `+solve -hint`. Default: those that apply.
   * @label Controls
   */
  controls: { read: readControls(SLIDE_FRAME.controls) },
  ...COMMON_OPTIONS,
} as const satisfies OptionTable;

export type SlideTable = typeof SLIDE_OPTIONS;
