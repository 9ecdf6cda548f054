import { freshSeed } from '../../../core/fresh-seed.js';
import { Game, type GameKind, type GameState } from '../../../core/game.js';
import { readOptions, rulesOf, withDefaults } from '../../../core/option-table.js';
import type { Given, RulesOf, Values } from '../../../core/option-table.js';
import { plain } from '../../../core/plain.js';
import { readValue, sidesOf, tidy } from '../../../core/readers.js';
import { DROP_OPTIONS, type DropTable } from '../options.js';
import { classic } from './classic.js';
import { Fall } from './fall.js';
import { describePiece, readPiece, type PieceState } from './first-piece.js';
import type { DropHappening } from './happenings.js';
import { modern } from './modern.js';
import { goalOf, type Goal } from './notation.js';
import { cellsOf, type Kind, type Piece } from './pieces.js';
import { Queue, type Dealt } from './queue.js';
import { ACTIONS, type Action, type Award, type Lock, type Rules } from './rules.js';
import { createWell, fits, settle, visibleLines, type Well } from './well.js';

const RULE_OPTIONS = rulesOf(DROP_OPTIONS);
const RULE_SETS = { classic, modern };

/** What defines a game, as people type it. */
export interface DropOptions extends Given<RulesOf<DropTable>> {
  /** A first piece, already in the well. */
  piece?: PieceState;
}

/** The options of a dealt game, each in its one spelling. */
export type ResolvedDropOptions = Values<RulesOf<DropTable>> & { seed: string; piece?: PieceState };

export interface DropState extends GameState {
  /** An engine is never `ready` or `paused`; an element can be. */
  status: 'ready' | 'playing' | 'paused' | 'won' | 'over';
  rules: 'classic' | 'modern';
  columns: number;
  rows: number;
  /** One string a visible row, top first. `.` is empty, and any other character is a locked block. */
  well: string[];
  piece: PieceState | null;
  next: Kind[];
  held: Kind | null;
  score: number;
  level: number;
  lines: number;
  /** Counts the pieces locked. */
  locked: number;
  options: ResolvedDropOptions;
}

/** The falling-block game, with no clock or view of its own. It is being played from the start. */
export class DropGame extends Game<DropHappening> {
  /** @internal */
  readonly options: ResolvedDropOptions;
  /** @internal */
  readonly rules: Rules;
  /** @internal */
  readonly queue: Queue;
  /** @internal */
  readonly goal?: Goal;
  /** @internal */
  well: Well;
  /** @internal The piece in play. It is a new object for each piece that enters. */
  current!: Dealt;
  /** @internal */
  held?: Dealt;
  /** @internal */
  mayHold = true;
  /** @internal What the latest lock earned. */
  award?: Award;
  /** @internal */
  score = 0;
  /** @internal */
  lines = 0;
  /** @internal */
  locked = 0;
  readonly #scoreLock: (lock: Lock) => Award;
  #fall!: Fall;

  /** @throws RangeError for an unusable option. */
  constructor(options: DropOptions = {}) {
    super();
    const given = withDefaults(RULE_OPTIONS, readOptions(RULE_OPTIONS, options));
    const { rules: ruleSet, size, seed = freshSeed(), ...others } = given;
    const { goal, board, pieces = '' } = others;
    const [columns, rows] = sidesOf(size);
    const rules = (this.rules = RULE_SETS[ruleSet]);
    this.well = createWell(columns, rows, rules.hiddenRows, board);
    const first = readValue('piece', options.piece, readPiece(rules, this.well));
    this.options = plain({ rules: ruleSet, size, seed, ...others, piece: first && describePiece(first) });
    if (goal) this.goal = goalOf(goal);
    this.queue = new Queue(rules, seed, (first?.kind ?? '') + pieces);
    this.#scoreLock = rules.scorer();
    this.status = 'playing';
    this.beginLog(DROP, this.options);
    this.#enter(this.queue.take(), first);
  }

  get state(): DropState {
    const { status, options, piece, score, level, lines, locked, elapsed } = this;
    const well = visibleLines(this.well);
    return {
      status,
      rules: options.rules,
      columns: this.well.columns,
      rows: well.length,
      well,
      piece: piece ? describePiece(piece) : null,
      next: this.queue.previews.map(({ kind }) => kind),
      held: this.held?.kind ?? null,
      score,
      level,
      lines,
      locked,
      elapsed,
      seed: options.seed,
      options: options.piece ? plain(options) : { ...options },
    };
  }

  /** Returns whether the action took effect. */
  act(action: Action): boolean {
    const code = ACTIONS.indexOf(action);
    return this.perform(code < 0 ? ACTIONS.indexOf(tidy(String(action)) as Action) : code);
  }

  /** @internal */
  get piece(): Piece | undefined {
    return this.status === 'playing' ? this.#fall.piece : undefined;
  }

  /** @internal */
  get level(): number {
    return this.options.level + this.rules.levelsGained(this.score, this.lines);
  }

  /** @internal How far the game is toward its goal; it is won at 1. */
  get progress(): number {
    const { goal, lines, score, elapsed } = this;
    return goal ? { lines, points: score, seconds: Math.floor(elapsed / 1000) }[goal.unit] / goal.amount : 0;
  }

  /** @internal */
  get wait(): number {
    const { goal } = this;
    return Math.min(this.#fall.wait, goal?.unit === 'seconds' ? goal.amount * 1000 - this.elapsed : Infinity);
  }

  /** @internal */
  protected override pass(ms: number): void {
    if (this.#fall.pass(ms)) this.#lock();
    this.#checkGoal();
  }

  /** @internal */
  protected apply(code: number): boolean {
    const action = ACTIONS[code];
    const outcome = this.rules.actions.includes(action) && this.#attempt(action);
    if (outcome) this.tell({ type: 'move', action });
    if (outcome === 'lock') this.#lock();
    this.#checkGoal();
    return outcome !== false;
  }

  #attempt(action: Action): boolean | 'lock' {
    const fall = this.#fall;
    const { rowPoints, lockDelay } = this.rules;
    switch (action) {
      case 'left':
      case 'right':
        return fall.move(action === 'left' ? -1 : 1, 0);
      case 'down':
        if (!fall.move(0, 1)) return lockDelay === 0 && 'lock';
        this.score += rowPoints;
        return true;
      case 'drop':
        this.score += 2 * rowPoints * fall.sink();
        return 'lock';
      case 'hold':
        return this.mayHold && this.#hold();
      default:
        return fall.turn({ cw: 1, flip: 2, ccw: 3 }[action]);
    }
  }

  #hold(): true {
    const next = this.held ?? this.queue.take();
    this.held = this.current;
    this.mayHold = false;
    this.#enter(next);
    return true;
  }

  #enter(dealt: Dealt, piece = this.rules.spawn(dealt.kind, this.well)): void {
    const { well, rules } = this;
    const interval = this.options.gravity ? rules.fallInterval(this.level, this.locked) : Infinity;
    this.current = dealt;
    this.#fall = new Fall(piece, well, rules, interval);
    if (!fits(well, piece)) this.status = 'over';
  }

  #lock(): void {
    const { piece, kick } = this.#fall;
    const { well: before, level } = this;
    const cells = cellsOf(piece);
    const [after, clearedRows] = settle(before, cells, this.current.look);
    const count = clearedRows.length;
    const award = (this.award = this.#scoreLock({ piece, kick, before, after, count, level }));
    const score = (this.score += award.points);
    const lines = (this.lines += count);
    this.well = after;
    this.locked++;
    this.mayHold = true;
    this.tell({ type: 'piece-locked', kind: piece.kind, cells });
    if (count) {
      this.tell({ type: 'lines-cleared', count, clearedRows, score, level: this.level, lines, ...award });
    }
    if (this.level > level) this.tell({ type: 'level-up', level: this.level });
    if (cells[3][1] < 0) this.status = 'over';
    else this.#enter(this.queue.take());
  }

  /** Runs last, because reaching the goal wins even as the stack tops out. */
  #checkGoal(): void {
    if (this.progress >= 1) this.status = 'won';
  }
}

export const DROP: GameKind<DropGame> = {
  tag: 'block-drop',
  letter: 'd',
  version1Options: ['rules', 'size', 'seed', 'level', 'goal', 'board', 'pieces', 'gravity', 'piece'],
  options: [...Object.keys(RULE_OPTIONS), 'piece'],
  revision: 0,
  create: (options) => new DropGame(options),
};
