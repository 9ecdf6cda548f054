import { freshSeed } from '../../../core/fresh-seed.js';
import { Game, type GameKind, type GameState } from '../../../core/game.js';
import { readOptions, rulesOf, withDefaults } from '../../../core/option-table.js';
import type { Given, RulesOf, Values } from '../../../core/option-table.js';
import { plain } from '../../../core/plain.js';
import { seededRandom } from '../../../core/random.js';
import { sidesOf, tidy } from '../../../core/readers.js';
import { refuse } from '../../../core/refuse.js';
import { SLIDE_OPTIONS, type SlideTable } from '../options.js';
import { cellAfter, DIRECTIONS, isSolved, opposite, slideFrom } from './board.js';
import type { Board, Direction, Slide } from './board.js';
import { dealScrambled, dealUniform } from './deal.js';
import { parseBoard } from './notation.js';

const RULE_OPTIONS = rulesOf(SLIDE_OPTIONS);

/** What defines a puzzle, as people type it. */
export type SlideOptions = Given<RulesOf<SlideTable>>;

/** The options of a dealt puzzle, each in its one spelling. */
export type ResolvedSlideOptions = Values<RulesOf<SlideTable>> & { size: string; seed: string };

export interface Move {
  tile: number;
  direction: Direction;
  /** An index in `state.tiles`, as is `to`. */
  from: number;
  to: number;
}

export type SlideHappening = { type: 'start' } | ({ type: 'move' } & Move);

export interface SlideState extends GameState {
  status: 'ready' | 'playing' | 'won';
  columns: number;
  rows: number;
  /** The board row by row, with 0 for the gap. */
  tiles: number[];
  /** Counts single tiles. */
  moves: number;
  /** Whether a hint or the solver was used on this deal. */
  assisted: boolean;
  options: ResolvedSlideOptions;
}

// Replay codes: 0 to 3 slide one tile, and 4n to 4n + 3 slide a line of n.
const UNDO = 4;
const REDO = 5;
const ASSIST = 6;

const codeOf = ({ direction, count }: Slide): number =>
  DIRECTIONS.indexOf(direction) + (count > 1 ? count * 4 : 0);

/** The sliding puzzle, with no clock or view of its own. */
export class SlideGame extends Game<SlideHappening> {
  /** @internal */
  readonly options: ResolvedSlideOptions;
  /** @internal The board as it was dealt. */
  readonly dealt: Board;
  /** @internal */
  board!: Board;
  /** @internal */
  moves = 0;
  /** @internal */
  assisted = false;
  /** The slides that `undo` can take back. */
  #done: Slide[] = [];
  /** The slides that `redo` can repeat. */
  #undone: Slide[] = [];

  /** @throws RangeError for an unusable option. */
  constructor(options: SlideOptions = {}) {
    super();
    const given = withDefaults(RULE_OPTIONS, readOptions(RULE_OPTIONS, options));
    const { size = '4x4', seed = freshSeed(), ...others } = given;
    const { board, scramble } = others;
    const [columns, rows] = sidesOf(size);
    const random = seededRandom(seed);
    if (board) this.dealt = parseBoard(board, refuse)!;
    else if (scramble) this.dealt = dealScrambled(columns, rows, scramble, random);
    else this.dealt = dealUniform(columns, rows, random);
    this.options = { size: `${this.dealt.columns}x${this.dealt.rows}`, seed, ...others };
    this.restart();
  }

  get state(): SlideState {
    const { status, board, moves, elapsed, assisted, options } = this;
    const tiles = [...board.tiles];
    return {
      status,
      ...board,
      tiles,
      moves,
      elapsed,
      seed: options.seed,
      assisted,
      options: { ...options },
    } as SlideState;
  }

  /** Slides a numbered tile with its whole line, or one tile in a direction. Returns whether any moved. */
  slide(target: number | Direction): boolean {
    const word = tidy(String(target));
    const direction = DIRECTIONS.find((way) => way === word);
    const slide = direction
      ? { direction, count: 1 }
      : slideFrom(this.board, this.board.tiles.indexOf(Number(word)));
    return slide !== undefined && this.perform(codeOf(slide));
  }

  /** Takes back the last slide. Returns whether anything moved. */
  undo(): boolean {
    return this.perform(UNDO);
  }

  /** Repeats the last slide that was taken back. Returns whether anything moved. */
  redo(): boolean {
    return this.perform(REDO);
  }

  /** Notes for good, in the state and the replay, that the player had help. A won game stays as it is. */
  markAssisted(): void {
    this.perform(ASSIST);
  }

  /** Goes back to the first board, with moves and clock at zero. */
  restart(): void {
    const { assisted } = this;
    this.board = plain(this.dealt);
    this.status = 'ready';
    this.moves = 0;
    this.#done = [];
    this.#undone = [];
    this.assisted = false;
    this.beginLog(SLIDE, this.options);
    if (assisted) this.markAssisted();
  }

  /** @internal */
  get canUndo(): boolean {
    return !this.isFinished && this.#done.length > 0;
  }

  /** @internal */
  get canRedo(): boolean {
    return !this.isFinished && this.#undone.length > 0;
  }

  /** @internal */
  get wait(): number {
    return Infinity;
  }

  /** @internal */
  protected apply(action: number): boolean {
    if (action === ASSIST) return !this.assisted && (this.assisted = true);
    if (action === UNDO) {
      const slide = this.#done.pop();
      if (slide) this.#undone.push(slide);
      return slide !== undefined && this.#push({ ...slide, direction: opposite(slide.direction) }, -1);
    }
    const slide =
      action === REDO ? this.#undone.pop() : { direction: DIRECTIONS[action % 4], count: action >> 2 || 1 };
    if (!slide || (action !== REDO && action !== codeOf(slide)) || !this.#push(slide, 1)) return false;
    this.#done.push(slide);
    if (action !== REDO) this.#undone = [];
    return true;
  }

  #push({ direction, count }: Slide, movesPerTile: number): boolean {
    const { board } = this;
    const { tiles } = board;
    let to = tiles.indexOf(0);
    if (cellAfter(board, to, direction, -count) < 0) return false;
    if (this.status === 'ready') this.tell({ type: 'start' });
    while (count--) {
      const from = cellAfter(board, to, direction, -1);
      const tile = tiles[from];
      [tiles[to], tiles[from]] = [tile, 0];
      this.moves += movesPerTile;
      this.tell({ type: 'move', tile, direction, from, to });
      to = from;
    }
    this.status = isSolved(board) ? 'won' : 'playing';
    return true;
  }
}

export const SLIDE: GameKind<SlideGame> = {
  tag: 'slide-puzzle',
  letter: 's',
  version1Options: ['size', 'seed', 'board', 'scramble'],
  options: Object.keys(RULE_OPTIONS),
  revision: 0,
  create: (options) => new SlideGame(options),
};
