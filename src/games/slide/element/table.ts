import type { ReactiveController } from 'lit';
import { tidy } from '../../../core/readers.js';
import { summaryOf } from '../../../ui/result.js';
import type { Happening } from '../../../ui/session.js';
import { slideFrom, type Direction, type Slide } from '../engine/board.js';
import type { SlideGame } from '../engine/game.js';
import { BoardView } from './board-view.js';
import type { SlideShell } from './definition.js';
import { Drag } from './drag.js';
import type { Move } from './events.js';
import { Help } from './help.js';
import { describeCell, pressKey } from './keys.js';
import { Picture } from './picture.js';
import { resultOf } from './result.js';

/** The puzzle as the player meets it: it turns input into moves, and moves into sight, sound and speech. */
export class Table implements ReactiveController {
  readonly shell: SlideShell;
  readonly picture: Picture;
  readonly help: Help;
  readonly drag: Drag;
  /** The cell that a screen reader is on. */
  cursor = 0;
  isExploring = false;
  isPeeking = false;
  #view?: BoardView;
  #marked: Element[] = [];
  #game?: SlideGame;

  constructor(shell: SlideShell) {
    const { host, session } = shell;
    this.shell = shell;
    this.picture = new Picture(host, (message) => session.fail('picture', message));
    this.help = new Help(shell);
    this.drag = new Drag(() => this.#view!, {
      board: () => session.game.board,
      slideAt: (cell) => this.#slideAt(cell),
      move: (cell) => {
        this.slide(session.game.board.tiles[cell]);
        // Drawn now, while the tiles still know how far they were dragged.
        this.hostUpdated();
      },
    });
    shell.keyboard.onPress = (code, event): boolean => pressKey(this, code, event);
    session.onChange = (happenings): void => this.#onChange(happenings);
    host.addController(this);
  }

  /** Takes an action on the player's game, unless a replay has its place. */
  play(action: (game: SlideGame) => boolean): boolean {
    const { session } = this.shell;
    return session.act((game) => !session.show && action(game));
  }

  slide(target: number | Direction): boolean {
    return this.play((game) => {
      const cell = game.board.tiles.indexOf(Number(tidy(String(target))));
      return (cell < 0 || this.#slideAt(cell) !== undefined) && game.slide(target);
    });
  }

  restart(): void {
    const { session } = this.shell;
    session.act((game) => {
      game.restart();
      session.setShow(undefined);
    });
  }

  explore(cell: number): void {
    this.cursor = cell;
    this.isExploring = true;
    this.shell.announcer.sayLatest(() => describeCell(this.shell, this.cursor));
    this.shell.host.requestUpdate();
  }

  label(tile: number): string {
    const { text, number } = this.shell.locale;
    return tile ? number(tile) : text('gap');
  }

  hostUpdated(): void {
    const { focus, session, values } = this.shell;
    const { board } = session.shown;
    const { image } = this.picture;
    const numbered =
      !image || (values.numbers === 'auto' ? (this.picture.lookAlikes(board) ?? true) : values.numbers);
    const view = (this.#view ??= new BoardView(focus.board));
    view.draw(board, { image, numbered, label: (tile) => this.label(tile) });
    this.#mark(view);
  }

  /** Marks the hinted tile, the explored cell and, before the first move, the cells that can be dragged. */
  #mark(view: BoardView): void {
    const { game, status } = this.shell.session;
    const { hinted } = this.help;
    for (const element of this.#marked.splice(0)) element.className = '';
    const mark = (element: Element, name: string): void => {
      element.classList.add(name);
      this.#marked.push(element);
    };
    if (status === 'ready')
      game.board.tiles.forEach((_, cell) => this.#slideAt(cell) && mark(view.cell(cell), 'free'));
    if (this.isExploring) mark(view.cell(this.cursor), 'explored');
    if (hinted) mark(view.cell(game.board.tiles.indexOf(hinted)), 'hinted');
  }

  #slideAt(cell: number): Slide | undefined {
    const { session, values } = this.shell;
    const slide = session.show || session.status === 'won' ? undefined : slideFrom(session.game.board, cell);
    return slide?.count === 1 || values.reach === 'line' ? slide : undefined;
  }

  #onChange(happenings: Happening[]): void {
    const { shell } = this;
    const { session, announcer, locale } = shell;
    const { shown, show } = session;
    const move = happenings.filter(([type]) => type === 'move').pop()?.[1] as Move | undefined;
    this.help.checkBoard();
    shell.host.requestUpdate();
    if (shown !== this.#game) this.cursor = 0;
    // A move that is still to be announced belongs to the board before.
    if (shown !== this.#game || shown.status === 'ready') announcer.stop();
    if (shown !== this.#game || happenings.length) {
      this.isExploring = this.isPeeking = false;
      this.drag.cancel();
    }
    this.#game = shown;
    if (!move) return;
    const isWon = shown.status === 'won';
    shell.sound([isWon ? 'win' : move.tile === move.to + 1 ? 'home' : 'move']);
    if (show) return;
    if (isWon) {
      shell.cheer();
      announcer.say(summaryOf(resultOf(shell)));
    } else {
      announcer.sayLatest(() => {
        const gap = describeCell(shell, session.shown.board.tiles.indexOf(0));
        return `${locale.number(move.tile)} ${locale.text(move.direction)}. ${gap}`;
      });
    }
  }
}
