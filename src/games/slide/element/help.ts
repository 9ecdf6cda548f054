import type { Board } from '../engine/board.js';
import type { Assistant } from './assistant.js';
import type { SlideShell } from './definition.js';

type Job = 'hint' | 'solve' | 'par';

/** A job of the solver's that is under way. @unexposed */
export interface Task {
  job: Job;
  controller: AbortController;
  /** From 0 to 1 while the search runs. */
  progress?: number;
  outcome?: Promise<number | null>;
}

/** Runs the lazily loaded assistant, one job at a time, and drops its work when the board changes. */
export class Help {
  task?: Task;
  /** The tile that is marked as the one to move. */
  hinted?: number;
  /** The fewest moves found for this deal, and the key of the text that tells them. */
  par?: [key: string, count: number];
  readonly #shell: SlideShell;
  #assistant?: Assistant;
  #board?: Board;
  #moves = 0;

  constructor(shell: SlideShell) {
    this.#shell = shell;
    shell.host.addController(this);
  }

  /** Resolves to the hinted tile, if there is one. */
  start(job: Job): Promise<number | null> {
    const { session } = this.#shell;
    if (this.task?.job === job) return this.task.outcome!;
    this.cancel();
    if (session.show || (session.status === 'won') !== (job === 'par')) return Promise.resolve(null);
    this.expectBoard();
    this.task = { job, controller: new AbortController(), progress: 0 };
    return (this.task.outcome = this.#run(this.task));
  }

  cancel(): void {
    this.task?.controller.abort();
    this.task = this.hinted = undefined;
    this.#shell.host.requestUpdate();
  }

  /** Takes the board as it is now for the one that the job belongs to. */
  expectBoard(): void {
    const { board, moves } = this.#shell.session.game;
    this.#board = board;
    this.#moves = moves;
  }

  checkBoard(): void {
    const { board, moves } = this.#shell.session.shown;
    if (board !== this.#board) this.par = undefined;
    if (board !== this.#board || moves !== this.#moves) this.cancel();
  }

  hostDisconnected(): void {
    this.cancel();
  }

  async #run(task: Task): Promise<number | null> {
    const { session, host } = this.#shell;
    const part = await session.load(import('./assistant.js'));
    const tile = await (part && (this.#assistant ??= new part.Assistant(this.#shell, this)).run(task));
    if (this.task === task) this.task = undefined;
    host.requestUpdate();
    return tile ?? null;
  }
}
