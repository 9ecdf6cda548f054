import { clamp } from '../../../../core/range.js';
import { sleep } from '../../../../session/sleep.js';
import { progressBar } from '../../../../views/widgets.js';
import type { Board } from '../../engine/board.js';
import { solveBoard } from '../../solver/solve.js';
import type { Effort } from '../../solver/strategy.js';
import { nameTile } from '../../views/wording.js';
import type { Helper, SlideContext } from '../context.js';
import { directionsOf, Route } from './route.js';

/** Solve aims to take this long, within a pace that the eye can follow. */
const SOLVE_MS = 10_000;
const PACE = [16, 240] as const;

type Job = 'hint' | 'solve';

interface Task {
  job: Job;
  controller: AbortController;
  /** From 0 to 1 while the search runs. */
  progress?: number;
  /** The hinted tile. */
  result?: Promise<number | null>;
}

/** Puts the solver to work on the player's board, one job at a time, and drops the job when the board changes. */
export class Hints implements Helper {
  readonly views = {
    overlay: (): unknown => {
      const progress = this.#task?.progress;
      return progress !== undefined && progressBar(this.#context.words.text('thinking'), progress);
    },
  };
  /** For finding the par, which needs this chunk's solver too. */
  readonly solveBoard = solveBoard;
  readonly #context: SlideContext;
  #task?: Task;
  #route?: Route;
  #hinted?: number;
  /** The board and the count of moves that the task and the hint belong to. */
  #expected?: { board: Board; moves: number };

  constructor(context: SlideContext) {
    this.#context = context;
    context.session.screen.changes.listen((happenings) => {
      // Under other labels, the same board has another way home.
      if (happenings.some(({ type }) => type === 'dealt')) this.#route = undefined;
      const { board, moves } = context.session.game;
      if (!context.session.isPlayable || board !== this.#expected?.board || moves !== this.#expected.moves)
        this.stop();
    });
  }

  get isSolving(): boolean {
    return this.#task?.job === 'solve';
  }

  /** The tile that is marked as the one to move. */
  get hinted(): number | undefined {
    return this.#hinted;
  }

  hint(): Promise<number | null> {
    return this.#start('hint');
  }

  async solve(): Promise<void> {
    await this.#start('solve');
  }

  /** The next press makes the move, so that one button can take a player all the way. */
  more(): boolean {
    return this.#hinted !== undefined && this.#context.slide(this.#hinted);
  }

  stop(): void {
    this.#task?.controller.abort();
    this.#task = this.#hinted = undefined;
    this.#context.host.requestUpdate();
  }

  hostDisconnected(): void {
    this.stop();
  }

  #start(job: Job): Promise<number | null> {
    if (!this.#context.session.isPlayable) return Promise.resolve(null);
    // A `hint` listener may ask again before the task has its promise.
    if (this.#task?.job === job) return this.#task.result ?? Promise.resolve(this.#hinted!);
    this.stop();
    this.#expectBoard();
    const task: Task = (this.#task = { job, controller: new AbortController(), progress: 0 });
    return (task.result = this.#run(task));
  }

  #expectBoard(): void {
    const { board, moves } = this.#context.session.game;
    this.#expected = { board, moves };
  }

  /** A job that is stopped just ends. */
  async #run(task: Task): Promise<number | null> {
    try {
      if (task.job === 'hint') return await this.#hint(task);
      await this.#solve(task);
    } catch (error) {
      if (!task.controller.signal.aborted) throw error;
    } finally {
      if (this.#task === task) this.#task = undefined;
      this.#context.host.requestUpdate();
    }
    return null;
  }

  async #hint(task: Task): Promise<number> {
    const { session, announcer, words } = this.#context;
    const { board } = session.game;
    if (!this.#route?.from(board)) this.#route = new Route(board, await this.#search(task, 'quick'));
    const { tile, direction } = this.#route.from(board)!;
    this.#hinted = tile;
    this.#context.markAssisted();
    announcer.say(`${words.text('hint')}: ${nameTile(tile, session.game, words)} ${words.text(direction)}`);
    session.emit('hint', { tile });
    return tile;
  }

  async #solve(task: Task): Promise<void> {
    const { session } = this.#context;
    const { signal } = task.controller;
    const path = await this.#search(task, 'best');
    this.#route = new Route(session.game.board, path);
    this.#context.markAssisted();
    for (const direction of directionsOf(path)) {
      await sleep(clamp(SOLVE_MS / path.length, ...PACE), signal);
      session.act('machine', (game) => {
        if (signal.aborted) return;
        game.slide(direction);
        this.#expectBoard();
      });
    }
  }

  async #search(task: Task, effort: Effort): Promise<string> {
    const { session, host } = this.#context;
    const { signal } = task.controller;
    const onProgress = (fraction: number): void => {
      task.progress = fraction;
      host.requestUpdate();
    };
    const { board, labels } = session.game;
    const { path } = await solveBoard(board, labels, { effort, signal, onProgress });
    // The host may have just set options that deal another game.
    if (session.game.board !== board) task.controller.abort();
    signal.throwIfAborted();
    task.progress = undefined;
    return path;
  }
}
