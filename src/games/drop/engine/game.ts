import { freshSeed } from '../../../core/fresh-seed.js';
import { Game, type GameKind, type GameState, type ViewOf } from '../../../core/game.js';
import { limitOf } from '../../../core/limit.js';
import { readOptions, rulesOf, withDefaults } from '../../../core/option-table.js';
import type { Given, RulesOf, Values } from '../../../core/option-table.js';
import { plain } from '../../../core/plain.js';
import { readValue, sidesOf, textOf, tidy, wholeNumber } from '../../../core/readers.js';
import { DROP_OPTIONS, type DropTable } from '../options.js';
import { classic } from './classic.js';
import { Fall } from './fall.js';
import { describePiece, readPiece, type PieceState } from './first-piece.js';
import { Garbage, MOST_RECEIVED } from './garbage.js';
import type { Clear, DropHappening } from './happenings.js';
import { firstModern, modern } from './modern.js';
import { goalOf, type Goal, type Limit, type LimitUnit } from './notation.js';
import { cellsOf, type Kind, type Piece } from './pieces.js';
import { Queue, type Dealt } from './queue.js';
import { decide } from './referee.js';
import { ACTIONS, type Action, type Award, type Lock, type Rules } from './rules.js';
import { createWell, fits, settle, visibleLines, type Well } from './well.js';

const RULE_OPTIONS = rulesOf(DROP_OPTIONS);
/** Revision 0 knows no garbage, and its modern rules give points without end. */
const GARBAGE_REVISION = 1;
/** From this revision on, a goal and a limit count for both friends. */
const FRIENDS_REVISION = 2;
const LATEST_REVISION = FRIENDS_REVISION;

/** In a replay, the player's actions are followed by the opponent's, and those by the other steps. */
const OPPONENT_CODE = ACTIONS.length;
const RECEIVE_CODE = 2 * ACTIONS.length;
const TIME_UP_CODE = RECEIVE_CODE + 1;
/** Its argument is an index in `ENDINGS`. */
const END_CODE = RECEIVE_CODE + 2;
const ENDINGS = ['over', 'won'] as const;

/** What defines a game, as people type it. */
export interface DropOptions extends Given<RulesOf<DropTable>> {
  /** A first piece, already in the well. */
  piece?: PieceState;
}

/** The options of a dealt game, each in its one spelling. */
export type ResolvedDropOptions = Values<RulesOf<DropTable>> & { seed: string; piece?: PieceState };

/** The other side of a match: the bot's, or the second player's. */
export type OpponentState = Pick<DropState, 'well' | 'piece' | 'incoming' | 'sent'>;

export interface DropState extends GameState {
  /** An engine is never `ready` or `paused`; an element can be. */
  status: 'ready' | 'playing' | 'paused' | 'won' | 'over';
  /** Which limit ran out, or `host` after `end()`. Only there when one of these ended the game. */
  reason?: 'seconds' | 'pieces' | 'host';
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
  /** Rows of garbage that are queued. */
  incoming: number;
  /** Rows of garbage that were ever queued, by `receive` or by the opponent. */
  received: number;
  /** Rows of garbage sent so far, after cancelling. */
  sent: number;
  /** Rows of garbage cleared. */
  dug: number;
  /** The other side, in a match against the bot or a friend. */
  opponent: OpponentState | null;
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
  readonly limit: Limit;
  /** @internal */
  readonly garbage: Garbage;
  /** @internal The other side of a match. It is played through `actForOpponent`, and has this game's clock. */
  readonly opponent?: DropGame;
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
  lastClear?: Clear;
  /** @internal */
  score = 0;
  /** @internal */
  lines = 0;
  /** @internal */
  locked = 0;
  /** @internal What ended the game, unless that was its goal or a full well. */
  reason?: LimitUnit | 'host';
  /** @internal Whether two friends ended alike, with the same score. The status is then `over`. */
  isDraw = false;
  readonly #scoreLock: (lock: Lock) => Award;
  #fall!: Fall;
  /** Whether this is a side of a match that the referee decides. With its pieces used up, it waits for the other. */
  #isRefereed: boolean;

  /** @throws RangeError for an unusable option. */
  constructor(options?: DropOptions);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- The typings leave this one out.
  constructor(options: DropOptions, revision?: number);
  constructor(options: DropOptions = {}, revision = LATEST_REVISION) {
    super();
    const given = withDefaults(RULE_OPTIONS, readOptions(RULE_OPTIONS, options));
    const { rules: askedFor, size, seed = freshSeed(), ...others } = given;
    const { goal, limit, opponent, board, pieces = '' } = others;
    const [columns, rows] = sidesOf(size);
    const ruleSet = opponent ? 'modern' : askedFor;
    if (goal) this.goal = goalOf(goal);
    this.limit = limitOf(limit);
    const raceRows = this.goal?.unit === 'garbage' ? this.goal.amount : 0;
    this.#isRefereed = opponent === 'friend' && Boolean(goal ?? limit) && revision >= FRIENDS_REVISION;
    // A game has the earliest revision that holds its rules, so that an older server can read it.
    if (this.#isRefereed) revision = FRIENDS_REVISION;
    else if (opponent || raceRows) revision = GARBAGE_REVISION;
    else if (ruleSet === 'classic') revision = 0;
    // A server must be able to tell the modern rules of revision 0 by the replay's version, which a limit raises.
    else if (limit || revision) revision = GARBAGE_REVISION;
    const rules = (this.rules = { classic, modern: revision ? modern : firstModern }[ruleSet]);
    this.garbage = new Garbage(seed, columns, rows, raceRows);
    [this.well] = this.garbage.rise(createWell(columns, rows, rules.hiddenRows, board));
    const first = readValue('piece', options.piece, readPiece(rules, this.well));
    this.options = plain({ rules: ruleSet, size, seed, ...others, piece: first && describePiece(first) });
    this.queue = new Queue(rules, seed, (first?.kind ?? '') + pieces);
    this.#scoreLock = rules.scorer();
    this.status = 'playing';
    this.beginLog(DROP, this.options, revision);
    this.#enter(this.queue.take(), first);
    if (opponent && opponent !== 'remote') this.opponent = this.#dealOpponent();
  }

  get state(): DropState {
    const { status, reason, options, piece, score, level, lines, locked, elapsed, garbage, opponent } = this;
    const well = visibleLines(this.well);
    return {
      status,
      ...(reason && { reason }),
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
      incoming: garbage.incoming,
      received: garbage.received,
      sent: garbage.sent,
      dug: garbage.dug,
      opponent: opponent ? sideOf(opponent.state, status) : null,
      elapsed,
      seed: options.seed,
      options: options.piece ? plain(options) : { ...options },
    };
  }

  /** Returns whether the action took effect. */
  act(action: Action): boolean {
    const code = ACTIONS.indexOf(action);
    return this.perform(code < 0 ? ACTIONS.indexOf(tidy(textOf(action) ?? '') as Action) : code);
  }

  /** Queues 1 to 40 rows of garbage, under `modern`. Returns whether it took effect. */
  receive(rows: number): boolean {
    // A number that came over a connection is often text.
    return this.perform(RECEIVE_CODE, typeof rows === 'string' ? wholeNumber(rows) : rows);
  }

  /** Under `opponent: 'remote'`, ends a game that is under way, as the host decides. Returns whether it did. */
  end(status: 'won' | 'over'): boolean {
    return this.perform(END_CODE, ENDINGS.indexOf(tidy(textOf(status) ?? '') as typeof status));
  }

  /** @internal Takes an action on the other side of a match. */
  actForOpponent(action: Action): boolean {
    return this.perform(OPPONENT_CODE + ACTIONS.indexOf(action));
  }

  /** @internal */
  get piece(): Piece | undefined {
    return this.status === 'playing' && this.piecesLeft ? this.#fall.piece : undefined;
  }

  /** @internal */
  get level(): number {
    return this.options.level + this.rules.levelsGained(this.score, this.lines);
  }

  /** @internal Microseconds a row: 0 is instant, and Infinity is no gravity. */
  get fallInterval(): number {
    return this.options.gravity ? this.rules.fallInterval(this.level, this.locked) : Infinity;
  }

  /** @internal Infinity where pieces are not limited. The piece in play is one of those that are left. */
  get piecesLeft(): number {
    return (this.limit.pieces ?? Infinity) - this.locked;
  }

  /** @internal How far the game is toward its goal; it is won at 1. */
  get progress(): number {
    const { goal, lines, score, elapsed, garbage } = this;
    if (!goal) return 0;
    const reached = { lines, points: score, seconds: Math.floor(elapsed / 1000), garbage: garbage.dugOfRace };
    return reached[goal.unit] / goal.amount;
  }

  /** @internal */
  get wait(): number {
    const { goal, opponent } = this;
    const timeToGoal = goal?.unit === 'seconds' ? goal.amount * 1000 - this.elapsed : Infinity;
    const timeToFall = this.piecesLeft ? this.#fall.wait : Infinity;
    return Math.min(timeToFall, timeToGoal, this.timeLeft + 1, opponent?.wait ?? Infinity);
  }

  /** @internal */
  protected override pass(ms: number): void {
    const { opponent } = this;
    if (this.piecesLeft && this.#fall.pass(ms)) this.#lock();
    if (opponent) {
      const { piece } = opponent;
      opponent.advance(ms);
      if (opponent.piece !== piece) this.emit({ type: 'opponent-changed', isInternal: true });
    }
    this.#checkGoal();
  }

  /** @internal */
  protected runOutOfTime(): void {
    this.perform(TIME_UP_CODE);
  }

  /** @internal */
  protected override applyWith(code: number, argument: number): boolean {
    if (code === END_CODE) {
      return (
        this.options.opponent === 'remote' && argument in ENDINGS && this.#finish(ENDINGS[argument], 'host')
      );
    }
    const isUsable = Number.isInteger(argument) && argument >= 1 && argument <= MOST_RECEIVED;
    return code === RECEIVE_CODE && isUsable && this.rules.hasGarbage && this.#queueGarbage(argument);
  }

  /** @internal */
  protected apply(code: number): boolean {
    if (code === TIME_UP_CODE) return !this.timeLeft && this.#endAtTimeLimit();
    const tookEffect = code < OPPONENT_CODE ? this.#take(code) : this.#takeForOpponent(code - OPPONENT_CODE);
    this.#checkGoal();
    return tookEffect;
  }

  #take(code: number): boolean {
    const action = ACTIONS[code];
    const outcome = this.piecesLeft > 0 && this.rules.actions.includes(action) && this.#attempt(action);
    if (outcome) this.emit({ type: 'move', action });
    if (outcome === 'lock') this.#lock();
    return outcome !== false;
  }

  #takeForOpponent(code: number): boolean {
    const tookEffect = this.opponent !== undefined && this.opponent.#take(code);
    if (tookEffect) this.emit({ type: 'opponent-changed', isInternal: true });
    return tookEffect;
  }

  /** The other side has the same start and the same pieces. Only under the referee does it share the goal and the limit. */
  #dealOpponent(): DropGame {
    const { goal, limit, ...start } = this.options;
    const opponent = new DropGame({
      ...start,
      ...(this.#isRefereed && { goal, limit }),
      opponent: undefined,
    });
    opponent.#isRefereed = this.#isRefereed;
    for (const [from, to] of [
      [this, opponent],
      [opponent, this],
    ]) {
      from.happenings.listen((happening) => {
        if (happening.type === 'lines-cleared' && happening.attack) to.#queueGarbage(happening.attack);
      });
    }
    return opponent;
  }

  #queueGarbage(rows: number): true {
    this.garbage.queue(rows);
    this.emit({ type: 'garbage-queued', rows, isInternal: true });
    return true;
  }

  #attempt(action: Action): boolean | 'lock' {
    const fall = this.#fall;
    const { rowPoints, lockDelay } = this.rules;
    switch (action) {
      case 'left':
      case 'right':
        return fall.move(action === 'left' ? -1 : 1, 0);
      case 'down':
        if (!fits(this.well, fall.piece, 0, 1)) return lockDelay === 0 && 'lock';
        this.score += rowPoints * fall.sink(1);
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
    this.current = dealt;
    this.#fall = new Fall(piece, well, rules, this.fallInterval);
    if (!fits(well, piece) || this.garbage.hasOverflowed) this.status = 'over';
  }

  #lock(): void {
    const { piece, kick } = this.#fall;
    const { well: before, level } = this;
    const cells = cellsOf(piece);
    const [after, clearedRows] = settle(before, cells, this.current.look);
    const count = clearedRows.length;
    const award = (this.award = this.#scoreLock({ piece, kick, before, after, count, level }));
    if (award.attack) award.attack = this.rules.hasGarbage ? this.garbage.answer(award.attack) : 0;
    this.garbage.dig(clearedRows);
    const score = (this.score += award.points);
    const lines = (this.lines += count);
    this.well = after;
    this.locked++;
    this.mayHold = true;
    this.emit({ type: 'piece-locked', kind: piece.kind, cells });
    if (count) {
      this.lastClear = { count, clearedRows, score, level: this.level, lines, ...award };
      this.emit({ type: 'lines-cleared', ...this.lastClear });
    }
    if (this.level > level) this.emit({ type: 'level-up', level: this.level });
    if (!this.piecesLeft) {
      if (!this.#isRefereed) this.#finish('over', 'pieces');
    } else if (cells[3][1] < 0) this.status = 'over';
    else {
      if (!count) this.#raiseGarbage();
      this.#enter(this.queue.take());
    }
  }

  #raiseGarbage(): void {
    const [well, rows] = this.garbage.rise(this.well);
    this.well = well;
    if (rows) this.emit({ type: 'garbage-risen', rows, isInternal: true });
  }

  /** Runs last, because reaching the goal wins even as the stack tops out or the last piece is used. */
  #checkGoal(): void {
    if (this.#isRefereed) return this.#askReferee(false);
    const lead = this.#leadOverFriend;
    const hasOutlasted = this.opponent?.status === 'over' && (lead ?? 1) > 0;
    if (this.progress >= 1 || hasOutlasted) this.#finish('won');
    else this.isDraw = lead === 0;
  }

  #endAtTimeLimit(): true {
    if (this.#isRefereed) this.#askReferee(true);
    else this.#finish('over', 'seconds');
    return true;
  }

  /** The first side asks for both. */
  #askReferee(isTimeUp: boolean): void {
    const decision = this.opponent && decide(this, this.opponent, isTimeUp);
    if (!decision) return;
    this.isDraw = decision.lead === 0;
    this.#finish(decision.lead > 0 ? 'won' : 'over', decision.reason);
  }

  /** Where both sides are out at once, the bot loses. Between friends neither is favoured: the score decides. */
  get #leadOverFriend(): number | undefined {
    const { opponent, options, status, score } = this;
    const areBothOut = status === 'over' && opponent?.status === 'over';
    return areBothOut && options.opponent === 'friend' ? score - opponent.score : undefined;
  }

  #finish(status: 'won' | 'over', reason?: DropGame['reason']): true {
    this.status = status;
    this.reason = reason;
    return true;
  }
}

const sideOf = ({ well, piece, incoming, sent }: DropState, status: DropState['status']): OpponentState => ({
  well,
  piece: status === 'playing' ? piece : null,
  incoming,
  sent,
});

/** What views and features get of a game. */
export type ReadonlyDropGame = ViewOf<DropGame>;

export const DROP: GameKind<DropGame> = {
  tag: 'block-drop',
  letter: 'd',
  version1Options: ['rules', 'size', 'seed', 'level', 'goal', 'board', 'pieces', 'gravity', 'piece'],
  options: [...Object.keys(RULE_OPTIONS), 'piece'],
  revision: LATEST_REVISION,
  create: (options, revision) => new DropGame(options, revision),
};
