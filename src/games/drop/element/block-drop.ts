import type { TemplateResult } from 'lit/html.js';
import type { Switch } from '../../../core/readers.js';
import { COMMON_ATTRIBUTES, GameElement } from '../../../ui/game-element.js';
// The engine comes in here, so that all the view's code stands together, which compresses best.
import { blockDrop, type DropSettings, type DropShell } from './definition.js';
import type { Messages } from '../../../ui/message-types.js';
import { Shell } from '../../../ui/shell.js';
import type { DropGame } from '../engine/game.js';
import type { Action } from '../engine/rules.js';
import { Cabinet } from './cabinet.js';
import type { BlockDropEvents } from './events.js';
import type { KeyMap } from './key-map.js';
import type { texts } from './messages.js';
import type { texts as settingsTexts } from './settings-panel.js';
import { renderGame } from './template.js';
// Styles come last and together, where they compress best.
import { frameStyles } from '../../../ui/styles.js';
import { panelStyles } from '../../../ui/panel-styles.js';
import { layoutStyles } from './styles.js';
import { wellStyles } from './well-styles.js';
import { inputStyles } from './input-styles.js';

type Overrides = Messages<keyof typeof texts | keyof typeof settingsTexts>;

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
export class BlockDrop extends GameElement<DropGame, DropSettings, BlockDropEvents> {
  /** @internal */
  static override observedAttributes = [
    ...COMMON_ATTRIBUTES,
    'rules',
    'size',
    'level',
    'goal',
    'board',
    'pieces',
    'gravity',
    'ghost',
    'das',
    'arr',
    'autoplay',
  ];
  /** @internal */
  static override objectProperties = ['keys', 'messages'];

  /**
   * `classic` or `modern`. Default: `classic`.
   * @attr
   */
  declare rules?: 'classic' | 'modern' | null;
  /**
   * Columns by rows: 6 to 30 by 8 to 40. Default: `14x18`.
   * @attr
   */
  declare size?: number | string | null;
  /**
   * The first level, 1 to 20. Default: `1`.
   * @attr
   */
  declare level?: number | string | null;
  /**
   * What wins: `40 lines`, `3000 points` or `120 seconds`, with any positive whole number. Default: endless.
   * @attr
   */
  declare goal?: string | null;
  /**
   * A starting stack: rows of `.` and `#` joined by `/`, the last on the floor, none of them full.
   * @attr
   */
  declare board?: string | string[] | null;
  /**
   * Up to 1,000 letters of `IJLOSTZ` that come before the random pieces.
   * @attr
   */
  declare pieces?: string | string[] | null;
  /**
   * Switch: when off, a piece moves and locks only by the player's hand. Default: `on`.
   * @attr
   */
  declare gravity?: Switch | null;
  /**
   * Switch: shows where the piece would land. Default: `on` under `modern`.
   * @attr
   */
  declare ghost?: Switch | null;
  /**
   * Milliseconds before a held key repeats, 0 to 1,000. Default: `160`.
   * @attr
   */
  declare das?: number | string | null;
  /**
   * Milliseconds between repeats, 0 to 1,000; `0` is instant. Default: `35`.
   * @attr
   */
  declare arr?: number | string | null;
  /**
   * Switch: a bot plays until a visitor starts a game. Default: `off`.
   * @attr
   */
  declare autoplay?: Switch | null;
  /** The `KeyboardEvent.code`s of any action, of `pause` and of `heights`, as `{ drop: ['Enter'] }`. */
  declare keys?: Partial<KeyMap> | null;
  /** Overrides for any text, by key. */
  declare messages?: Overrides | null;

  /** @internal */
  protected readonly shell: DropShell = new Shell(this, blockDrop, [
    frameStyles,
    panelStyles,
    layoutStyles,
    wellStyles,
    inputStyles,
  ]);
  readonly #cabinet = new Cabinet(this.shell);

  /** Starts a ready game; after a finished one, deals and starts another. It takes the keyboard focus. */
  start(): void {
    const { status } = this.catchUp();
    if (status === 'won' || status === 'over') this.newGame();
    this.#cabinet.play('ready');
  }

  /** Pauses the game, as also happens when focus leaves it or the page is hidden. */
  pause(): void {
    this.catchUp().pause();
  }

  /** Resumes a paused game. It takes the keyboard focus. */
  resume(): void {
    this.catchUp();
    this.#cabinet.play('paused');
  }

  /** Takes an action: `left`, `right`, `down`, `drop`, `cw`, `ccw`, `flip` or `hold`. Returns whether it took effect. */
  act(action: Action): boolean {
    this.catchUp();
    return this.#cabinet.handling.tap(action);
  }

  /** @internal */
  protected render(): TemplateResult {
    return renderGame(this.#cabinet);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'block-drop': BlockDrop;
  }
}
