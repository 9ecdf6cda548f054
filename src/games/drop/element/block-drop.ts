import { html } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Properties } from '../../../core/option-table.js';
import { propertiesOf } from '../../../element/define.js';
import { GameElement, type GameView } from '../../../element/game-element.js';
import type { Happenings } from '../../../session/happenings.js';
import { figures } from '../../../views/widgets.js';
import type { DropGame } from '../engine/game.js';
import type { Action } from '../engine/rules.js';
import { Commands } from '../input/commands.js';
import { EchoGuard } from '../input/echo-guard.js';
import { Gestures } from '../input/gestures.js';
import { DROP_FRAME, DROP_OPTIONS, type DropTable } from '../options.js';
import { BLOCK_DROP, comingAtStart } from '../session/definition.js';
import { Handling } from '../session/handling.js';
import { warnOfIdleWin } from '../session/idle-win.js';
import { Opponent } from '../session/opponent.js';
import { Race } from '../session/race.js';
import { renderButtons } from '../views/buttons.js';
import { detailsAtEnd } from '../views/figures.js';
import { renderReminder } from '../views/legend.js';
import { renderPad } from '../views/pad.js';
import { renderCount, renderDemoPanel, renderPausePanel, renderStartPanel } from '../views/panels.js';
import { renderStage } from '../views/stage.js';
import { dropStyles } from '../views/styles.js';
import { lipOf } from '../views/well-view.js';
import { describeResult, nameKind } from '../views/wording.js';
import { DROP_TEXTS, type DropKey } from '../views/words.js';
import { AutoplayController } from './autoplay-controller.js';
import { Bindings } from './bindings.js';
import { Commentary } from './commentary.js';
import type { BlockDropEvents } from './events.js';
import { Flow } from './flow.js';
import { PhoneController } from './phone-controller.js';
import { WellsController } from './wells-controller.js';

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
 * @fires win - The goal was reached, or the opponent topped out. Fields: `score`, `lines`, `elapsed`, `replay`.
 * @fires game-over - The stack topped out. Fields: `score`, `lines`, `elapsed`, `replay`.
 *
 * @slot game-over - Shown on the panel after a lost game.
 *
 * @csspart block - Each block: locked, falling or previewed.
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
  readonly #race = new Race(this.session);
  readonly #flow = new Flow(this, this.session, this.watcher, this.requests);
  readonly #commentary = new Commentary(this.session, this.feedback, this.#flow.countdown);
  readonly #commands = new Commands(this.session, this.#handling, this.#flow, () =>
    this.#commentary.sayHeights(),
  );
  readonly #bindings = new Bindings(this, this.session, this.#commands, this.dialogs, this.feedback);
  readonly #gestures = new Gestures(this.session, this.#handling, () => this.#guard.isEcho);
  readonly #guard = new EchoGuard(() => this.session.status);
  readonly #phone = new PhoneController(this, this.#flow.pause);
  readonly #wells = new WellsController(this, this.session, this.screen, this.feedback.words);
  readonly #autoplay = new AutoplayController(
    this,
    this.session,
    this.screen,
    this.load,
    this.#flow.countdown,
  );

  constructor() {
    super(BLOCK_DROP, DROP_TEXTS);
    new Opponent(this.session, this.load);
    warnOfIdleWin(this.session, this.report);
  }

  /** Starts a ready game, after its `countdown`; after a finished one, deals and starts another. It takes the keyboard focus, and scrolls into view. */
  start(): void {
    if (this.session.catchUp().game.isFinished) this.newGame();
    this.#flow.start();
  }

  /** Pauses the game, or calls off its countdown, as also happens when the page is hidden and, with `auto-pause`, when focus leaves. */
  pause(): void {
    this.#flow.pause();
  }

  /** Resumes a paused game. It takes the keyboard focus, and scrolls into view. */
  resume(): void {
    this.#flow.resume();
  }

  /** Takes an action: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `flip` or `hold`. Returns whether it took effect. */
  act(action: Action): boolean {
    return this.#handling.tap(action);
  }

  /** Queues 1 to 40 rows of garbage, under `modern`, in a game that is not over. Returns whether it took effect. */
  receive(rows: number): boolean {
    return this.session.act((game) => game.receive(rows));
  }

  /** @internal */
  protected override focusLeft(): void {
    if (this.session.catchUp().values.autoPause) super.focusLeft();
  }

  /** @internal */
  protected override screenChanged(happenings: Happenings<DropGame>): void {
    // A replay's bar changes with every tick.
    if (!this.#wells.show(happenings) || this.watcher.player) super.screenChanged(happenings);
  }

  /** @internal */
  protected renderGame(): GameView {
    const { words } = this.feedback;
    const { controls, status } = this.session;
    const { game, standIn } = this.screen;
    const { isLive, isWatching } = this.#flow;
    const { demo } = this.#autoplay;
    const { columns, lines, hiddenRows } = game.well;
    const panel = this.#renderPanel();
    const hasPad = !isWatching && (controls.pad === 'touch' ? this.#phone.isTouched : controls.pad);
    const stage = renderStage({
      words,
      controls,
      game,
      coming: this.#wells.hasStarted ? game.queue.previews : comingAtStart(game),
      standing: standIn ? undefined : this.#race.standing,
      bindings: this.#bindings.keys,
      overlay: this.#renderOverlay(),
      panel,
      isBacked: Boolean(panel) && !demo && !game.opponent,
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
        demo && 'showing-off',
        hasPad && 'padded',
      ],
      content: [stage, when(hasPad, () => renderPad(words, game.rules.actions, this.#handling))],
      buttons: renderButtons({ words, controls, status, isLive }, this.#flow),
    };
  }

  /** @internal */
  protected override renderSettingsFields(): unknown[] {
    const { values, game } = this.session;
    const ghost = values.ghost ?? game.rules.showsGhost;
    return [...super.renderSettingsFields({ ...values, ghost }), ...this.#bindings.renderFields()];
  }

  /** @internal */
  protected override nameKind(kind: string): string {
    return nameKind(kind, this.feedback.words);
  }

  #renderOverlay(): unknown {
    const { words } = this.feedback;
    const { game, status } = this.session;
    const { left } = this.#flow.countdown;
    if (left) return renderCount(words, left);
    return when(status === 'playing' && this.#autoplay.isJustTakenOver, () =>
      renderReminder(words, game, this.#bindings.inHand),
    );
  }

  #renderPanel(): unknown {
    const { words } = this.feedback;
    const { game, status } = this.session;
    const flow = this.#flow;
    const { demo } = this.#autoplay;
    if (demo) return renderDemoPanel(words, demo, flow.start);
    if (this.screen.standIn || flow.isLive) return undefined;
    const { standing } = this.#race;
    const day = this.results.renderDay();
    if (status === 'paused') return renderPausePanel(words, day, flow);
    if (status === 'ready') {
      return renderStartPanel(
        { words, game, best: standing?.best, day, bindings: this.#bindings.inHand },
        flow.start,
      );
    }
    const lesser = detailsAtEnd(this.session, standing, words);
    const details = when(lesser.length, () => html`<div class="details">${figures(lesser)}</div>`);
    return this.results.render({ ...describeResult(game, words), details }, { playAgain: flow.playAgain });
  }
}

// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It types the table's properties.
export interface BlockDrop extends Properties<DropTable> {}

declare global {
  interface HTMLElementTagNameMap {
    'block-drop': BlockDrop;
  }
}
