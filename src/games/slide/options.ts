import { COMMON_CONTROLS, COMMON_OPTIONS } from '../../core/common-options.js';
import { readControls } from '../../core/controls.js';
import { readKeys, type KeyMap } from '../../core/key-map.js';
import type { Earlier, OptionTable } from '../../core/option-table.js';
import {
  freeText,
  readChoice,
  readInteger,
  readOptIn,
  readSwitch,
  sidesOf,
  switchOf,
} from '../../core/readers.js';
import type { Reader, Reject, Switch } from '../../core/readers.js';
import type { FramePlan } from '../../core/space.js';
import { labelsOf, readLabels, sizeFor } from './engine/labels.js';
import { readBoard } from './engine/notation.js';
import { readAspect, type Aspect } from './readers/aspect.js';
import {
  checkPictures,
  MOST_PICTURES,
  PICTURE_OPTIONS,
  readPictures,
  type Picture,
} from './readers/pictures.js';

/** The options on which a frame's shape depends, as they were read. */
export interface ShapeOptions {
  aspect?: Aspect;
  pictures?: Picture[];
  board?: string;
  size?: string;
  labels?: string;
}

/** The height for its width of the place that the board gets, as far as is known before a picture loads. */
function ratio({ aspect, pictures, board, size, labels }: ShapeOptions): number {
  if (typeof aspect === 'number') return 1 / aspect;
  // Pictures may differ in shape and size, and the frame must stay as it is from one to the next.
  if (aspect || pictures) return 1;
  const lines = board?.split('/');
  if (lines) return lines.length / lines[0].split(' ').length;
  const [columns, rows] = sidesOf(size ?? (labels && sizeFor(labelsOf(labels).length)) ?? '4x4');
  return rows / columns;
}

export const SLIDE_FRAME = {
  lowest: 0,
  ratio,
  controls: {
    stats: { bar: 'head' },
    par: { bar: 'head', optional: true },
    new: { bar: 'foot' },
    // A site may hang a reward on a win, so the picker stays away where the host chose the game.
    size: {
      bar: 'head',
      unless: ['size', 'seed', 'daily', 'date', 'limit', 'pictures'],
      never: ['board', 'labels'],
    },
    undo: { bar: 'foot' },
    hint: { bar: 'foot' },
    solve: { bar: 'foot', optional: true },
    peek: { bar: 'foot' },
    pause: { bar: 'foot', optional: true },
    ...COMMON_CONTROLS,
  },
} as const satisfies FramePlan;

export type KeyCommand =
  'up' | 'down' | 'left' | 'right' | 'undo' | 'redo' | 'restart' | 'new' | 'hint' | 'peek';

export const DEFAULT_KEYS: KeyMap<KeyCommand> = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  undo: ['KeyZ'],
  redo: ['KeyY'],
  restart: ['Backspace'],
  new: ['KeyN'],
  hint: ['KeyH'],
  peek: ['KeyP'],
};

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
  size: { ...PICTURE_OPTIONS.size, rule: true, player: 'size', ignoredWith: 'board' },
  /**
   * Deals a board whose shortest solution is exactly this many moves, 1 to 20. There are few such boards, so a `daily` game with it may repeat. Default: any board, all equally likely.
   * @label Moves from solved
   * @help 1 to 20. Empty for a full shuffle.
   * @group main
   */
  scramble: { ...PICTURE_OPTIONS.scramble, rule: true, ignoredWith: 'board' },
  /**
   * Text on the tiles, in solved order: separated by `|`, or else one for each character, without spaces and `/`. The property also takes a list. The count must fit `size`; with no `size`, 8, 15, 24… give the square. At most 40 characters each. Equal labels are interchangeable.
   * @label Text on the tiles
   * @help One letter a tile, as RATE YOUR MIND PAL, or words with | between them.
   * @group main
   */
  labels: { readWith: readLabels, rule: true },
  /**
   * `60 seconds`, `2 minutes`, `40 moves`, or one of each with a comma. When it runs out, the game is over. Default: none.
   * @label Limit
   * @help As 60 seconds, 40 moves, or both with a comma.
   * @group main
   */
  limit: { ...PICTURE_OPTIONS.limit, rule: true },
  /**
   * Switch: a start panel stands in for the tiles until the player presses Play, and the clock runs from then. Default: `off`.
   * @label Hide the tiles until the player presses Play
   * @help The clock starts with Play, so nobody can study the board first.
   * @group main
   */
  cover: { read: readOptIn, rule: true },
  /**
   * The address of the picture, which is cropped to fit. In a daily game `{date}` is replaced, as by `2031-04-09`. Default: numbers.
   * @label Address of the picture
   * @help In a daily game, {date} stands for the day.
   * @group picture
   */
  src: { take: freeText },
  /**
   * Describes the picture. In a daily game `{date}` is replaced.
   * @label Description of the picture
   * @group picture
   */
  alt: { take: freeText },
  /**
   * Up to 5,000 addresses, separated by white space. It also takes a list of `{ src, alt, size, scramble, limit, date }`, as a property or as JSON; `alt` is the caption. They are played in order, as levels, and `persist` keeps the place. With `daily`, a day shows the picture with its `date`; else the undated pictures in turn; else the latest picture before it; else numbers. It overrides `src` and slotted pictures.
   * @label Several pictures
   * @help Addresses with spaces between them. They are played in order, or one a day.
   * @group picture
   */
  pictures: { take: readPictures, check: checkPictures },
  /**
   * The picture at which a gallery starts, from 1. With `persist`, a player who has got further stays there. Without a gallery, or with `daily`, it does nothing.
   * @label Start at picture
   * @help In a gallery. A player whose saved progress is further on stays there.
   * @group picture
   */
  level: { read: readInteger(1, MOST_PICTURES), default: 1 },
  /**
   * The board's shape, from 1:3 to 3:1: `16:9`, `16/9`, `1.5`, or `picture` for the picture's own. Tiles become oblong. Default: square tiles.
   * @label Shape
   * @help As 16:9 or 4:3, or picture for the picture’s own. Empty for square tiles.
   * @group picture
   */
  aspect: { read: readAspect },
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
   * `short`: a hint is the next move of a short solution. `teach`: a coach teaches a method that a person can repeat.
   * @label Hints
   * @choice short The next move
   * @choice teach A coach who teaches the method
   */
  hints: { read: readChoice('short', 'teach'), default: 'short', player: 'settings' },
  /**
   * Switch: tiles slide as the mouse passes over them.
   * @label Tiles slide as the mouse passes
   */
  hover: { read: readSwitch, default: false, player: 'settings' },
  /**
   * Tile colours. `home` colours the tiles that are in their places; `rows` and `fringe` give a colour to each row, or to each row with its column. With `none` no tile shows that it is home, and the player can't choose another.
   * @label Tile colours
   * @choice home Tiles that are home
   * @choice rows By row
   * @choice fringe By row and column
   * @choice none None, so that a quiz keeps its answer
   */
  scheme: {
    read: readChoice('home', 'rows', 'fringe', 'none'),
    default: 'home',
    player: 'settings',
    hostOnly: ['none'],
    offered: ({ scheme }: Earlier) => scheme !== 'none',
  },
  /** Shows the running clock. A hidden one still runs, and a time limit always shows. */
  clock: { read: readSwitch, default: true, player: 'settings', host: 'never' },
  /** Changes to the keys, as `{ new: ['Space'] }`, for `up down left right undo redo restart new hint peek`. A key works while its button is among the controls. */
  keys: { read: readKeys(DEFAULT_KEYS), default: DEFAULT_KEYS, player: 'settings', host: 'property' },
  /**
   * The controls to show, `none`, or changes to the default, as `+solve -hint`. Default: those that apply.
   * @label Controls
   */
  controls: { read: readControls(SLIDE_FRAME.controls) },
  ...COMMON_OPTIONS,
} as const satisfies OptionTable;

export type SlideTable = typeof SLIDE_OPTIONS;
