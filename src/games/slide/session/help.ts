import { Emitter } from '../../../core/emitter.js';
import { clamp } from '../../../core/range.js';
import type { Load } from '../../../session/lazy.js';
import { sleep } from '../../../session/sleep.js';
import type { Board, Direction } from '../engine/board.js';
import type { Solution } from '../solver/solve.js';
import type { Effort } from '../solver/strategy.js';
import { markAssisted } from './assist.js';
import type { SlideSession } from './definition.js';
import { directionsOf, Route, type Hint } from './route.js';

/** Solve aims to take this long, within a pace that the eye can follow. */
const SOLVE_MS = 10_000;
const PACE = [16, 240] as const;

type Job = 'hint' | 'solve';

interface Task {
  job: Job;
  controller: AbortController;
  /** From 0 to 1 while the search runs. */
  progress?: number;
  outcome?: Promise<number | null>;
}

export type HelpHappening = ({ type: 'hint' } & Hint) | { type: 'progress' };

/** Puts the lazy solver to work on the player's board, one job at a time, and drops it when the board changes. */
export class Help {
  readonly happenings = new Emitter<HelpHappening>();
  readonly #session: SlideSession;
  readonly #load: Load;
  #task?: Task;
  #route?: Route;
  #hinted?: number;
  /** The board and the count of moves that all of the above belongs to. */
  #expected?: { board: Board; moves: number };

  constructor(session: SlideSession, load: Load) {
    this.#session = session;
    this.#load = load;
    session.happenings.listen(() => this.#checkBoard());
    // Under other labels, the same board has another way home.
    session.dealing.listen(() => (this.#route = undefined));
  }

  get job(): Job | undefined {
    return this.#task?.job;
  }

  get progress(): number | undefined {
    return this.#task?.progress;
  }

  /** The tile that is marked as the one to move. */
  get hinted(): number | undefined {
    return this.#hinted;
  }

  /** Resolves to the hinted tile, if there is one. */
  start(job: Job): Promise<number | null> {
    const { isCovered, status, game } = this.#session.catchUp();
    if (this.#task?.job === job) return this.#task.outcome!;
    this.cancel();
    if (isCovered || status === 'paused' || game.isFinished) return Promise.resolve(null);
    this.#expectBoard();
    const task: Task = (this.#task = { job, controller: new AbortController(), progress: 0 });
    return (task.outcome = this.#run(task));
  }

  cancel(): void {
    this.#task?.controller.abort();
    this.#task = this.#hinted = undefined;
    this.happenings.emit({ type: 'progress' });
  }

  #expectBoard(): void {
    const { board, moves } = this.#session.game;
    this.#expected = { board, moves };
  }

  #checkBoard(): void {
    const { game, status } = this.#session;
    const isSame = game.board === this.#expected?.board && game.moves === this.#expected.moves;
    if (!isSame || status === 'paused' || status === 'over') this.cancel();
  }

  /** A job that is cancelled just ends. */
  async #run(task: Task): Promise<number | null> {
    try {
      if (task.job === 'hint') return await this.#hint(task);
      await this.#solve(task);
    } catch (error) {
      if (!task.controller.signal.aborted) throw error;
    } finally {
      if (this.#task === task) this.#task = undefined;
      this.happenings.emit({ type: 'progress' });
    }
    return null;
  }

  async #hint(task: Task): Promise<number> {
    const { board } = this.#session.game;
    if (!this.#route?.from(board))
      this.#route = new Route(board, (await this.#search(task, board, 'quick')).path);
    const hint = this.#route.from(board)!;
    this.#hinted = hint.tile;
    markAssisted(this.#session);
    this.happenings.emit({ type: 'hint', ...hint });
    return hint.tile;
  }

  async #solve(task: Task): Promise<void> {
    const { board } = this.#session.game;
    const { signal } = task.controller;
    const { path } = await this.#search(task, board, 'best');
    this.#route = new Route(board, path);
    markAssisted(this.#session);
    for (const direction of directionsOf(path)) {
      await sleep(clamp(SOLVE_MS / path.length, ...PACE), signal);
      this.#session.act(() => {
        if (!signal.aborted) this.#playForPlayer(direction);
      });
    }
  }

  #playForPlayer(direction: Direction): void {
    const session = this.#session;
    session.isPlayedByMachine = true;
    session.step((game) => {
      game.slide(direction);
      this.#expectBoard();
    });
    session.isPlayedByMachine = false;
  }

  async #search(task: Task, board: Board, effort: Effort): Promise<Solution> {
    const { controller } = task;
    const { signal } = controller;
    const onProgress = (fraction: number): void => {
      task.progress = fraction;
      this.happenings.emit({ type: 'progress' });
    };
    const solver = await this.#load(import('../solver/solve.js'));
    if (!solver) controller.abort();
    signal.throwIfAborted();
    const solution = await solver!.solveBoard(board, this.#session.game.labels, {
      effort,
      signal,
      onProgress,
    });
    // Options that the host has just set may deal a new game, which makes the answer stale.
    this.#session.catchUp();
    signal.throwIfAborted();
    task.progress = undefined;
    return solution;
  }
}
