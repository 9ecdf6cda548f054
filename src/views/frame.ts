import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Space } from '../core/space.js';
import type { Words } from '../i18n/translator.js';
import type { Variables } from './dom.js';
import { CHART, EXPAND, SLIDERS, SOUND_OFF, SOUND_ON } from './icons.js';
import { variables } from './variables.js';
import { iconButton } from './widgets.js';

export interface FrameView {
  words: Words;
  /** Those that are true switch styles on. */
  classes: unknown[];
  variables: Variables;
  space: Space;
  game: unknown;
  /** The row at the foot. */
  controls: unknown;
  /** A panel over all the rest. */
  dialog: unknown;
  notice: string | undefined;
  /** Whether a chunk is on its way. */
  isBusy: boolean;
  liveRegion: Element;
  onNoticeEnd(): void;
}

/** The card that holds a game. */
export function renderFrame(view: FrameView): TemplateResult {
  const { words, classes, space, dialog, notice } = view;
  const size = { shape: space.shape, bars: `${space.bars}px`, 'touch-bars': `${space.touchBars}px` };
  return html`<div class="ruler"></div>
    <div class="box">
      <div
        class="frame ${classes.filter(Boolean).join(' ')}"
        part="frame"
        lang=${words.lang}
        dir=${/^ar\b/.test(words.lang) ? 'rtl' : nothing}
        ${variables({ ...size, ...view.variables })}
      >
        <div class="layout" ?inert=${Boolean(dialog)}>
          ${view.game}
          <div class="controls" part="controls">${view.controls}</div>
        </div>
        ${dialog}
        ${when(view.isBusy, () => html`<div class="busy" role="progressbar" aria-label=${words.text('loading')}></div>`)}
        ${when(
          notice,
          () =>
            html`<p
              class="notice"
              role="alert"
              .textContent=${notice}
              @animationend=${view.onNoticeEnd}
            ></p>`,
        )}
        ${view.liveRegion}
      </div>
    </div>`;
}

export interface ButtonRow {
  words: Words;
  /** The game's own buttons. */
  buttons: unknown;
  /** Each of these is left out where it is hidden. */
  sound?: { isOn: boolean; toggle(): void };
  fullscreen?: { isOn: boolean; toggle(): void };
  openRecords?(): void;
  openSettings?(): void;
}

export function renderButtonRow({
  words: { text },
  buttons,
  sound,
  fullscreen,
  openRecords,
  openSettings,
}: ButtonRow): TemplateResult {
  return html`${buttons}<span></span> ${openRecords && iconButton(CHART, text('records'), openRecords)}
    ${fullscreen && iconButton(EXPAND, text('fullscreen'), fullscreen.toggle, { pressed: fullscreen.isOn })}
    ${sound && iconButton(sound.isOn ? SOUND_ON : SOUND_OFF, text('sound'), sound.toggle, { pressed: sound.isOn })}
    ${openSettings && iconButton(SLIDERS, text('settings'), openSettings)}`;
}
