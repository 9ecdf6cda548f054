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
import { playCues } from '../feedback/sound.js';
import type { MessageKey } from '../i18n/catalogue.js';
import { Translator } from '../i18n/translator.js';
import { FocusController } from '../input/focus.js';
import { ShieldController } from '../input/shield.js';
import type { Definition, GameTable } from '../session/definition.js';
import { lastOf, type Happenings, type Report } from '../session/happenings.js';
import type { Records } from '../session/record-book.js';
import { Screen } from '../session/screen.js';
import { Session } from '../session/session.js';
import { renderDay, type DayView } from '../views/day.js';
import { renderDialog, renderQuestion } from '../views/dialog.js';
import { dialogStyles } from '../views/dialog-styles.js';
import type { Variables } from '../views/dom.js';
import { renderButtonRow, renderFrame } from '../views/frame.js';
import { frameStyles } from '../views/frame-styles.js';
import { guestStyles } from '../views/guest-styles.js';
import { renderOptionFields } from '../views/option-fields.js';
import { panelStyles } from '../views/panel-styles.js';
import { renderBests, renderTotals } from '../views/records.js';
import { renderReplayBar } from '../views/replay-bar.js';
import type { Result } from '../views/result.js';
import { themeStyles } from '../views/theme-styles.js';
import { textButton } from '../views/widgets.js';
import { DialogController } from './dialog-controller.js';
import type { Listen } from './event-types.js';
import { EventsController } from './events-controller.js';
import { FullscreenController } from './fullscreen-controller.js';
import { GuestElement } from './guest-element.js';
import { LanguageController } from './language-controller.js';
import { MarkupController } from './markup-controller.js';
import { PartsController } from './parts-controller.js';
import { PresenceController } from './presence-controller.js';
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

/** A new game that the player asks for. */
export interface NewGameRequest {
  /** Default: the same level. */
  level?: number;
  /** Skips the question about a long game. */
  isSure?: boolean;
  /** Comes before the deal, once the player is sure. */
  before?(): void;
  /** Follows the deal, if there is one. */
  after?(): void;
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
 * @fires game-error - Something failed. Fields: `code` (`option`, `picture`, `replay`, `load` or `storage`) and `message`.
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
  declare private notice?: MessageKey;

  /** @internal */
  protected readonly session: Session<G, Table>;
  /** @internal */
  protected readonly screen: Screen<G>;
  /** @internal */
  protected readonly watcher: WatchController<G, Table>;
  /** @internal */
  protected readonly feedback: Feedback;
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
  readonly #results: ResultController<G, Table>;
  readonly #language: LanguageController;
  readonly #events: EventsController;

  /** @internal */
  constructor(definition: Definition<G, Table>) {
    super();
    const session = new Session(definition, {
      options: () => this.hostOptions(),
      isSettingUp: (): boolean => !presence.wasPagePressed,
      storage: () => localStorage,
      defaultName: () => location.pathname,
      report: this.report,
    });
    const words = new Translator(() => session.values.messages);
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
    this.#results = new ResultController(
      {
        requestUpdate: () => this.requestUpdate(),
        mayShare: (fields) => this.#events.ask('before-share', fields),
        onCopied: () => (this.notice = 'copied'),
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
      this.#results.reset();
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

  /** @internal Takes a step that throws the game away, after asking the player if it is a long one. */
  protected askIfLong(yes: MessageKey, proceed: () => void): void {
    if (this.session.catchUp().isLong) this.dialogs.ask({ title: 'askGiveUp', yes, proceed });
    else proceed();
  }

  /** @internal Deals on the player's behalf, unless they think better of it or the host objects. */
  protected askForNewGame({ level, isSure, before, after }: NewGameRequest = {}): void {
    const proceed = (): void => {
      before?.();
      if (!this.#events.ask('before-new-game')) return;
      this.session.newGame(level);
      after?.();
    };
    if (isSure) proceed();
    else this.askIfLong('newGame', proceed);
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
      dialog: this.#renderDialog(),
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
      choose: (name, value) => this.choose(name, value),
    });
  }

  /** @internal The groups in the records panel. */
  protected renderRecords(): unknown[] {
    const { words } = this.feedback;
    const { records, values } = this.session;
    const bests = Object.entries(records.best);
    return [
      renderTotals(words, records, values.daily),
      bests.length &&
        renderBests(
          words,
          bests.map(([kind, best]) => [this.nameKind(kind), best]),
        ),
    ];
  }

  /** @internal What the player calls a kind of game in the records. */
  protected nameKind(kind: string): string {
    return kind.replace(/(\d)x(\d)/, '$1×$2');
  }

  /** @internal The date of a daily game, and the way to today's where it is an earlier day's. */
  protected renderDay(): unknown {
    const day = this.#day;
    return day && renderDay(day);
  }

  /** @internal The panel at the end of the player's game, unless the host shows the result. */
  protected renderResult(
    result: Result,
    playAgain: () => void,
    extra?: unknown,
    close?: () => void,
  ): unknown {
    if (this.session.values.result === 'none') return undefined;
    return this.#results.render(result, this.#day, { playAgain, extra, close });
  }

  get #day(): DayView | undefined {
    const { place, verdict, isOutdated } = this.session;
    const playToday = isOutdated ? () => this.askForNewGame() : undefined;
    const { words } = this.feedback;
    return place.date ? { words, date: place.date, isPractice: verdict.isPractice, playToday } : undefined;
  }

  #renderButtons({ buttons, controls }: GameView): TemplateResult {
    const isOn = this.session.values.sound;
    return renderButtonRow({
      words: this.feedback.words,
      buttons,
      sound: controls.sound ? { isOn, toggle: () => this.choose('sound', !isOn) } : undefined,
      fullscreen: controls.fullscreen && this.#fullscreen.isAllowed ? this.#fullscreen : undefined,
      openRecords: controls.records ? () => this.dialogs.open('records') : undefined,
      openSettings: controls.settings ? () => this.dialogs.open('settings') : undefined,
    });
  }

  #renderDialog(): TemplateResult | undefined {
    const { words } = this.feedback;
    const { panel, question, close, leave, confirm } = this.dialogs;
    if (question) {
      return renderQuestion(
        { words, title: words.text(question.title), close, leave },
        words.text(question.yes),
        confirm,
      );
    }
    if (!panel) return undefined;
    const view = { words, title: words.text(panel), close, leave };
    if (panel === 'records') return renderDialog(view, this.renderRecords());
    const forget = this.session.values.persist
      ? textButton(words.text('forget'), () => this.#askToForget())
      : undefined;
    return renderDialog(view, this.renderSettingsFields(), forget);
  }

  #askToForget(): void {
    const proceed = (): void => {
      this.clearSaved();
      this.notice = 'forgotten';
    };
    this.dialogs.ask({ title: 'askForget', yes: 'forgetThem', proceed });
  }
}
