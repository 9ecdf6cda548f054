import { html } from 'lit';
import type { Properties } from '../../../core/option-table.js';
import { showsBar } from '../../../core/space.js';
import { propertiesOf } from '../../../element/define.js';
import { GameElement, type GameView } from '../../../element/game-element.js';
import { KeyboardController } from '../../../input/keyboard.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import { textButton } from '../../../views/widgets.js';
import type { Direction } from '../engine/board.js';
import type { SlideGame } from '../engine/game.js';
import { Cursor } from '../input/cursor.js';
import { Drag } from '../input/drag.js';
import { SlideKeys } from '../input/keys.js';
import { SLIDE_FRAME, SLIDE_OPTIONS, type SlideTable } from '../options.js';
import { SLIDE_PUZZLE } from '../session/definition.js';
import { Help } from '../session/help.js';
import { Moves } from '../session/moves.js';
import { boardStyles } from '../views/board-styles.js';
import { BoardView } from '../views/board-view.js';
import { renderButtons, type ButtonCommands } from '../views/buttons.js';
import { renderHead, type SizePicker } from '../views/head.js';
import { layoutStyles } from '../views/layout-styles.js';
import { renderStage } from '../views/stage.js';
import { describePar, describeResult, nameTile } from '../views/wording.js';
import { Commentary } from './commentary.js';
import type { SlidePuzzleEvents } from './events.js';
import { PictureController } from './picture-controller.js';

/** The solver proves a solution shortest on boards up to this many cells. */
const MOST_CELLS_FOR_PAR = 16;

/**
 * The sliding puzzle, with numbers or a picture. Its controls are
 * `stats new size undo hint solve peek share settings sound`.
 *
 * @tag slide-puzzle
 *
 * @fires start - Comes before the first `move`.
 * @fires move - Once for each tile that moves, by any means. Fields: `tile`, `direction`, and `from` and `to` as indexes in `state.tiles`.
 * @fires win - After the `move` that solves the board. Fields: `moves`, `elapsed`, `assisted`, `replay`.
 *
 * @slot picture - An `<img>` to use as the picture. It is also what shows without JavaScript.
 *
 * @csspart tile - Each tile.
 * @csspart home - Each tile that stands in its own place.
 *
 * @cssprop --tileplay-tile - The colour of a numbered tile.
 * @cssprop --tileplay-tile-text - The colour of its number.
 */
export class SlidePuzzle extends GameElement<SlideGame, SlideTable, SlidePuzzleEvents> {
  /** @internal */
  static override properties = { ...propertiesOf(SLIDE_OPTIONS), isPeeking: { state: true } };
  /** @internal */
  static override styles = [GameElement.styles, layoutStyles, boardStyles];

  declare private isPeeking?: boolean;

  readonly #moves = new Moves(this.session);
  readonly #help = new Help(this.session, this.load);
  readonly #picture = new PictureController(this, () => this.session.values, this.report);
  readonly #commentary = new Commentary(this.screen, this.#help, this.feedback);
  readonly #cursor = new Cursor(this);
  readonly #keys = new SlideKeys(this.#cursor, {
    board: () => this.screen.game.board,
    arrows: () => this.session.values.arrows,
    slide: (target) => this.slide(target),
    sayCell: (cell) => this.#commentary.sayCell(cell),
    sayRow: (cell) => this.#commentary.sayRow(cell),
  });
  readonly #drag = new Drag({
    board: () => this.session.game.board,
    tile: (number) => this.#view!.tile(number),
    slideAt: (cell) => this.#moves.slideAt(cell),
    move: (cell) => {
      this.slide(this.session.game.board.tiles[cell]);
      // Drawn now, while the tiles still know how far they were dragged.
      this.updateNow();
    },
  });
  readonly #commands: ButtonCommands = {
    newGame: () => this.askForNewGame(),
    restart: () => this.restart(),
    undo: () => this.undo(),
    redo: () => this.redo(),
    // A second press makes the move, so that one button can take a player all the way.
    hint: () => (this.#help.hinted ? this.slide(this.#help.hinted) : this.hint()),
    solve: () => this.solve(),
    stop: () => this.#help.cancel(),
    peek: () => (this.isPeeking = !this.isPeeking),
  };
  #view?: BoardView;
  #shown?: SlideGame;

  constructor() {
    super(SLIDE_PUZZLE);
    new KeyboardController(this, this.#keys);
    this.addController({ hostDisconnected: () => this.#help.cancel() });
    this.#help.happenings.listen(() => this.requestUpdate());
  }

  /** Slides the tile with that number, if `reach` allows, or one tile in that direction. Returns whether anything moved. */
  slide(target: number | Direction): boolean {
    return this.#moves.slide(target);
  }

  /** Goes back to this game's first board, with moves and clock at zero. */
  restart(): void {
    this.session.act((game) => {
      game.restart();
      this.watcher.close();
    });
  }

  /** Takes back the last slide, a whole line at once. Refused after a win. Returns whether anything moved. */
  undo(): boolean {
    return this.#moves.undo();
  }

  /** Repeats the last slide that was taken back. Returns whether anything moved. */
  redo(): boolean {
    return this.#moves.redo();
  }

  /** Marks the tile to move next and resolves to its number, or to null if there is none or the board changed meanwhile. */
  hint(): Promise<number | null> {
    return this.#help.start('hint');
  }

  /** Plays a solution on the board, and resolves when it ends or is interrupted. */
  async solve(): Promise<void> {
    await this.#help.start('solve');
  }

  /** @internal */
  protected override screenChanged(happenings: Happenings<SlideGame>): void {
    super.screenChanged(happenings);
    const { game, standIn } = this.screen;
    const isOtherGame = game !== this.#shown;
    this.#shown = game;
    if (standIn) this.#help.cancel();
    if (!isOtherGame && !lastOf(happenings, 'move') && !lastOf(happenings, 'status-change')) return;
    this.#cursor.rest(isOtherGame ? 0 : undefined);
    this.#drag.cancel();
    this.isPeeking = false;
  }

  /** @internal */
  protected renderGame(): GameView {
    const { words } = this.feedback;
    const { game, standIn } = this.screen;
    const { board, status } = game;
    const { columns, rows } = board;
    const { image, alt } = this.#picture;
    const controls = { ...this.session.controls, peek: Boolean(image) && this.session.controls.peek };
    const isPeeking = Boolean(image && this.isPeeking);
    const hasHead = showsBar('head', SLIDE_FRAME.controls, controls);
    const { job, progress } = this.#help;
    return {
      controls,
      ratio: rows / columns,
      variables: { columns, rows },
      classes: [
        // A replay takes no swipes, so the page can be scrolled past it.
        standIn && status === 'playing' ? 'ready' : status,
        image && 'pictured',
        isPeeking && 'peeking',
        hasHead && 'headed',
        hasHead && columns <= rows && 'upright',
      ],
      content: [
        renderHead({
          words,
          stats: this.session.controls.stats ? game : undefined,
          picker: this.session.controls.size && !standIn ? this.#sizePicker() : undefined,
        }),
        renderStage({ words, board, alt, progress, cursor: this.#cursor.cell, pointer: this.#drag }),
        game.isFinished && !standIn && !isPeeking
          ? this.renderResult(describeResult(game.state, words), this.#commands.newGame, this.#renderPar())
          : undefined,
      ],
      buttons: renderButtons(
        {
          words,
          controls,
          status,
          isPeeking,
          canUndo: game.canUndo,
          canRedo: game.canRedo,
          isSolving: job === 'solve',
        },
        this.#commands,
      ),
    };
  }

  /** @internal */
  protected override updated(): void {
    const { board } = this.screen.game;
    const { numbers } = this.session.values;
    const { image } = this.#picture;
    const { hinted } = this.#help;
    const numbered = !image || (numbers === 'auto' ? (this.#picture.lookAlikes(board) ?? true) : numbers);
    // Before the first move only these cells take a swipe.
    const free =
      this.session.status === 'ready'
        ? [...board.tiles.keys()].filter((cell) => this.#moves.slideAt(cell))
        : [];
    this.#view ??= new BoardView(this.boardElement!);
    this.#view.draw(board, { image, numbered, label: (tile) => nameTile(tile, this.feedback.words) });
    this.#view.mark({
      free,
      explored: [this.#cursor.explored],
      hinted: [hinted && board.tiles.indexOf(hinted)],
    });
  }

  #sizePicker(): SizePicker {
    const { focusing, session } = this;
    return {
      size: session.game.options.size,
      pick: (size) => {
        session.choose({ size });
        this.askForNewGame();
        if (focusing.byPointer) focusing.toBoard();
      },
      // A list that was opened by pointer and dismissed keeps the focus, and an arrow would deal the game away.
      onKeyDown: (event) => {
        if (!focusing.byPointer || !event.key.startsWith('Arrow')) return;
        event.preventDefault();
        focusing.toBoard();
        this.#keys.press(event.key, event);
      },
    };
  }

  #renderPar(): unknown {
    const { words } = this.feedback;
    const { options, board } = this.session.game;
    const par = this.#help.par ?? (options.scramble && { count: options.scramble, isProven: true });
    if (par) return html`<p>${describePar(par, words)}</p>`;
    const isOffered = this.session.controls.hint && board.tiles.length <= MOST_CELLS_FOR_PAR;
    return isOffered ? textButton(words.text('findPar'), () => this.#help.start('par')) : undefined;
  }
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It types the table's properties.
export interface SlidePuzzle extends Properties<SlideTable> {}

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
