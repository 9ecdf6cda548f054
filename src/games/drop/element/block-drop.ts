import { rebind } from '../../../core/key-map.js';
import type { Properties } from '../../../core/option-table.js';
import { propertiesOf } from '../../../element/define.js';
import { GameElement, type GameView } from '../../../element/game-element.js';
import { KeyCapture } from '../../../input/key-capture.js';
import { nameKey } from '../../../input/key-names.js';
import { KeyboardController } from '../../../input/keyboard.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import { renderKeyFields, type Binding } from '../../../views/key-fields.js';
import { when } from '../../../views/widgets.js';
import type { DropGame } from '../engine/game.js';
import type { Action } from '../engine/rules.js';
import { Gestures } from '../input/gestures.js';
import { commandsOf, DropKeys } from '../input/keys.js';
import { DEFAULT_KEYS, DROP_OPTIONS, type DropTable, type KeyCommand } from '../options.js';
import { BLOCK_DROP, comingAtStart } from '../session/definition.js';
import { Handling } from '../session/handling.js';
import { renderButtons } from '../views/buttons.js';
import { layoutStyles } from '../views/layout-styles.js';
import { legendStyles } from '../views/legend-styles.js';
import { padStyles } from '../views/pad-styles.js';
import { renderPad } from '../views/pad.js';
import { renderDemoPanel, renderPausePanel, renderStartPanel } from '../views/panels.js';
import { renderStage } from '../views/stage.js';
import { wellStyles } from '../views/well-styles.js';
import { lipOf, WellView } from '../views/well-view.js';
import { describeResult, nameLock } from '../views/wording.js';
import { AutoplayController } from './autoplay-controller.js';
import { Commentary } from './commentary.js';
import type { BlockDropEvents } from './events.js';
import { PhoneController } from './phone-controller.js';

/**
 * The falling-block game. Its controls are `stats next hold new pause pad share settings sound`;
 * `pad` is the on-screen buttons, which show on touch screens.
 *
 * @tag block-drop
 *
 * @fires start - A game began.
 * @fires move - A player's action took effect; never for gravity. Field: `action`.
 * @fires piece-locked - A piece came to rest. Fields: `kind`, `cells`.
 * @fires lines-cleared - Follows `piece-locked` if rows went. Fields: `count`, `clearedRows` (their y before the clear), `points` (with bonuses, without drop points), `score`, `level`, `lines`; under `modern` also `spin` (null, `mini` or `full`), `combo` (0 at first), `backToBack`, `allClear`.
 * @fires level-up - Follows those if the level rose. Field: `level`.
 * @fires win - The goal was reached. Fields: `score`, `lines`, `elapsed`, `replay`.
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
 *
 * @cssstate paused - The game is paused.
 * @cssstate over - The game is lost.
 */
export class BlockDrop extends GameElement<DropGame, DropTable, BlockDropEvents> {
  /** @internal */
  static override properties = propertiesOf(DROP_OPTIONS);
  /** @internal */
  static override styles = [GameElement.styles, layoutStyles, wellStyles, padStyles, legendStyles];

  readonly #handling = new Handling(this.session);
  readonly #gestures = new Gestures(this.session, this.#handling);
  readonly #commentary = new Commentary(this.session, this.feedback);
  readonly #autoplay = new AutoplayController(this, this.session, this.screen, this.load);
  readonly #phone = new PhoneController(this, () => this.pause());
  readonly #capture = new KeyCapture<KeyCommand>(this, (command, code) =>
    this.choose('keys', rebind(this.session.values.keys, { [command]: [code] })),
  );
  readonly #commands = {
    newGame: (): unknown => this.askForNewGame(),
    start: (): void => this.#play('ready'),
    pause: (): void => this.pause(),
    resume: (): void => this.resume(),
    playAgain: (): void => this.askForNewGame({ after: () => this.#play('ready') }),
  };
  #view?: WellView;
  /** What the template last had of the game. While that stays the same, only the well is drawn. */
  #rendered: unknown[] = [];

  constructor() {
    super(BLOCK_DROP);
    const keys = new DropKeys(this.session, this.#handling, {
      isWatching: () => this.watcher.player !== undefined,
      play: (from) => this.#play(from),
      playAgain: this.#commands.playAgain,
      sayHeights: () => this.#commentary.sayHeights(this.screen.game.well),
    });
    new KeyboardController(this, keys);
  }

  /** Starts a ready game; after a finished one, deals and starts another. It takes the keyboard focus. */
  start(): void {
    if (this.session.catchUp().game.isFinished) this.newGame();
    this.#play('ready');
  }

  /** Pauses the game, as also happens when focus leaves it or the page is hidden. */
  pause(): void {
    this.session.pause();
  }

  /** Resumes a paused game. It takes the keyboard focus. */
  resume(): void {
    this.#play('paused');
  }

  /** Takes an action: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `flip` or `hold`. Returns whether it took effect. */
  act(action: Action): boolean {
    return this.#handling.tap(action);
  }

  /** @internal */
  protected override screenChanged(happenings: Happenings<DropGame>): void {
    const { game } = this.screen;
    const rendered = [game, game.current, game.score, Math.floor(game.elapsed / 1000)];
    const isOnlyThePiece =
      happenings.every(({ type }) => type === 'move') &&
      rendered.every((value, index) => value === this.#rendered[index]);
    if (!isOnlyThePiece) super.screenChanged(happenings);
    this.#rendered = rendered;
    this.#drawWell();
    const clear = lastOf(happenings, 'lines-cleared');
    const names = nameLock(happenings, game, this.feedback.words);
    if (clear) this.#view?.showClear(clear.clearedRows);
    if (names.length) this.#view?.callOut(names);
  }

  /** @internal */
  protected renderGame(): GameView {
    const { words } = this.feedback;
    const { controls, status } = this.session;
    const { game } = this.screen;
    const { columns, lines, hiddenRows } = game.well;
    const rows = lines.length - hiddenRows;
    const bindings = this.#bindings;
    const coming = this.#hasStarted ? game.queue.previews : comingAtStart(game);
    const panel = this.#renderPanel(bindings);
    const { demo } = this.#autoplay;
    const hasPad = !this.watcher.player && (controls.pad === 'touch' ? this.#phone.isTouched : controls.pad);
    return {
      controls,
      ratio: rows / columns,
      variables: { columns, rows, lip: lipOf(game.well) },
      classes: [
        status,
        !game.mayHold && 'spent',
        status === 'playing' && 'live',
        demo && 'showing-off',
        hasPad && 'padded',
      ],
      content: [
        renderStage({
          words,
          controls,
          game,
          coming,
          bindings,
          panel,
          isBacked: Boolean(panel) && !demo,
          pointer: this.#gestures,
        }),
        when(hasPad, () => renderPad(words, game.rules.actions, this.#handling)),
      ],
      buttons: renderButtons({ words, controls, status }, this.#commands),
    };
  }

  /** @internal */
  protected override renderSettingsFields(): unknown[] {
    const { words, announcer } = this.feedback;
    const { values, hostValues, game } = this.session;
    const capture = this.#capture;
    const keyFields = renderKeyFields({
      words,
      bindings: this.#bindings,
      waiting: capture.command,
      waitFor: (command) => {
        capture.waitFor(command);
        if (command) announcer.say(words.text('pressKey'));
      },
      onKeyDown: capture,
      reset: () => this.choose('keys', hostValues.keys ?? DEFAULT_KEYS),
    });
    return [...super.renderSettingsFields({ ...values, ghost: this.#hasGhost(game) }), keyFields];
  }

  /** @internal */
  protected override updated(): void {
    this.#view ??= new WellView(this.boardElement!);
    this.#drawWell();
  }

  get #bindings(): Binding<KeyCommand>[] {
    const { game, values } = this.session;
    return commandsOf(game.rules).map((command) => ({
      command,
      names: values.keys[command].map((code) => nameKey(code, this.feedback.words)),
    }));
  }

  /** Whether the game on screen has. */
  get #hasStarted(): boolean {
    return this.screen.standIn !== undefined || this.session.status !== 'ready';
  }

  #hasGhost({ rules }: DropGame): boolean {
    return this.session.values.ghost ?? rules.showsGhost;
  }

  #play(from: 'ready' | 'paused'): void {
    if (this.session.catchUp().status !== from) return;
    this.focus({ preventScroll: true });
    this.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    this.watcher.close();
    this.session.play(from);
  }

  #renderPanel(bindings: Binding[]): unknown {
    const { words } = this.feedback;
    const { game, status } = this.session;
    const { start, resume, newGame, playAgain } = this.#commands;
    const { demo } = this.#autoplay;
    if (demo) return renderDemoPanel(words, demo, start);
    if (this.screen.standIn || status === 'playing') return undefined;
    if (status === 'ready') return renderStartPanel(words, { goal: game.goal, bindings }, start);
    if (status === 'paused') return renderPausePanel(words, resume, newGame);
    return this.renderResult(describeResult(game, words), playAgain);
  }

  #drawWell(): void {
    const { game } = this.screen;
    this.#view?.draw(
      game.well,
      this.#hasStarted ? game.piece : undefined,
      game.current.look,
      this.#hasGhost(game),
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
