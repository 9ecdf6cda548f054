import type { PropertyValues } from 'lit';
import { when } from 'lit/directives/when.js';
import type { ShownControls } from '../../../core/controls.js';
import type { Properties } from '../../../core/option-table.js';
import { showsBar } from '../../../core/space.js';
import { propertiesOf } from '../../../element/define.js';
import { GameElement, type GameView } from '../../../element/game-element.js';
import type { LazyFeature } from '../../../features/feature-set.js';
import { renderStopwatch } from '../../../features/stopwatch.js';
import { lastOf, type Actor, type Happenings } from '../../../session/happenings.js';
import type { Records } from '../../../session/record-book.js';
import { allowanceStyles } from '../../../views/live-figure.js';
import type { Result } from '../../../views/result.js';
import type { Direction } from '../engine/board.js';
import type { ReadonlySlideGame, SlideGame } from '../engine/game.js';
import { COACH } from '../features/coach/index.js';
import type { Helper, SlideContext } from '../features/context.js';
import { COVER } from '../features/cover/cover.js';
import { isUnderCover } from '../features/cover/under-cover.js';
import { TILE_EFFECTS } from '../features/effects/index.js';
import { HINTS, PAR } from '../features/hints/index.js';
import { HOVER } from '../features/hover/index.js';
import { Attempts, type Averages } from '../features/speed/attempts.js';
import { SPEED } from '../features/speed/index.js';
import type { SpeedContext } from '../features/speed/views.js';
import type { Shortcut } from '../input/keys.js';
import { SLIDE_FRAME, SLIDE_OPTIONS, type SlideTable } from '../options.js';
import { markAssisted } from '../session/assist.js';
import { SLIDE_PUZZLE } from '../session/definition.js';
import { watchForFixedDeal } from '../session/fixed-deal.js';
import { levelOf } from '../session/levels.js';
import { Moves } from '../session/moves.js';
import { restartDeals, watchForSeenDeals } from '../session/seen.js';
import { boardStyles } from '../views/board-styles.js';
import { renderButtons, type ButtonCommands } from '../views/buttons.js';
import { renderHead } from '../views/head.js';
import { layoutStyles } from '../views/layout-styles.js';
import { resultStyles } from '../views/result-styles.js';
import { renderStage } from '../views/stage.js';
import { nameKind } from '../views/wording.js';
import { SLIDE_TEXTS, type SlideKey } from '../views/words.js';
import { BoardController } from './board-controller.js';
import { Commentary } from './commentary.js';
import { commandsWithKeys, usefulControls } from './controls.js';
import type { SlidePuzzleEvents, SlidePuzzleState } from './events.js';
import { InputController } from './input-controller.js';
import { OutcomeController } from './outcome-controller.js';
import { PictureController } from './picture-controller.js';
import { SettingsPanel } from './settings-panel.js';
import { sizePicker } from './size-picker.js';
import { renderUnusedStartSlot, warnOfOptions } from './warnings.js';

/**
 * The sliding puzzle, with numbers, labels or a picture. Its controls are
 * `stats par new size undo hint solve peek pause share records fullscreen settings sound`.
 *
 * @tag slide-puzzle
 *
 * @fires start - The game began: just before the first `move`, or when the `cover` was lifted.
 * @fires move - Once for each tile that moves, by any means. Fields: `tile`, `direction`, and `from` and `to` as indexes in `state.tiles`.
 * @fires win - After the `move` that solves the board. Fields: `moves`, `elapsed`, `assisted`, `replay`.
 * @fires game-over - The limit ran out. Fields as for `win`, and `reason`: `seconds` or `moves`.
 * @fires hint - A hint was given. Fields: `tile` and, from the coach, `text`.
 *
 * @slot picture - An `<img>` to use as the picture. It is also what shows without JavaScript. Several are levels, each with its own `data-size`, `data-scramble` and `data-limit`. In a daily game, `data-date` gives a picture its day.
 * @slot start - Your logo, question or terms, shown on the cover above its button. It needs `cover`.
 * @slot game-over - Shown on the panel when the limit has run out.
 *
 * @csspart tile - Each tile.
 * @csspart home - Each tile that stands in its own place, unless `scheme` is `none`.
 *
 * @cssprop --tileplay-tile - The colour of a numbered tile.
 * @cssprop --tileplay-tile-text - The colour of its number.
 *
 * @cssstate paused - The game is paused.
 * @cssstate over - The limit ran out.
 */
export class SlidePuzzle extends GameElement<SlideGame, SlideTable, SlidePuzzleEvents, SlideKey> {
  /** @internal */
  static override properties = { ...propertiesOf(SLIDE_OPTIONS), isPeeking: { state: true } };
  /** @internal */
  static override styles = [GameElement.styles, layoutStyles, allowanceStyles, boardStyles, resultStyles];

  declare private isPeeking?: boolean;

  readonly #context: SlideContext = {
    ...this.context,
    canSlide: (cell) => !this.isPeeking && this.#moves.slideAt(cell) !== undefined,
    slide: (target) => !this.isPeeking && this.#moves.slide('player', target),
    markAssisted: () => markAssisted(this.session),
    pressHint: () => this.#pressHint(),
    watch: (replay) => this.watch(replay),
  };
  readonly #hints = this.features.add(HINTS, this.#context);
  /** By the value of the option `hints`. */
  readonly #helpers: Record<string, LazyFeature<SlideContext, Helper>> = {
    short: this.#hints,
    teach: this.features.add(COACH, this.#context),
  };
  readonly #par = this.features.add(PAR, { ...this.#context, hints: this.#hints });
  readonly #effects = this.features.add(TILE_EFFECTS, this.#context);
  readonly #speed: LazyFeature<SpeedContext>;
  readonly #cover: { readonly current?: { play(): void } };
  readonly #attempts = new Attempts(this.session);
  readonly #moves = new Moves(this.session);
  readonly #isDealFixed = watchForFixedDeal(this.session);
  readonly #picture = new PictureController(this.#context, () => this.session.optionsChanged());
  readonly #board = new BoardController(this.session, this.#picture, this.context.words);
  readonly #outcome = new OutcomeController(this.#context, this.features);
  readonly #commentary = new Commentary(this.#context, () => this.results.summarize(this.#describeResult()));
  readonly #input = new InputController(this.#context, this.#commentary, {
    tile: (number) => this.#board.tile(number),
    slideAt: (cell) => (this.isPeeking ? undefined : this.#moves.slideAt(cell)),
    slide: (target) => this.#inView(() => this.#moves.slide('player', target)),
    commands: () => commandsWithKeys(this.#controls),
    run: (shortcut) => this.#runShortcut(shortcut),
    reveal: () => this.#reveal(),
    refuse: (cell) => void this.request(this.#effects).then((effects) => effects?.refuse(cell)),
    drawNow: () => this.updateNow(),
  });
  readonly #commands: ButtonCommands = {
    new: () => this.requests.newGame(),
    restart: () => this.#pressRestart(),
    undo: () => this.#inView(() => this.#moves.undo('player')),
    redo: () => this.#inView(() => this.#moves.redo('player')),
    hint: () => this.#pressHint(),
    solve: () => this.requests.useDay('solve', () => void this.solve()),
    stop: () => this.#hints.current?.stop(),
    peek: () => this.peek(!this.isPeeking),
    pause: () => this.session.pause('player'),
    resume: () => this.session.resume('player'),
    showResult: () => this.#reveal(),
  };
  #settings?: SettingsPanel;
  #shown?: ReadonlySlideGame;

  constructor() {
    super(SLIDE_PUZZLE, SLIDE_TEXTS);
    const context = this.#context;
    this.features.add(HOVER, context);
    this.#cover = this.features.add(COVER, { ...context, picture: this.#picture });
    this.#speed = this.features.add(SPEED, {
      ...context,
      attempts: this.#attempts,
      renderStopwatch: () => this.#renderStopwatch(),
    });
    watchForSeenDeals(this.session);
    warnOfOptions(context);
  }

  /** A snapshot of the player's game, as plain JSON data. `date` is the day of a daily game and `picture` an index into `pictures`; each may be null. `sound` is whether sound is on. */
  override get state(): SlidePuzzleState {
    return super.state as SlidePuzzleState;
  }

  /** By kind of game, the `best` results and the `averages` `{ ao5, ao12 }` in milliseconds. Also the counts of games `played` and `won`, the daily `streak` and `longestStreak`, and `days`: for each daily game that was touched, by date, `won`, `lost` or `begun`. */
  override get records(): Records & { averages: Record<string, Averages> } {
    return { ...super.records, averages: this.#attempts.averages };
  }

  /** Deals again. Where the host fixed the deal, that is the same game. After a win among `pictures`, it goes on to the next. */
  override newGame(): void {
    super.newGame();
  }

  /** Lifts the `cover` as Play does, but does not wait for the picture: the clock starts, and the board takes the keyboard focus. Without a cover it does nothing. */
  start(): void {
    if (!this.session.game.options.cover || this.session.status !== 'ready') return;
    this.focus();
    this.session.start('host');
  }

  /** Slides the tile with that number, if `reach` allows, or one tile in that direction. Returns whether anything moved. */
  slide(target: number | Direction): boolean {
    return this.#moves.slide('host', target);
  }

  /** Goes back to this game's first board, with moves and clock at zero. */
  restart(): void {
    this.#restart('host');
  }

  /** Stops the clock and hides the board. */
  pause(): void {
    this.session.pause('host');
  }

  /** Goes on with a paused game. */
  resume(): void {
    this.session.resume('host');
  }

  /** Shows the whole picture until the next move, or hides it. It does nothing without a picture, while paused, or under the cover. */
  peek(on = true): void {
    const isHidden = this.session.status === 'paused' || isUnderCover(this.session);
    this.isPeeking = on && Boolean(this.#picture.loaded) && !isHidden;
  }

  /** Takes back the last slide, a whole line at once. Refused after a win, and under a move limit. Returns whether anything moved. */
  undo(): boolean {
    return this.#moves.undo('host');
  }

  /** Repeats the last slide that was taken back. Returns whether anything moved. */
  redo(): boolean {
    return this.#moves.redo('host');
  }

  /** Marks the tile to move next and resolves to its number, or to null if there is none or the board changed meanwhile. Under `hints="teach"` the first call gives the coach's aim, and the next its move. */
  async hint(): Promise<number | null> {
    const feature = this.#turnTo(this.#helpers[this.session.values.hints]);
    const helper = feature && (feature.current ?? (await this.request(feature)));
    return helper?.hint() ?? null;
  }

  /** Plays a solution on the board, and resolves when it ends or is interrupted. */
  async solve(): Promise<void> {
    const feature = this.#turnTo(this.#hints);
    const hints = feature && (feature.current ?? (await this.request(feature)));
    await hints?.solve();
  }

  /** @internal */
  protected override hostOptions(): object {
    return this.#picture.withSlotted(this);
  }

  /** @internal */
  protected override screenChanged(happenings: Happenings<SlideGame>): void {
    super.screenChanged(happenings);
    const { game } = this.session.screen;
    const isOtherGame = game !== this.#shown;
    this.#shown = game;
    if (!isOtherGame && !lastOf(happenings, 'move') && !lastOf(happenings, 'status-change')) return;
    this.#input.reset(isOtherGame);
    this.isPeeking = false;
  }

  /** @internal */
  protected renderGame(): GameView {
    const { words } = this.context;
    const { values, place, day } = this.session;
    const { game, standIn } = this.session.screen;
    const { loaded, alt } = this.#picture;
    const status = standIn ? game.status : this.session.status;
    const controls = this.#controls;
    const isPeeking = Boolean(loaded && this.isPeeking);
    const { panel } = this.#outcome;
    const showsResult = panel && panel !== 'away' && !isPeeking;
    // An earlier day's game has to say so, unless the host speaks for the puzzle.
    const isDated = day?.isOutdated && values.result === 'panel';
    const hasHead = isDated || showsBar('head', SLIDE_FRAME.controls, controls);
    const shape = this.#board.shapeOf(game);
    const ratio = values.pictures ? SLIDE_FRAME.ratio(values) : 1 / shape;
    const { columns, rows } = game.board;
    return {
      controls,
      ratio,
      variables: { columns, rows, aspect: shape, backing: loaded?.backing ?? 'none' },
      classes: [
        status,
        panel,
        loaded && 'pictured',
        game.labels && 'labelled',
        ['rows', 'fringe'].includes(values.scheme) && 'schemed',
        isPeeking && 'peeking',
        showsResult && 'with-result',
        hasHead && 'headed',
        (hasHead || showsResult || this.features.takeRoom) && shape <= 1 && 'upright',
      ],
      content: [
        // The board comes first, so that a pop-up gives it the focus.
        renderStage({
          words,
          game,
          alt,
          cursor: this.#input.cursor.cell,
          overlay: this.features.render('overlay'),
          cover: this.features.render('panel'),
          resume: status === 'paused' ? this.#commands.resume : undefined,
          pointer: this.#input,
        }),
        renderHead({
          words,
          stats: controls.stats ? game : undefined,
          showsClock: values.clock,
          added: this.features.render('figures'),
          day: when(hasHead && !standIn, () => this.results.renderDay()),
          level: hasHead ? levelOf(values, place) : undefined,
          caption: alt,
          picker: when(controls.size && !standIn, () =>
            sizePicker(this.session, this.requests, this.focusing, this.#input.keys),
          ),
        }),
        this.features.render('aside'),
        when(!this.session.game.options.cover, () => renderUnusedStartSlot(this.context.report)),
        when(showsResult, () =>
          this.results.render(this.#describeResult(loaded ? alt : ''), {
            playAgain: () => this.requests.newGame({ isSure: true }),
            buttons: this.features.render('resultButtons'),
            tools: when(status === 'won', () => this.#renderStopwatch()),
            close: () => this.#outcome.setAway(true),
          }),
        ),
      ],
      buttons: renderButtons(
        {
          words,
          controls,
          status,
          game,
          picture: loaded?.url,
          isPeeking,
          isUnderCover: isUnderCover(this.session),
          isSolving: Boolean(this.#hints.current?.isSolving),
          isResultAway: panel === 'away',
        },
        this.#commands,
      ),
    };
  }

  /** @internal */
  protected override renderSettingsFields(): unknown[] {
    this.#settings ??= new SettingsPanel(this.#context, {
      choose: this.requests.choose,
      commands: () => commandsWithKeys(this.#controls),
      hasPicture: () => Boolean(this.#picture.loaded),
    });
    return this.#settings.render();
  }

  /** @internal */
  protected nameKind(kind: string): string {
    return nameKind(kind, this.context.words);
  }

  /** @internal */
  protected override prepareRecords(): unknown {
    return this.#attempts.latest.length && this.#speed.load();
  }

  /** @internal The board is drawn before the features hear of the update, so that they can add to it. */
  protected override update(changes: PropertyValues): void {
    super.update(changes);
    const { game } = this.session.screen;
    const { tiles } = game.board;
    const hinted = this.#hints.current?.hinted;
    this.#board.draw(this.renderRoot.querySelector('.board')!, game, {
      free: [this.#input.freeCell],
      explored: [this.#input.cursor.explored],
      hinted: [hinted && tiles.indexOf(hinted)],
    });
  }

  get #controls(): ShownControls {
    return usefulControls(this.session, {
      hasPicture: Boolean(this.#picture.loaded),
      isDealFixed: this.#isDealFixed(),
    });
  }

  #describeResult(caption = ''): Result {
    return { ...this.#outcome.describe(caption), ...this.#par.current?.comparison };
  }

  #renderStopwatch(): unknown {
    return renderStopwatch(this.session, this.context.words.text('speedDetails'), this.#speed);
  }

  /** A key is easily pressed by mistake, so it asks first where the result can't be had again. */
  #runShortcut(shortcut: Shortcut): void {
    const { requests } = this;
    const { isWorthKeeping } = this.#outcome;
    if (isWorthKeeping && shortcut === 'new')
      requests.leaveResult('newGame', () => requests.newGame({ isSure: true }));
    else if (isWorthKeeping && shortcut === 'restart')
      requests.leaveResult('restart', () => this.#pressRestart(true));
    else this.#commands[shortcut]();
  }

  #pressRestart(isSure = false): void {
    const { session, requests } = this;
    if (restartDeals(session)) requests.newGame({ isSure, level: session.place.level });
    else requests.giveUp('restart', () => this.#restart('player'), isSure);
  }

  #restart(by: Actor): void {
    this.session.restart(by, (game) => game.restart());
  }

  /** Stops every helper but one. Returns that one, unless the game can take no help now. */
  #turnTo<H extends Helper>(helper: LazyFeature<SlideContext, H>): LazyFeature<SlideContext, H> | undefined {
    this.peek(false);
    for (const other of Object.values(this.#helpers)) if (other !== helper) other.current?.stop();
    return this.session.isPlayable ? helper : undefined;
  }

  #pressHint(): void {
    if (this.isPeeking || !this.#helpers[this.session.values.hints].current?.more()) void this.hint();
  }

  /** A move that the player could not see is not made. It only brings the tiles back. */
  #inView(move: () => unknown): void {
    if (this.isPeeking) this.peek(false);
    else move();
  }

  /** Takes away what hides the tiles or the result, and returns whether there was any such. */
  #reveal(): boolean {
    if (this.isPeeking) this.peek(false);
    else if (isUnderCover(this.session)) this.#cover.current?.play();
    else if (this.#outcome.panel === 'away') this.#outcome.setAway(false);
    else if (this.session.status === 'paused' && !this.session.screen.standIn) this.session.resume('player');
    else return false;
    return true;
  }
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It types the table's properties.
export interface SlidePuzzle extends Properties<SlideTable> {}

declare global {
  interface HTMLElementTagNameMap {
    'slide-puzzle': SlidePuzzle;
  }
}
