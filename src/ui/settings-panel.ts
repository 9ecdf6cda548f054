import type { TemplateResult } from 'lit/html.js';
import type { Game } from '../core/game.js';
import { CLOSE } from './icons.js';
import { html, iconButton, textButton } from './kit.js';
import type { Texts } from './locale.js';
import { texts as sharedTexts } from './part-messages.js';
import type { CommonSettings } from './settings.js';
import { settingsStyles } from './settings-styles.js';
import type { Shell } from './shell.js';

export const texts = {
  ...sharedTexts,
  forget: ['Forget saved data', '清除存档'],
  forgotten: ['Saved data removed', '存档已清除'],
} satisfies Texts;

export const checkbox = (label: string, isOn: boolean, onChange: (isOn: boolean) => void): TemplateResult =>
  html`<label>
    ${label}
    <input
      type="checkbox"
      .checked=${isOn}
      @change=${({ target }: Event) => onChange((target as HTMLInputElement).checked)}
    />
  </label>`;

/** Opens the settings panel around a game's own fields. All of it loads on first use. */
export function showSettings<G extends Game, S extends CommonSettings>(
  shell: Shell<G, S>,
  ownTexts: Texts,
  fields: () => unknown,
): void {
  const { locale, host, session, focus } = shell;
  const { text } = locale;
  // After a click, to open or to close, the next Space belongs to the game and not to the button.
  const opener = focus.byPointer ? '.board' : '.controls > :last-child';

  const show = (dialog: (() => unknown) | undefined, selector: string): void => {
    // The visitor may have gone elsewhere while this file was loading.
    const hasFocus = host.root.activeElement !== null || document.activeElement === document.body;
    shell.dialog = dialog;
    host.updateNow();
    if (hasFocus) host.root.querySelector<HTMLElement>(selector)?.focus({ focusVisible: !focus.byPointer });
  };
  const close = (): void => show(undefined, focus.byPointer ? '.board' : opener);
  const closeByEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    close();
  };
  const forget = (): void => {
    session.dealer.forget();
    shell.tell('forgotten');
  };

  session.pause();
  locale.add({ ...texts, ...ownTexts });
  host.addStyles(settingsStyles);
  show(
    () =>
      html`<div class="scrim" @click=${close}></div>
        <div
          class="settings"
          part="panel"
          role="dialog"
          aria-label=${text('settings')}
          tabindex="-1"
          @keydown=${closeByEscape}
        >
          <div class="title">${text('settings')}${iconButton(CLOSE, text('close'), close)}</div>
          ${fields()} ${shell.values.persist ? textButton(text('forget'), forget) : ''}
        </div>`,
    '.settings button',
  );
}
