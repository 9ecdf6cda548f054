import type { Game } from '../core/game.js';
import type { Switch } from '../core/readers.js';
import type { Listen } from './event-types.js';
import { ReactiveHost } from './reactive-host.js';
import type { Records } from './records.js';
import type { Session } from './session.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';

export const COMMON_ATTRIBUTES = ['seed', 'daily', 'sound', 'controls', 'persist', 'theme'];

/**
 * The public members that both elements have.
 *
 * @attr lang - The standard attribute, inherited from the page. Default: the page's language, else English.
 *
 * @fires status-change - `state.status` changed, or a new game replaced another. It follows the other events of its action. Field: `previous`.
 * @fires before-new-game - The player asked for a new game. Cancel it to fetch a seed first.
 * @fires game-error - Something failed. Fields: `code` (`option`, `picture`, `replay`, `load` or `storage`) and `message`.
 *
 * @slot win - Shown on the panel after a win.
 *
 * @csspart frame - The card that holds everything.
 * @csspart board - The board or the well.
 * @csspart stats - The figures shown during play.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart panel - The start, pause, result and settings panels.
 *
 * @cssprop --tileplay-background - The colour of the card and its panels.
 * @cssprop --tileplay-text - The colour of text and icons.
 * @cssprop --tileplay-accent - The colour of main buttons, progress, and tiles that are home.
 * @cssprop --tileplay-accent-text - The colour of text on the accent.
 * @cssprop --tileplay-board - The colour behind tiles and blocks.
 * @cssprop --tileplay-radius - The radius of the card, from which smaller radii follow.
 *
 * @cssstate ready - No move has been made.
 * @cssstate playing - The game is under way.
 * @cssstate won - The game is won.
 */
export abstract class GameElement<G extends Game, S extends CommonSettings, Events> extends ReactiveHost {
  /**
   * Any text up to 200 characters. The same seed and options always give the same game. Default: a fresh seed for each game.
   * @attr
   */
  declare seed?: string | number | null;
  /**
   * Switch: adds the visitor's date to the seed, so that everyone has the same game that day. Default: `off`.
   * @attr
   */
  declare daily?: Switch | null;
  /**
   * Switch: whether sound starts on. Default: `off`.
   * @attr
   */
  declare sound?: Switch | null;
  /**
   * The controls to show, `none`, or changes to the default, as `+solve -hint`. Default: those that apply.
   * @attr
   */
  declare controls?: string | string[] | null;
  /**
   * A name under which the game, records and settings are kept in `localStorage`; with no value, the page's path. Default: nothing is stored.
   * @attr
   */
  declare persist?: string | boolean | null;
  /**
   * `light`, `dark`, or `auto` for the page's `color-scheme`. Default: `auto`.
   * @attr
   */
  declare theme?: 'auto' | 'light' | 'dark' | null;

  /** @internal */
  protected abstract readonly shell: Shell<G, S>;
  /** @ignore */
  declare addEventListener: Listen<Events> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listen<Events> & HTMLElement['removeEventListener'];

  #latestWatch?: object;

  /** A snapshot of the player's game, as plain JSON data. */
  get state(): G['state'] {
    return this.catchUp().state;
  }

  /** The game so far, as a URL-safe string for `watch()` and `verify()`. */
  get replay(): string {
    return this.catchUp().game.replay;
  }

  /** The best results by kind of game, and the daily streak. */
  get records(): Records {
    return this.catchUp().dealer.recordBook.records;
  }

  /** Deals again. Where the host fixed the deal, that is the same game. */
  newGame(): void {
    this.shell.session.newGame();
  }

  /** Plays a replay back until `newGame()` or until the player leaves it. Resolves to whether it started. */
  async watch(replay: string): Promise<boolean> {
    const session = this.catchUp();
    const { game } = session;
    const request = (this.#latestWatch = {});
    const part = await session.load(import('./viewer.js'));
    const isWanted = request === this.#latestWatch && game === this.catchUp().game && this.isConnected;
    return part !== undefined && isWanted && part.watch(this.shell, replay);
  }

  /** Forgets all that `persist` kept: the game, the records and the player's settings. */
  clearSaved(): void {
    this.catchUp().dealer.forget();
    this.requestUpdate();
  }

  /** Puts keyboard focus on the board. */
  override focus(options?: FocusOptions): void {
    this.shell.dialog = undefined;
    this.updateNow();
    this.shell.focus.board.focus(options);
  }

  /** @internal Returns the session, up to date with the properties and the clock. */
  protected catchUp(): Session<G, S> {
    return this.shell.session.catchUp();
  }

  /** @internal */
  protected propertyChanged(): void {
    this.shell.session.dealer.isStale = true;
  }
}
