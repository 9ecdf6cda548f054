import { html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import type { Game } from '../core/game.js';
import { Announcer } from './announcer.js';
import type { Definition } from './definition.js';
import { Focus } from './focus.js';
import { CLOSE, SLIDERS, SOUND_OFF, SOUND_ON } from './icons.js';
import { Keyboard, type Press } from './keyboard.js';
import { Locale } from './locale.js';
import { Session } from './session.js';
import type { CommonSettings } from './settings.js';
import { playTune, type Tune } from './sound.js';
import { iconButton, textButton, when } from './widgets.js';

/** The frame around a game: what both elements show and do, whichever game is inside. */
export class Shell<G extends Game, S extends CommonSettings> implements ReactiveController {
  readonly host: ReactiveElement;
  readonly definition: Definition<G, S>;
  readonly session: Session<G, S>;
  readonly locale: Locale;
  readonly focus: Focus;
  readonly keyboard = new Keyboard();
  readonly announcer = new Announcer();
  /** The game's own keys. */
  onPress?: Press;
  isInSettings = false;
  /** A result that could be neither shared nor copied. */
  unshared = '';
  #hasWarned = false;

  constructor(host: ReactiveElement, definition: Definition<G, S>) {
    this.host = host;
    this.definition = definition;
    this.session = new Session(host, definition);
    this.locale = new Locale(host, definition.catalogs, (part) => this.session.load(part));
    this.focus = new Focus(host, this.session.pause);
    this.keyboard.onPress = (code, event): boolean => {
      if (!this.isInSettings) return this.onPress!(code, event);
      if (code === 'Escape') void this.toggleSettings();
      return code === 'Escape';
    };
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

  sound(tune: Tune): void {
    if (this.values.sound) playTune(tune);
  }

  readonly toggleSettings = async (): Promise<void> => {
    const { host, focus } = this;
    this.session.pause();
    this.isInSettings = !this.isInSettings;
    host.requestUpdate();
    await host.updateComplete;
    const next = this.isInSettings ? '.settings button' : focus.byPointer ? '.board' : '.opener button';
    host.renderRoot.querySelector<HTMLElement>(next)?.focus();
  };

  hostDisconnected(): void {
    this.announcer.stop();
  }

  /** The row of buttons: the game's own, and then the shared ones. */
  renderControls(buttons: unknown): TemplateResult {
    const { text } = this.locale;
    const { sound } = this.values;
    const toggleSound = (): void => this.choose({ sound: !sound } as Partial<S>);
    return html`<div class="controls" part="controls">
      ${
        this.session.show?.renderControls?.() ??
        html`${buttons}<span></span> ${when(this.shows('sound'), () =>
            iconButton(sound ? SOUND_ON : SOUND_OFF, text('sound'), toggleSound, { pressed: sound }),
          )}
          ${when(
            this.shows('settings'),
            () =>
              html`<div class="opener">${iconButton(SLIDERS, text('settings'), this.toggleSettings)}</div>`,
          )}`
      }
    </div>`;
  }

  /** `classes` switch the game's own styles. */
  render(classes: unknown[], game: unknown, settings: () => unknown): TemplateResult {
    const { focus, keyboard } = this;
    const { lang, text } = this.locale;
    const { notice, show } = this.session;
    const { others, ...named } = this.values.controls;
    const hasControls =
      show?.renderControls ??
      (others ||
        Object.keys(named).some((name) => named[name] && !/stats|size|next|hold|pad|share/.test(name)));
    return html`<div
        class="frame ${this.values.theme} ${hasControls ? 'footed' : ''} ${classes.filter(Boolean).join(' ')}"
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
        <div class="layout" ?inert=${this.isInSettings}>${game}</div>
        ${when(this.isInSettings, () => this.#renderSettings(settings()))}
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

  #renderSettings(fields: unknown): TemplateResult {
    const { text } = this.locale;
    const forget = (): void => {
      this.session.dealer.forget();
      this.tell('forgotten');
    };
    return html`<div class="settings" part="panel" role="dialog" aria-label=${text('settings')} tabindex="-1">
      <div class="title">${text('settings')}${iconButton(CLOSE, text('close'), this.toggleSettings)}</div>
      ${fields} ${when(this.values.persist, () => textButton(text('forget'), forget))}
    </div>`;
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
