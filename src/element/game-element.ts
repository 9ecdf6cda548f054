import {
  html,
  type CSSResultGroup,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import type { ShownControls } from '../core/controls.js';
import type { Game } from '../core/game.js';
import type { Chosen } from '../core/option-table.js';
import { showsBar, spaceOf } from '../core/space.js';
import { Announcer } from '../feedback/announcer.js';
import { cheer, cheerStyles } from '../feedback/cheer.js';
import type { Feedback } from '../feedback/feedback.js';
import { share } from '../feedback/share.js';
import { playCues } from '../feedback/sound.js';
import type { MessageKey } from '../i18n/catalogue.js';
import { Translator } from '../i18n/translator.js';
import { FocusController } from '../input/focus.js';
import type { Definition, GameTable } from '../session/definition.js';
import { lastOf, type Happenings, type Report } from '../session/happenings.js';
import type { Records } from '../session/record-book.js';
import { Screen } from '../session/screen.js';
import { Session } from '../session/session.js';
import type { Variables } from '../views/dom.js';
import { renderButtonRow, renderFrame } from '../views/frame.js';
import { frameStyles } from '../views/frame-styles.js';
import { renderOptionFields } from '../views/option-fields.js';
import { panelStyles } from '../views/panel-styles.js';
import { renderReplayBar } from '../views/replay-bar.js';
import { renderResult, summaryOf, type Result } from '../views/result.js';
import { renderSettings } from '../views/settings.js';
import { settingsStyles } from '../views/settings-styles.js';
import { themeStyles } from '../views/theme-styles.js';
import type { Listen } from './event-types.js';
import { EventsController } from './events-controller.js';
import { GuestElement } from './guest-element.js';
import { LanguageController } from './language-controller.js';
import { loaderFor } from '../session/lazy.js';
import { PresenceController } from './presence-controller.js';
import { StatesController } from './states-controller.js';
import { strayContent } from './stray-content.js';
import { WatchController } from './watch-controller.js';

/** What a game puts into the frame. */
export interface GameView {
  content: unknown;
  /** Its own buttons, which come before the shared ones. */
  buttons: unknown;
  /** Those that are true switch its styles on. */
  classes: unknown[];
  variables: Variables;
  /** The board's height for its width. */
  ratio: number;
  /** The controls that it shows. */
  controls: ShownControls;
}

/**
 * What both elements are: a session, its controllers, and the frame around the game.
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
export abstract class GameElement<G extends Game, Table extends GameTable, Events> extends GuestElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    notice: { state: true },
    isSettingsOpen: { state: true },
    unshared: { state: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [
    frameStyles,
    themeStyles,
    panelStyles,
    settingsStyles,
    cheerStyles,
  ];

  /** @ignore */
  declare addEventListener: Listen<Events> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listen<Events> & HTMLElement['removeEventListener'];

  /** A short message for the player. */
  declare private notice?: MessageKey;
  declare private isSettingsOpen?: boolean;
  /** A result that could be neither shared nor copied. */
  declare private unshared?: string;

  /** @internal */
  protected readonly session: Session<G, Table>;
  /** @internal */
  protected readonly screen: Screen<G>;
  /** @internal */
  protected readonly watcher: WatchController<G, Table>;
  /** @internal */
  protected readonly feedback: Feedback;
  /** @internal */
  protected readonly focusing = new FocusController(this, () => this.session.pause());
  /** @internal */
  protected readonly report: Report = (problem) => {
    this.notice = problem.notice ?? this.notice;
    this.#events.addError(problem);
  };
  /** @internal */
  protected readonly load = loaderFor(this.report);
  readonly #events: EventsController;
  #wasSettingsClicked = false;

  /** @internal */
  constructor(definition: Definition<G, Table>) {
    super();
    const session = new Session(definition, {
      options: this,
      storage: () => localStorage,
      defaultName: () => location.pathname,
      report: this.report,
    });
    const words = new Translator(() => session.values.messages);
    const sound = (cues: string[]): void => void (session.values.sound && playCues(cues));
    this.session = session;
    this.screen = new Screen(session);
    this.feedback = { words, announcer: new Announcer(this), sound };
    this.watcher = new WatchController(this, session, this.screen, this.report);
    this.#events = new EventsController(this, session, () => this.updateNow());
    new PresenceController(this, (isInView) => session.setInView(isInView));
    new LanguageController(this, words, this.load);
    new StatesController(this, () => session.status);
    this.screen.happenings.listen((happenings) => this.screenChanged(happenings));
  }

  /** A snapshot of the player's game, as plain JSON data. */
  get state(): G['state'] {
    return this.session.catchUp().state;
  }

  /** The game so far, as a URL-safe string for `watch()` and `verify()`. */
  get replay(): string {
    return this.session.catchUp().game.replay;
  }

  /** The best results by kind of game, and the daily streak. */
  get records(): Records {
    return this.session.catchUp().records;
  }

  /** Resolves once the element has drawn its latest changes. */
  override get updateComplete(): Promise<boolean> {
    return super.updateComplete;
  }

  /** Deals again. Where the host fixed the deal, that is the same game. */
  newGame(): void {
    this.session.newGame();
  }

  /** Plays a replay back until `newGame()` or until the player leaves it. Resolves to whether it started. */
  async watch(replay: string): Promise<boolean> {
    const hasStarted = await this.watcher.watch(replay);
    if (hasStarted) this.isSettingsOpen = false;
    return hasStarted;
  }

  /** Forgets all that `persist` kept: the game, the records and the player's settings. */
  clearSaved(): void {
    this.session.catchUp().forget();
  }

  /** Puts keyboard focus on the board. */
  override focus(options?: FocusOptions): void {
    this.isSettingsOpen = false;
    this.updateNow();
    this.boardElement?.focus(options);
  }

  /** @internal The session hears of a changed option at once, so that `state` and the methods see it. */
  override requestUpdate(name?: PropertyKey, oldValue?: unknown, options?: PropertyDeclaration): void {
    if (name && !options?.state) this.session.optionsChanged();
    super.requestUpdate(name, oldValue, options);
  }

  /** @internal */
  protected get boardElement(): HTMLElement | null {
    return this.hasUpdated ? this.renderRoot.querySelector('.board') : null;
  }

  /** @internal */
  protected abstract renderGame(): GameView;

  /** @internal Follows each change to the game that is shown. */
  protected screenChanged(happenings: Happenings<G>): void {
    this.requestUpdate();
    if (lastOf(happenings, 'status-change')) this.unshared = undefined;
    if (lastOf(happenings, 'win')) void this.updateComplete.then(() => cheer(this.shadowRoot));
  }

  /** @internal Deals on the player's behalf, unless the host objects. */
  protected askForNewGame(): boolean {
    const isAllowed = this.#events.ask('before-new-game');
    if (isAllowed) this.newGame();
    return isAllowed;
  }

  /** @internal Sets an option on the player's behalf. */
  protected choose(name: string, value: unknown): void {
    const { session } = this;
    session.choose({ [name]: value } as Chosen<Table>);
    // A game under way keeps its rules, and the choice waits for the next.
    if (session.definition.options[name].rule && session.status === 'ready') this.askForNewGame();
  }

  /** @internal */
  protected override willUpdate(): void {
    this.session.followOptions();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { words, announcer } = this.feedback;
    const { definition, values } = this.session;
    const { player, close } = this.watcher;
    const view = this.renderGame();
    // A replay's bar needs the foot, even where the host hid every button.
    const shown = player ? { ...view.controls, settings: true } : view.controls;
    const hasFoot = showsBar('foot', definition.frame.controls, shown);
    return html`${renderFrame({
      words,
      classes: [values.theme, hasFoot && 'footed', ...view.classes],
      variables: view.variables,
      space: spaceOf(definition.frame, view.ratio, shown),
      game: view.content,
      controls: player
        ? renderReplayBar(words, player, close)
        : hasFoot
          ? this.#renderButtons(view)
          : undefined,
      dialog: this.isSettingsOpen ? this.#renderSettings() : undefined,
      notice: this.notice && words.text(this.notice),
      liveRegion: announcer.region,
      onNoticeEnd: () => (this.notice = undefined),
    })}${strayContent}`;
  }

  /** @internal The groups of fields in the settings panel. */
  protected renderSettingsFields(values: object = this.session.values): unknown[] {
    return renderOptionFields({
      words: this.feedback.words,
      table: this.session.definition.options,
      values: values as Record<string, unknown>,
      choose: (name, value) => this.choose(name, value),
    });
  }

  /** @internal The panel at the end of the player's game. */
  protected renderResult(result: Result, playAgain: () => void, extra?: unknown): TemplateResult {
    const { definition, game, values, controls, records, beaten } = this.session;
    const record = values.persist ? (records.best[definition.recordKind(game)] ?? {}) : undefined;
    return renderResult({
      words: this.feedback.words,
      result,
      standing: { beaten, record, streak: values.persist && values.daily ? records.streak : 0 },
      extra,
      unshared: this.unshared,
      playAgain,
      share: controls.share ? () => void this.#share(result) : undefined,
    });
  }

  #renderButtons({ buttons, controls }: GameView): TemplateResult {
    const isOn = this.session.values.sound;
    return renderButtonRow({
      words: this.feedback.words,
      buttons,
      sound: controls.sound ? { isOn, toggle: () => this.choose('sound', !isOn) } : undefined,
      openSettings: controls.settings ? () => this.#openSettings() : undefined,
    });
  }

  #renderSettings(): TemplateResult {
    const forget = (): void => {
      this.clearSaved();
      this.notice = 'forgotten';
    };
    return renderSettings({
      words: this.feedback.words,
      groups: this.renderSettingsFields(),
      close: () => this.#closeSettings(),
      forget: this.session.values.persist ? forget : undefined,
    });
  }

  #openSettings(): void {
    this.session.pause();
    this.#wasSettingsClicked = this.focusing.byPointer;
    this.isSettingsOpen = true;
    this.updateNow();
    this.focusing.moveTo('.settings button');
  }

  #closeSettings(): void {
    // After a click, to open or to close, the next Space belongs to the game and not to the button.
    const toBoard = this.#wasSettingsClicked || this.focusing.byPointer;
    this.isSettingsOpen = false;
    this.updateNow();
    this.focusing.moveTo(toBoard ? '.board' : '.controls > :last-child');
  }

  async #share(result: Result): Promise<void> {
    const text = `${result.name}: ${summaryOf(result)}\n${location.href}`;
    const outcome = await share(text);
    if (outcome === 'copied') this.notice = 'copied';
    if (outcome === 'failed') this.unshared = text;
  }
}
