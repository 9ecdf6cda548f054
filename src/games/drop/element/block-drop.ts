import { Emitter } from '../../../core/emitter.js';
import type { Properties } from '../../../core/option-table.js';
import { propertiesOf } from '../../../element/define.js';
import { GameElement, type GameView } from '../../../element/game-element.js';
import { hasKeyboard } from '../../../input/devices.js';
import { nameKey } from '../../../input/key-names.js';
import { KeyboardController } from '../../../input/keyboard.js';
import type { Happenings } from '../../../session/happenings.js';
import type { DropGame, DropState } from '../engine/game.js';
import type { Action } from '../engine/rules.js';
import { ARTWORK } from '../features/artwork/artwork.js';
import { AUTOPLAY } from '../features/autoplay/index.js';
import { BestScore } from '../features/best/best-score.js';
import type { DropContext } from '../features/context.js';
import { EFFECTS } from '../features/effects/index.js';
import { GAMEPAD } from '../features/gamepad/index.js';
import { FRIEND, MATCH, REMOTE } from '../features/match/index.js';
import { readSide } from '../features/match/remote/read-side.js';
import { PAD } from '../features/pad/index.js';
import { RACE } from '../features/race/race.js';
import { TECHNIQUE, TECHNIQUE_FIGURES } from '../features/technique/index.js';
import { Commands, isRunByHost } from '../input/commands.js';
import { EchoGuard } from '../input/echo-guard.js';
import { Gestures } from '../input/gestures.js';
import { keysFor } from '../input/keys.js';
import { DROP_FRAME, DROP_OPTIONS, type DropTable } from '../options.js';
import { BLOCK_DROP, comingAtStart, hasStarted, hidesPieces } from '../session/definition.js';
import { Handling } from '../session/handling.js';
import { renderButtons } from '../views/buttons.js';
import { renderCount, renderPausePanel, renderStartPanel } from '../views/panels.js';
import { describeResult } from '../views/result.js';
import { renderStage } from '../views/stage.js';
import { dropStyles } from '../views/styles.js';
import { onlyMovesPiece, sideOf, WellController, type DrawnWell } from '../views/well-controller.js';
import { lipOf } from '../views/well-view.js';
import { nameKind, nameLock } from '../views/wording.js';
import { DROP_TEXTS, type DropKey } from '../views/words.js';
import { keyBindings } from './bindings.js';
import { Commentary } from './commentary.js';
import type { BlockDropEvents } from './events.js';
import { Flow } from './flow.js';
import { RotationController } from './rotation-controller.js';
import { SettingsPanel } from './settings-panel.js';
import { warnOfOptions } from './warnings.js';

/**
 * The falling-block game. Its controls are `stats next hold new pause pad share records fullscreen settings sound`;
 * `pad` is the on-screen buttons, which show on touch screens.
 *
 * @tag block-drop
 *
 * @fires start - A game began.
 * @fires move - A player's action took effect; never for gravity. Field: `action`.
 * @fires piece-locked - A piece came to rest. Fields: `kind`, `cells`.
 * @fires lines-cleared - Follows `piece-locked` if rows went. Fields: `count`, `clearedRows` (their y before the clear), `points` (with bonuses, without drop points), `score`, `level`, `lines`; under `modern` also `spin` (null, `mini` or `full`), `combo` (0 at first), `backToBack`, `allClear`, `attack` (rows of garbage sent, after cancelling).
 * @fires level-up - Follows those if the level rose. Field: `level`.
 * @fires win - The goal was reached, or the opponent's well is full. With a friend, the first player won. Fields: `score`, `lines`, `elapsed`, `replay`, and `reason` if a limit ended a match with a friend.
 * @fires game-over - The well is full, or the limit ran out. Fields as for `win`, and after a limit `reason`: `seconds` or `pieces`. With a friend, the second player won, or it is a draw. After `end()`, either event has the `reason` `host`.
 *
 * @slot start - Your logo or terms, shown on the start panel above its button.
 * @slot game-over - Shown on the panel after a lost game.
 *
 * @csspart block - Each block: locked, falling or previewed.
 * @csspart ghost - Each block of the outline that shows where the piece would land. It has the part `block` too.
 * @csspart pad - Each of the two groups of on-screen buttons.
 *
 * @cssprop --tileplay-block-1 - The colour of the blocks with a dot.
 * @cssprop --tileplay-block-2 - The colour of the blocks with a band.
 * @cssprop --tileplay-block-3 - The colour of the blocks with a triangle.
 * @cssprop --tileplay-block-4 - The colour of the blocks with a ring.
 * @cssprop --tileplay-block-5 - The colour of the blocks with a diagonal.
 * @cssprop --tileplay-block-6 - The colour of the blocks with checks.
 * @cssprop --tileplay-block-7 - The colour of the blocks with stripes.
 * @cssprop --tileplay-garbage - The colour of garbage rows.
 *
 * @cssstate paused - The game is paused.
 * @cssstate over - The game is lost.
 */
export class BlockDrop extends GameElement<DropGame, DropTable, BlockDropEvents, DropKey> {
  /** @internal */
  static override properties = propertiesOf(DROP_OPTIONS);
  /** @internal */
  static override styles = [GameElement.styles, dropStyles];

  readonly #handling = new Handling(this.session);
  readonly #flow = new Flow(this.context, this.viewer, this.requests, this.features);
  readonly #bestScore = new BestScore(this.session);
  readonly #commentary = new Commentary(this.context, this.#flow.countdown, this.#bestScore, () =>
    this.results.summarize(describeResult(this.session.game, this.context.words)),
  );
  readonly #guard = new EchoGuard(() => this.session.status);
  readonly #gestures = new Gestures(this.session, this.#handling, () => this.#guard.isEcho);
  readonly #wellContext = { ...this.context, drawnWells: new Emitter<DrawnWell>() };
  readonly #well = new WellController(this.#wellContext, '.board', () =>
    sideOf(this.session.screen.game, this.session),
  );
  readonly #context: DropContext = {
    ...this.#wellContext,
    dialogs: this.dialogs,
    commands: new Commands(this.session, this.#handling, this.#flow, () =>
      (this.#context.friend() ?? this.#commentary).sayHeights(),
    ),
    handling: this.#handling,
    countdown: this.#flow.countdown,
    bindings: () => this.#gamepad.current?.bindings ?? keyBindings(this.context),
    nameKey: (code) => nameKey(code, this.context.words),
    hasKeyboard,
    gamepads: () => this.#gamepad.current,
    friend: () => (this.session.game.options.opponent === 'friend' ? this.#friend.current : undefined),
    raceStanding: () => this.#race.current?.standing,
    bestScore: this.#bestScore,
    addWell: (selector, side) => new WellController(this.#wellContext, selector, side),
    remoteSides: new WeakMap(),
  };
  readonly #gamepad = this.features.add(GAMEPAD, this.#context);
  readonly #race = this.features.add(RACE, this.#context);
  readonly #friend = this.features.add(FRIEND, this.#context);
  readonly #remote = this.features.add(REMOTE, this.#context);
  #settings?: SettingsPanel;

  constructor() {
    super(BLOCK_DROP, DROP_TEXTS);
    for (const plan of [MATCH, PAD, AUTOPLAY, ARTWORK, EFFECTS]) this.features.add(plan, this.#context);
    this.features.add(TECHNIQUE, {
      ...this.#context,
      details: this.features.add(TECHNIQUE_FIGURES, this.#context),
    });
    warnOfOptions(this.#context);
    const { commands, friend } = this.#context;
    new KeyboardController(
      this,
      keysFor(commands, (code) => friend()?.meaningOf(code) ?? { command: commands.commandOf('keys', code) }),
    );
    new RotationController(this, () => this.#flow.pause());
  }

  /** Starts a ready game, after its `countdown`; after a finished one, deals and starts another. It takes the keyboard focus, and scrolls into view. */
  start(): void {
    if (this.session.game.isFinished) this.newGame();
    this.#flow.start('host');
  }

  /** Pauses the game, or calls off its countdown, as also happens when the page is hidden and, with `auto-pause`, when focus leaves. */
  pause(): void {
    this.session.pause('host');
  }

  /** Resumes a paused game. It takes the keyboard focus, and scrolls into view. */
  resume(): void {
    this.#flow.resume('host');
  }

  /** Takes an action: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `flip` or `hold`. Returns whether it took effect. */
  act(action: Action): boolean {
    return this.#handling.tap(action, 'host');
  }

  /** Queues 1 to 40 rows of garbage, under `modern`, in a game that is not over. Returns whether it took effect. */
  receive(rows: number): boolean {
    return this.session.act('host', (game) => game.receive(rows));
  }

  /** Under `opponent="remote"`, shows the other player's `well` and `piece` from their `state`, until the next deal. Returns `false` for anything that is not a well of this game's size. */
  showOpponent(state: Pick<DropState, 'well'> & Partial<Pick<DropState, 'piece'>>): boolean {
    const { game } = this.session;
    const side = isRunByHost(this.session) && readSide(state, game);
    if (!side) return false;
    this.#context.remoteSides.set(game, side);
    this.#remote.current?.show();
    return true;
  }

  /** Under `opponent="remote"`, ends a game that is under way as `won` or `over`. Returns whether it did. */
  end(status: 'won' | 'over'): boolean {
    return this.session.act('host', (game) => this.session.status !== 'ready' && game.end(status));
  }

  /** @internal */
  protected override focusLeft(): void {
    if (this.session.values.autoPause) super.focusLeft();
  }

  /** @internal */
  protected override screenChanged(happenings: Happenings<DropGame>): void {
    const { game, standIn } = this.session.screen;
    this.#well.draw();
    // Nothing around the well has changed, unless the clock has reached a whole second.
    if (!standIn && happenings.every(onlyMovesPiece) && game.elapsed % 1000 > 0) return;
    this.#well.animate(happenings, nameLock(happenings, game, this.context.words));
    super.screenChanged(happenings);
  }

  /** @internal */
  protected renderGame(): GameView {
    const { session, features } = this;
    const { words } = this.context;
    const { controls, status } = session;
    const { game, standIn } = session.screen;
    const { isLive, countdown } = this.#flow;
    const { columns, lines, hiddenRows } = game.well;
    const panel = standIn || isLive ? undefined : this.#renderPanel();
    const stage = renderStage({
      words,
      controls,
      game,
      coming: hasStarted(session) ? game.queue.previews : comingAtStart(game),
      hidesPieces: hidesPieces(session),
      standing: standIn ? undefined : this.#context.raceStanding(),
      bestScore: standIn ? undefined : this.#bestScore.value,
      showsDetails: session.values.details,
      bindings: keyBindings(this.context),
      overlay: countdown.left ? renderCount(words, countdown.left) : features.render('overlay'),
      rival: features.render('aside'),
      panel: features.render('panel') ?? panel,
      isBacked: Boolean(panel) && !game.options.opponent,
      pointer: this.#gestures,
      guard: this.#guard,
    });
    return {
      controls,
      ratio: DROP_FRAME.ratio(game.options),
      variables: { columns, rows: lines.length - hiddenRows, lip: lipOf(game.well) },
      classes: [
        status,
        game.options.rules,
        !game.mayHold && 'spent',
        isLive && 'live',
        !session.values.effects && 'plain',
        hidesPieces(session) && 'pieces-hidden',
        panel && game.isFinished && 'with-result',
      ],
      content: [stage, features.render('layout')],
      buttons: isRunByHost(session)
        ? undefined
        : renderButtons({ words, controls, status, isLive }, this.#flow),
    };
  }

  /** @internal */
  protected override renderSettingsFields(): unknown[] {
    this.#settings ??= new SettingsPanel(this.#context, this.requests.choose);
    return this.#settings.render();
  }

  /** @internal */
  protected nameKind(kind: string): string {
    return nameKind(kind, this.context.words);
  }

  /** The panel over the player's game, while that stands still. */
  #renderPanel(): unknown {
    const { words, bindings, raceStanding, friend } = this.#context;
    const { game, status, values } = this.session;
    const flow = this.#flow;
    const day = this.results.renderDay();
    const isHosts = isRunByHost(this.session);
    if (isHosts && !game.isFinished) return undefined;
    if (status === 'paused') return renderPausePanel(words, day, flow);
    if (status === 'ready') {
      const view = {
        words,
        game,
        best: raceStanding()?.best,
        showsDetails: values.details,
        day,
        bindings: bindings(),
      };
      return renderStartPanel(view, () => flow.start());
    }
    const details = this.features.render('resultDetails');
    return this.results.render(
      {
        ...describeResult(game, words, values.details),
        details,
        ...friend()?.result,
        ...(isHosts && { again: undefined }),
      },
      { playAgain: () => flow.playAgain(), tools: this.features.render('resultTools') },
    );
  }
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It types the table's properties.
export interface BlockDrop extends Properties<DropTable> {}

declare global {
  interface HTMLElementTagNameMap {
    'block-drop': BlockDrop;
  }
}
