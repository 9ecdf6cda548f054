import type { ReactiveController } from 'lit';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Game } from '../core/game.js';
import { Announcer } from './announcer.js';
import type { Styles } from './css.js';
import type { Definition } from './definition.js';
import { Focus } from './focus.js';
import { SLIDERS, SOUND_OFF, SOUND_ON } from './icons.js';
import { Keyboard } from './keyboard.js';
import { Locale } from './locale.js';
import { texts } from './messages.js';
import type { ReactiveHost } from './reactive-host.js';
import { Session } from './session.js';
import type { CommonSettings } from './settings.js';
import type * as Sound from './sound.js';
import { iconButton, when } from './widgets.js';

/** The frame around a game: what both elements show and do, whichever game is inside. */
export class Shell<G extends Game, S extends CommonSettings> implements ReactiveController {
  readonly host: ReactiveHost;
  readonly definition: Definition<G, S>;
  readonly session: Session<G, S>;
  readonly locale: Locale;
  readonly focus: Focus;
  readonly keyboard = new Keyboard();
  readonly announcer = new Announcer();
  /** Renders the settings panel, while it is open. */
  dialog?: () => unknown;
  /** What to show under a result that could be neither shared nor copied, by its summary. */
  unshared: Record<string, unknown> = {};
  readonly #internals: ElementInternals;
  #hasWarned = false;
  #speaker?: Promise<typeof Sound | undefined>;

  constructor(host: ReactiveHost, definition: Definition<G, S>, styles: Styles[]) {
    this.host = host;
    this.#internals = host.attachInternals();
    this.definition = definition;
    this.session = new Session(host, definition);
    this.locale = new Locale(host, (part) => this.session.load(part));
    this.locale.add({ ...texts, ...definition.texts });
    this.focus = new Focus(host, this.session.pause);
    host.addStyles(...styles);
    host.addController(this);
  }

  /** The settings in force. */
  get values(): S {
    return this.session.settings.values;
  }

  shows(control: string, applies?: boolean): boolean {
    return this.session.settings.shows(control, applies);
  }

  choose(choice: Partial<S>): void {
    this.session.settings.choose(choice);
    this.host.requestUpdate();
  }

  /** Shows a short message, by its key; with no key, takes it away. */
  tell(notice?: string): void {
    this.session.notice = notice;
    this.host.requestUpdate();
  }

  /** Sounds the weightiest of the cues, which are mostly the names of events. */
  sound(cues: string[]): void {
    if (this.values.sound)
      void (this.#speaker ??= this.session.load(import('./sound.js'))).then((part) => part?.play(cues));
  }

  /** The win stands without its confetti, so nobody is told if that does not load. */
  cheer(): void {
    import('./cheer.js').then(
      (part) => part.cheer(this.host),
      () => undefined,
    );
  }

  readonly #openSettings = async (): Promise<void> => {
    this.session.pause();
    (await this.session.load(this.definition.loadSettings()))?.openSettings(this);
  };

  hostUpdated(): void {
    const { states } = this.#internals;
    const { status } = this.session;
    try {
      if (states.has(status)) return;
      states.clear();
      states.add(status);
    } catch {
      // Browsers from before `:state()` have no such states, or refuse these names.
    }
  }

  hostDisconnected(): void {
    this.announcer.stop();
  }

  /** `classes` switch the game's own styles. `buttons` come before the shared ones. */
  render(classes: unknown[], game: unknown, buttons: unknown[]): TemplateResult {
    const { focus, keyboard } = this;
    const { lang, text } = this.locale;
    const { notice, show } = this.session;
    const controls = show?.renderControls?.() ?? this.#renderControls(buttons);
    return html`<div
        class="frame ${this.values.theme} ${controls ? 'footed' : ''} ${classes.filter(Boolean).join(' ')}"
        part="frame"
        lang=${lang}
        dir=${/^ar\b/.test(lang) ? 'rtl' : nothing}
        @keydown=${this.#onKeyDown}
        @keyup=${keyboard.keyUp}
        @focusin=${focus}
        @focusout=${focus}
        @mousedown=${focus}
        @pointerdown=${focus}
      >
        <div class="layout" ?inert=${this.dialog}>
          ${game}
          <div class="controls" part="controls">${controls}</div>
        </div>
        ${this.dialog?.()}
        ${when(
          notice,
          () =>
            html`<p
              class="notice"
              role="alert"
              .textContent=${text(notice!)}
              @animationend=${() => this.tell()}
            ></p>`,
        )}
        ${this.announcer.region}
      </div>
      <slot @slotchange=${this.#onStrayContent}></slot>`;
  }

  #renderControls(buttons: unknown[]): unknown {
    const { text } = this.locale;
    const { sound } = this.values;
    const toggleSound = (): void => {
      this.choose({ sound: !sound } as Partial<S>);
      // Loads the sounds before they are needed, and tries again if that failed.
      this.#speaker = undefined;
      this.sound([]);
    };
    const shared = [
      when(this.shows('sound'), () =>
        iconButton(sound ? SOUND_ON : SOUND_OFF, text('sound'), toggleSound, { pressed: sound }),
      ),
      when(this.shows('settings'), () => iconButton(SLIDERS, text('settings'), this.#openSettings)),
    ];
    return when([...buttons, ...shared].some(Boolean), () => html`${buttons}<span></span>${shared}`);
  }

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    this.focus.byPointer = false;
    this.keyboard.keyDown(event);
  };

  /** A tag written as `<slide-puzzle />` stays open, and takes in the rest of the article. */
  readonly #onStrayContent = ({ target }: Event): void => {
    const { tag } = this.definition;
    const nodes = (target as HTMLSlotElement).assignedNodes();
    if (this.#hasWarned || !nodes.some((node) => node.textContent?.trim())) return;
    this.#hasWarned = true;
    console.warn(`<${tag}> holds content that has no slot: close the tag with </${tag}>`);
  };
}
