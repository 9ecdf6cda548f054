import { clamp } from '../../../core/range.js';
import type { Texts } from '../../../ui/locale.js';
import { solve } from '../solver/solve.js';
import { css } from '../../../ui/kit.js';
import { cellAfter, DIRECTIONS, type Board, type Direction } from '../engine/board.js';
import { formatBoard } from '../engine/notation.js';
import type { SlideShell } from './definition.js';
import type { Help, Task } from './help.js';

export const texts = { bestFound: ['Possible in {count}', '{count} 步可完成'] } satisfies Texts;

const styles = css`
  .hinted::after {
    border-color: #e8890c;
    animation: beckon 0.6s 2;
  }
  @keyframes beckon {
    50% {
      scale: 0.9;
    }
  }
`;

/** Solve aims to take this long, within a pace that the eye can follow. */
const SOLVE_MS = 10_000;
const PACE = [16, 240] as const;

const sourceCell = (board: Board, direction: Direction): number =>
  cellAfter(board, board.tiles.indexOf(0), direction, -1);

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, ms);
    signal.addEventListener('abort', wake);
  });
}

/** Puts the solver to work on an element's board. Both load on first use. */
export class Assistant {
  readonly #shell: SlideShell;
  readonly #help: Help;
  /** The move to make from each board on the way home. Keeping to one plan is what rules out a loop. */
  #plan = new Map<string, Direction>();

  constructor(shell: SlideShell, help: Help) {
    this.#shell = shell;
    this.#help = help;
    shell.locale.add(texts);
    shell.host.addStyles(styles);
  }

  /** Resolves to the hinted tile, if there is one. A job that is cancelled just ends. */
  async run(task: Task): Promise<number | undefined> {
    const { signal } = task.controller;
    try {
      signal.throwIfAborted();
      if (task.job === 'hint') return await this.#hint(task);
      await (task.job === 'solve' ? this.#solve(task) : this.#findPar(task));
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    return undefined;
  }

  async #hint(task: Task): Promise<number> {
    const { session, announcer, locale } = this.#shell;
    const { board } = session.game;
    const key = formatBoard(board);
    if (!this.#plan.has(key)) this.#adopt(board, (await this.#search(task, board, 'quick')).directions);
    const direction = this.#plan.get(key)!;
    const tile = board.tiles[sourceCell(board, direction)];
    this.#help.hinted = tile;
    this.#markAssisted();
    announcer.say(`${locale.text('hint')}: ${locale.number(tile)} ${locale.text(direction)}`);
    return tile;
  }

  async #solve(task: Task): Promise<void> {
    const { session } = this.#shell;
    const { signal } = task.controller;
    const { directions } = await this.#search(task, session.game.board, 'best');
    this.#adopt(session.game.board, directions);
    this.#markAssisted();
    for (const direction of directions) {
      await sleep(clamp(SOLVE_MS / directions.length, ...PACE), signal);
      session.act((game) => {
        if (signal.aborted) return;
        game.slide(direction);
        this.#help.expectBoard();
      });
      if (signal.aborted) return;
    }
  }

  async #findPar(task: Task): Promise<void> {
    const { session, announcer, locale } = this.#shell;
    const { dealt, moves } = session.game;
    const { directions, optimal } = await this.#search(task, dealt, 'best');
    const count = Math.min(directions.length, moves);
    const key = optimal ? 'par' : 'bestFound';
    this.#help.par = [key, count];
    announcer.say(locale.text(key, { count }));
  }

  /** Saved at once, so that a reload cannot wash the mark out. */
  #markAssisted(): void {
    const { session } = this.#shell;
    if (session.game.assisted) return;
    session.act((game) => {
      game.markAssisted();
      session.dealer.autosave.save();
    });
  }

  async #search(
    task: Task,
    board: Board,
    effort: 'quick' | 'best',
  ): Promise<{ directions: Direction[]; optimal: boolean }> {
    const { signal } = task.controller;
    const { session, host } = this.#shell;
    const onProgress = (fraction: number): void => {
      task.progress = fraction;
      host.requestUpdate();
    };
    const { path, optimal } = await solve(formatBoard(board), { effort, signal, onProgress });
    // Options that the host has just set may deal a new game, which makes the answer stale.
    session.catchUp();
    signal.throwIfAborted();
    task.progress = undefined;
    return { directions: [...path].map((letter) => DIRECTIONS['UDLR'.indexOf(letter)]), optimal };
  }

  #adopt(start: Board, directions: Direction[]): void {
    const tiles = [...start.tiles];
    const board = { ...start, tiles };
    this.#plan = new Map();
    for (const direction of directions) {
      const from = sourceCell(board, direction);
      this.#plan.set(formatBoard(board), direction);
      tiles[tiles.indexOf(0)] = tiles[from];
      tiles[from] = 0;
    }
  }
}
