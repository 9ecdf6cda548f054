import {
  html,
  type CSSResultGroup,
  type PropertyDeclaration,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { when } from 'lit/directives/when.js';
import type { ShownControls } from '../core/controls.js';
import type { Game } from '../core/game.js';
import { showsBar, spaceOf } from '../core/space.js';
import { Announcer } from '../feedback/announcer.js';
import { cheer, cheerStyles } from '../feedback/cheer.js';
import type { Feedback } from '../feedback/feedback.js';
import { playCues } from '../feedback/sound.js';
import type { BuiltIn, CommonKey, MessageKey } from '../i18n/catalogue.js';
import { Translator } from '../i18n/translator.js';
import { FocusController } from '../input/focus.js';
import { ShieldController } from '../input/shield.js';
import type { Definition, GameTable } from '../session/definition.js';
import { lastOf, type Happenings, type Report } from '../session/happenings.js';
import type { Records } from '../session/record-book.js';
import { Screen } from '../session/screen.js';
import { Session } from '../session/session.js';
import { renderDialog, type DialogView } from '../views/dialog.js';
import { dialogStyles } from '../views/dialog-styles.js';
import type { Variables } from '../views/dom.js';
import { renderButtonRow, renderFrame } from '../views/frame.js';
import { frameStyles } from '../views/frame-styles.js';
import { guestStyles } from '../views/guest-styles.js';
import { renderOptionFields } from '../views/option-fields.js';
import { panelStyles } from '../views/panel-styles.js';
import { renderRecordGroups } from '../views/records.js';
import { renderReplayBar } from '../views/replay-bar.js';
import { themeStyles } from '../views/theme-styles.js';
import { textButton } from '../views/widgets.js';
import { DialogController, type Panel } from './dialog-controller.js';
import type { Listen } from './event-types.js';
import { EventsController } from './events-controller.js';
import { FullscreenController } from './fullscreen-controller.js';
import { GuestElement } from './guest-element.js';
import { LanguageController } from './language-controller.js';
import { MarkupController } from './markup-controller.js';
import { PartsController } from './parts-controller.js';
import { PresenceController } from './presence-controller.js';
import { Requests } from './requests.js';
import { ResultController } from './result-controller.js';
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
 * @fires before-share - The player pressed Share. Fields: `text` and `url`, which may be null. Cancel it to share your own way.
 * @fires watch-end - The replay on show was closed.
 * @fires game-error - Something failed. Fields: `code` (`option`, `replay`, `load`, `storage` or a puzzle's `picture`) and `message`.
 *
 * @slot win - Shown on the panel after a win.
 * @slot actions - Your own buttons and links on the result panel.
 *
 * @csspart frame - The card that holds everything.
 * @csspart board - The board or the well.
 * @csspart stats - The figures shown during play.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart panel - The start, pause, result, records and settings panels, and questions.
 *
 * @cssprop --tileplay-background - The colour of the card and its panels.
 * @cssprop --tileplay-text - The colour of text and icons.
 * @cssprop --tileplay-accent - The colour of main buttons and progress, and of a puzzle's tiles that are home.
 * @cssprop --tileplay-accent-text - The colour of text on the accent.
 * @cssprop --tileplay-board - The colour behind tiles and blocks.
 * @cssprop --tileplay-radius - The radius of the card, from which smaller radii follow.
 *
 * @cssstate ready - The game has not begun.
 * @cssstate playing - The game is under way.
 * @cssstate won - The game is won.
 */
export abstract class GameElement<
  G extends Game,
  Table extends GameTable,
  Events,
  Own extends MessageKey,
> extends GuestElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    notice: { state: true },
  };
  /** @internal */
  static override styles: CSSResultGroup = [
    frameStyles,
    themeStyles,
    panelStyles,
    dialogStyles,
    guestStyles,
    cheerStyles,
  ];

  /** @ignore */
  declare addEventListener: Listen<Events> & HTMLElement['addEventListener'];
  /** @ignore */
  declare removeEventListener: Listen<Events> & HTMLElement['removeEventListener'];

  /** A short message for the player. */
  declare private notice?: CommonKey;

  /** @internal */
  protected readonly session: Session<G, Table>;
  /** @internal */
  protected readonly screen: Screen<G>;
  /** @internal */
  protected readonly watcher: WatchController<G, Table>;
  /** @internal */
  protected readonly feedback: Feedback<Own>;
  /** @internal */
  protected readonly requests: Requests<G, Table>;
  /** @internal */
  protected readonly results: ResultController<G, Table>;
  /** @internal */
  protected readonly focusing = new FocusController(this, () => this.focusLeft());
  /** @internal */
  protected readonly dialogs = new DialogController(
    this.focusing,
    () => this.updateNow(),
    () => this.session.interrupt(),
  );
  /** @internal */
  protected readonly report: Report = (problem) => {
    this.notice = problem.notice ?? this.notice;
    this.#events.addError(problem);
  };
  readonly #parts = new PartsController(this, this.report);
  /** @internal */
  protected readonly load = this.#parts.load;
  readonly #fullscreen = new FullscreenController(this);
  readonly #language: LanguageController;
  readonly #events: EventsController;

  /** @internal */
  constructor(definition: Definition<G, Table>, texts: BuiltIn<CommonKey | Own>) {
    super();
    const session = new Session(definition, {
      options: () => this.hostOptions(),
      isSettingUp: (): boolean => !presence.wasPagePressed,
      storage: () => localStorage,
      defaultName: () => location.pathname,
      report: this.report,
    });
    const words = new Translator<Own>(texts, () => session.values.messages);
    const sound = (cues: string[]): void => void (session.values.sound && playCues(cues));
    this.session = session;
    this.screen = new Screen(session);
    this.feedback = { words, announcer: new Announcer(this), sound };
    this.watcher = new WatchController(this, session, this.screen, {
      load: this.load,
      report: this.report,
      // Not at once, since the session may be in the middle of a deal.
      onEnd: () => queueMicrotask(() => this.tell('watch-end')),
    });
    this.#events = new EventsController(this, session, () => this.updateNow());
    this.requests = new Requests(session, this.dialogs, this.#events);
    this.results = new ResultController(
      {
        requestUpdate: () => this.requestUpdate(),
        mayShare: (fields) => this.#events.ask('before-share', fields),
        onCopied: () => (this.notice = 'copied'),
        playToday: () => this.requests.newGame(),
      },
      session,
      words,
    );
    const presence = new PresenceController(this, session);
    this.#language = new LanguageController(this, words, this.load);
    new MarkupController(this);
    new ShieldController(this);
    new StatesController(this, () => session.status);
    this.screen.happenings.listen((happenings) => this.screenChanged(happenings));
  }

  /** A snapshot of the player's game, as plain JSON data. `date` is the day of a daily game, or null. */
  get state(): G['state'] & { date: string | null } {
    return this.session.catchUp().state;
  }

  /** The game so far, as a URL-safe string for `watch()` and `verify()`. */
  get replay(): string {
    return this.session.catchUp().game.replay;
  }

  /** The best results by kind of game, the counts of games `played` and `won`, and the daily `streak` and `longestStreak`. */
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
    if (hasStarted) this.dialogs.dismiss();
    this.requestUpdate();
    return hasStarted;
  }

  /** Forgets all that `persist` kept: the game, the records and the player's settings. */
  clearSaved(): void {
    this.session.catchUp().forget();
  }

  /** Puts keyboard focus on the board. */
  override focus(options?: FocusOptions): void {
    this.dialogs.dismiss();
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
    if (lastOf(happenings, 'status-change')) {
      this.results.reset();
      this.#language.retry();
    }
    if (lastOf(happenings, 'dealt') ?? lastOf(happenings, 'game-over')) this.dialogs.withdrawQuestion();
    if (lastOf(happenings, 'win')) void this.updateComplete.then(() => cheer(this.shadowRoot));
  }

  /** @internal Sends an event of the game's own. */
  protected tell(type: string, fields?: object): void {
    this.#events.tell(type, fields);
  }

  /** @internal An object that has the host's options as its properties. */
  protected hostOptions(): object {
    return this;
  }

  /** @internal */
  protected focusLeft(): void {
    this.session.interrupt();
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
      dialog: this.dialogs.render(words, (panel, dialog) => this.#renderPanel(panel, dialog)),
      isBusy: this.#parts.isBusy,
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
      host: this.session.hostValues,
      choose: this.requests.choose,
    });
  }

  /** @internal The groups in the records panel. */
  protected renderRecords(): unknown[] {
    const { records, values } = this.session;
    return renderRecordGroups(this.feedback.words, records, values.daily, (kind) => this.nameKind(kind));
  }

  /** @internal What the player calls a kind of game in the records. */
  protected nameKind(kind: string): string {
    return kind.replace(/(\d)x(\d)/, '$1×$2');
  }

  #renderButtons({ buttons, controls }: GameView): TemplateResult {
    const isOn = this.session.values.sound;
    return renderButtonRow({
      words: this.feedback.words,
      buttons,
      sound: controls.sound ? { isOn, toggle: () => this.requests.choose('sound', !isOn) } : undefined,
      fullscreen: controls.fullscreen && this.#fullscreen.isAllowed ? this.#fullscreen : undefined,
      openRecords: controls.records ? () => this.dialogs.open('records') : undefined,
      openSettings: controls.settings ? () => this.dialogs.open('settings') : undefined,
    });
  }

  #renderPanel(panel: Panel, view: DialogView): TemplateResult {
    if (panel === 'records') return renderDialog(view, this.renderRecords());
    const forget = (): void => this.requests.forget(() => (this.notice = 'forgotten'));
    const footer = when(this.session.values.persist, () => textButton(view.words.text('forget'), forget));
    return renderDialog(view, this.renderSettingsFields(), footer);
  }
}
