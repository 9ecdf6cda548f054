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
import { FeatureSet, type LazyFeature } from '../features/feature-set.js';
import type { Context, Feature } from '../features/feature.js';
import { loadingStyles } from '../features/loading-styles.js';
import { strayContent } from '../features/markup/stray-content.js';
import { MarkupWarnings } from '../features/markup/warnings.js';
import { RECORDS_PANEL } from '../features/records/index.js';
import type { RecordsPanel } from '../features/records/panel.js';
import { replayViewer } from '../features/replay/index.js';
import type { ReplayViewer } from '../features/replay/viewer.js';
import { Announcer } from '../feedback/announcer.js';
import { cheer, cheerStyles } from '../feedback/cheer.js';
import { playCues } from '../feedback/sound.js';
import type { BuiltIn, CommonKey, MessageKey } from '../i18n/catalogue.js';
import { Translator } from '../i18n/translator.js';
import { FocusController } from '../input/focus.js';
import { ShieldController } from '../input/shield.js';
import type { Definition, GameTable } from '../session/definition.js';
import { lastOf, type Happenings, type Problem } from '../session/happenings.js';
import type { Records } from '../session/record-book.js';
import { Session, type ElementState } from '../session/session.js';
import { renderDialog, type DialogView } from '../views/dialog.js';
import { dialogStyles } from '../views/dialog-styles.js';
import type { Variables } from '../views/dom.js';
import { renderButtonRow, renderFrame } from '../views/frame.js';
import { frameStyles } from '../views/frame-styles.js';
import { guestStyles } from '../views/guest-styles.js';
import { panelStyles } from '../views/panel-styles.js';
import { themeStyles } from '../views/theme-styles.js';
import { textButton } from '../views/widgets.js';
import { DialogController, type Panel } from './dialog-controller.js';
import { ErrorsController } from './errors-controller.js';
import type { Listen } from './event-types.js';
import { FullscreenController } from './fullscreen-controller.js';
import { GuestElement } from './guest-element.js';
import { LanguageController } from './language-controller.js';
import { ChunksController } from './chunks-controller.js';
import { pageName } from './page-name.js';
import { PopUpController } from './pop-up-controller.js';
import { PresenceController } from './presence-controller.js';
import { Requests } from './requests.js';
import { ResultController } from './result-controller.js';
import { StatesController } from './states-controller.js';
import { ThemeController } from './theme-controller.js';

/** What a game puts into the frame. */
export interface GameView {
  content: unknown;
  /** Its own buttons, which come before the shared ones. */
  buttons: unknown;
  /** Classes for the frame. Those that are false are left out. */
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
 * @attr data-controls - The same as `controls`, and wins over it. Use it in HTML, where minifiers and editors empty `controls`.
 * @attr lang - The standard attribute, inherited from the page. Default: the page's language, else English.
 *
 * @fires status-change - `state.status` changed, or a new game replaced another. It follows the other events of its action. Field: `previous`.
 * @fires before-new-game - The player asked for a new game. Cancel it to fetch a seed first.
 * @fires before-share - The player pressed Share. Fields: `text` and `url`, which may be null. Cancel it to share your own way.
 * @fires before-sound - Sound is on, and a cue is about to play. Field: `name`, one of `move`, `home`, `piece-locked`, `lines-cleared`, `level-up`, `garbage-queued`, `count`, `win` and `game-over`. Cancel it to play your own.
 * @fires sound-change - The player or the host turned sound on or off. Field: `on`.
 * @fires save - What `exportSaved()` gives has changed. It also comes where storage is blocked.
 * @fires watch-end - The replay on show was closed.
 * @fires game-error - Something failed. Fields: `code` (`option`, `replay`, `load`, `storage` or `picture`) and `message`.
 *
 * @slot win - Shown on the panel after a win.
 * @slot actions - Your own buttons and links on the result panel.
 *
 * @csspart frame - The card that holds everything.
 * @csspart board - The board or the well.
 * @csspart stats - The figures shown during play.
 * @csspart controls - The row of buttons.
 * @csspart button - Each button.
 * @csspart primary - The main button of a panel. It has the part `button` too.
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
    loadingStyles,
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
  protected readonly context: Context<G, Table, Own>;
  /** @internal */
  protected readonly requests: Requests<G, Table>;
  /** @internal */
  protected readonly results: ResultController<G, Table>;
  /** @internal */
  protected readonly viewer: LazyFeature<Context<G>, ReplayViewer<G>>;
  /** @internal */
  protected readonly features: FeatureSet;
  /** @internal */
  protected readonly focusing = new FocusController(this, () => this.focusLeft());
  /** @internal */
  protected readonly dialogs = new DialogController(
    this.focusing,
    () => this.updateNow(),
    () => this.session.interrupt(),
  );
  readonly #errors = new ErrorsController(this, (fields) => this.session.emit('game-error', fields));
  readonly #chunks = new ChunksController(this, (problem) => this.#report(problem));
  readonly #fullscreen = new FullscreenController(this);
  readonly #theme = new ThemeController(this);
  readonly #language: LanguageController;
  readonly #recordsPanel: Pick<LazyFeature<never, RecordsPanel>, 'current' | 'load'>;
  /** A request that waits for a chunk is dropped if the player moves meanwhile. */
  #moveCount = 0;
  #latestWatch?: object;
  #hasShownLayout = false;

  /** @internal */
  constructor(definition: Definition<G, Table>, texts: BuiltIn<CommonKey | Own>) {
    super();
    const report = (problem: Problem): void => this.#report(problem);
    const session = new Session(definition, {
      options: () => this.hostOptions(),
      isSettingUp: (): boolean => !presence.wasPagePressed,
      storage: () => localStorage,
      defaultName: pageName,
      neighbours: (which) => {
        const games = [...(this.getRootNode() as ParentNode).querySelectorAll<this>(this.localName)];
        const others = which === 'all' ? games : games.slice(0, games.indexOf(this));
        return others.flatMap<object>((game) => (game !== this && game.session?.hostValues) || []);
      },
      report,
      draw: () => this.updateNow(),
      dispatch: ({ type, ...init }) =>
        this.dispatchEvent(new CustomEvent(type, { ...init, bubbles: true, composed: true })),
    });
    const { load } = this.#chunks;
    const words = new Translator<Own>(texts, () => session.values.messages);
    const sound = (cues: string[], tunes = {}): void => {
      if (session.values.sound) playCues(cues, tunes, (name) => session.ask('before-sound', { name }));
    };
    const presence = new PresenceController(this, session);
    this.session = session;
    this.context = { host: this, session, words, announcer: new Announcer(this), sound, report };
    this.features = new FeatureSet(load);
    this.requests = new Requests(this.context, this.dialogs, () => Boolean(this.viewer.current?.isShowing));
    this.results = new ResultController(this.context, {
      onCopied: () => (this.notice = 'copied'),
      playToday: () => this.requests.newGame({ isSure: session.game.isFinished }),
      showDayResult: () =>
        this.requests.giveUp('dayResult', () => session.showDayResult(), session.game.isFinished),
    });
    this.viewer = this.features.add(replayViewer<G>(), this.context as unknown as Context<G>);
    this.#recordsPanel = this.features.add(RECORDS_PANEL, this.context);
    this.#language = new LanguageController(this, words, load);
    new MarkupWarnings(this);
    new PopUpController(this);
    new ShieldController(this);
    new StatesController(this, () => session.status);
    session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'move', 'start', 'given-up')) this.#moveCount++;
      if (lastOf(happenings, 'dealt')) this.context.announcer.clear();
    });
    session.screen.changes.listen((happenings) => this.screenChanged(happenings));
  }

  /** A snapshot of the player's game, as plain JSON data. `date` is the day of a daily game, or null, and `sound` whether sound is on. */
  get state(): G['state'] & ElementState {
    return this.session.state;
  }

  /** The game so far, as a URL-safe string for `watch()` and `verify()`. */
  get replay(): string {
    return this.session.replay;
  }

  /** The best results by kind of game, the counts of games `played` and `won`, the daily `streak` and `longestStreak`, and `days`: for each daily game that was touched, by date, `won`, `lost` or `begun`. */
  get records(): Records {
    return this.session.records;
  }

  /** Resolves once the element has drawn its latest changes. */
  override get updateComplete(): Promise<boolean> {
    return super.updateComplete;
  }

  /** Deals again. Where the host fixed the deal, that is the same game. */
  newGame(): void {
    this.session.newGame('host');
  }

  /** Plays a replay back until `newGame()` or until the player leaves it. Resolves to whether it started. */
  async watch(replay: string): Promise<boolean> {
    const request = (this.#latestWatch = {});
    const viewer = await this.request(this.viewer);
    const hasStarted = request === this.#latestWatch && viewer !== undefined && viewer.show(replay);
    if (hasStarted) this.dialogs.dismiss();
    this.requestUpdate();
    return hasStarted;
  }

  /** Forgets all that `persist` kept: the game, the records and the player's settings. */
  clearSaved(): void {
    this.session.forget();
  }

  /** All that `persist` holds for this game, as one string for `importSaved()`. */
  exportSaved(): string {
    return this.session.exportSaved();
  }

  /** Merges in what `exportSaved()` gave, as on another device, and returns whether it could. It needs `persist`. No record is lost. Of two copies of one game, the one that continues the other stays, or else the one that was played later. */
  importSaved(text: string): boolean {
    return this.session.importSaved(text);
  }

  /** Puts keyboard focus on the board. */
  override focus(options?: FocusOptions): void {
    // Headless UI answers each focus event by focusing the tag, which must not move the focus on.
    if (this.focusing.isArriving) return;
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
    this.features.follow();
    this.requestUpdate();
    if (lastOf(happenings, 'status-change')) {
      this.results.reset();
      this.#language.retry();
    }
    if (lastOf(happenings, 'dealt', 'game-over')) this.dialogs.withdrawQuestion();
    if (lastOf(happenings, 'win')) void this.updateComplete.then(() => cheer(this.shadowRoot));
  }

  /** @internal Resolves to a feature, or to nothing if it can't be had or the player has gone on meanwhile. */
  protected async request<F extends Feature>(
    feature: Pick<LazyFeature<never, F>, 'load'>,
  ): Promise<F | undefined> {
    const { game } = this.session;
    const moveCount = this.#moveCount;
    const loaded = await feature.load();
    return game === this.session.game && moveCount === this.#moveCount && this.isConnected
      ? loaded
      : undefined;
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
    this.features.follow();
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { words, announcer } = this.context;
    const { definition, values } = this.session;
    const foot = this.features.render('foot');
    this.#hasShownLayout ||= !this.features.isLayoutPending;
    this.addStyles(this.features.styles);
    const view = this.renderGame();
    // A replay's bar needs the foot, even where the host hid every button.
    const shown = foot ? { ...view.controls, settings: true } : view.controls;
    const hasFoot = showsBar('foot', definition.frame.controls, shown);
    return html`${renderFrame({
      words,
      classes: [
        this.#theme.resolve(values.theme),
        hasFoot && 'footed',
        !this.#hasShownLayout && 'pending',
        ...view.classes,
        ...this.features.classes,
      ],
      variables: view.variables,
      space: spaceOf(definition.frame, view.ratio, shown),
      game: view.content,
      controls: foot ?? when(hasFoot, () => this.#renderButtons(view)),
      dialog: this.dialogs.render(words, (panel, dialog) => this.#renderPanel(panel, dialog)),
      isBusy: this.#chunks.isBusy,
      notice: this.notice && words.text(this.notice),
      liveRegion: announcer.region,
      onNoticeEnd: () => (this.notice = undefined),
    })}${strayContent}`;
  }

  /** @internal The groups of fields in the settings panel. */
  protected abstract renderSettingsFields(): unknown[];

  /** @internal What the player calls a kind of game in the records. */
  protected abstract nameKind(kind: string): string;

  /** @internal Loads what the game adds to the records panel, which is about to open. */
  protected prepareRecords?(): unknown;

  #report(problem: Problem): void {
    this.notice = problem.notice ?? this.notice;
    this.#errors.add(problem);
  }

  async #openRecords(): Promise<void> {
    this.session.interrupt();
    const [panel] = await Promise.all([this.request(this.#recordsPanel), this.prepareRecords?.()]);
    if (panel) this.dialogs.open('records');
  }

  #renderButtons({ buttons, controls }: GameView): TemplateResult {
    const isOn = this.session.values.sound;
    return renderButtonRow({
      words: this.context.words,
      buttons,
      sound: controls.sound ? { isOn, toggle: () => this.requests.choose('sound', !isOn) } : undefined,
      fullscreen: controls.fullscreen && this.#fullscreen.isAllowed ? this.#fullscreen : undefined,
      openRecords: controls.records ? () => this.#openRecords() : undefined,
      openSettings: controls.settings ? () => this.dialogs.open('settings') : undefined,
    });
  }

  #renderPanel(panel: Panel, view: DialogView): TemplateResult {
    if (panel === 'records') {
      const added = this.features.render('records');
      return renderDialog(
        view,
        this.#recordsPanel.current!.render(added, (kind) => this.nameKind(kind)),
      );
    }
    const forget = (): void => this.requests.forget(() => (this.notice = 'forgotten'));
    const footer = when(this.session.values.persist, () => textButton(view.words.text('forget'), forget));
    return renderDialog(view, [...this.renderSettingsFields(), this.features.render('settings')], footer);
  }
}
