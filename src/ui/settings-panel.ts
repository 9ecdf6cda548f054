import type { TemplateResult } from 'lit/html.js';
import type { Game } from '../core/game.js';
import { CLOSE } from './icons.js';
import { css, html, iconButton, textButton } from './kit.js';
import type { Texts } from './locale.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';

export const texts = {
  close: ['Close', '关闭'],
  forget: ['Forget saved data', '清除存档'],
  forgotten: ['Saved data removed', '存档已清除'],
} satisfies Texts;

const styles = css`
  .settings {
    display: grid;
    position: absolute;
    inset: 0;
    z-index: 1;
    grid-auto-rows: max-content;
    align-content: start;
    gap: 6px;
    padding: clamp(10px, 4cqi, 20px);
    overflow: auto;
    overflow-wrap: break-word;
    border-radius: var(--_radius);
    outline: 0;
    background: var(--_paper);
  }
  .settings .title,
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  label {
    min-height: 36px;
    font-size: 0.9em;
  }
  [type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
  }
  label > button,
  [type='number'] {
    flex: none;
    width: 6em;
    min-height: 36px;
    padding: 4px;
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_faint);
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-align: center;
  }
`;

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
  // After a click, the next Space belongs to the game and not to the button.
  const opener = focus.byPointer ? '.board' : '.controls > :last-child';

  const show = (dialog: (() => unknown) | undefined, selector: string): void => {
    // The visitor may have gone elsewhere while this file was loading.
    const hasFocus = host.root.activeElement !== null || document.activeElement === document.body;
    shell.dialog = dialog;
    host.updateNow();
    if (hasFocus) host.root.querySelector<HTMLElement>(selector)?.focus();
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
  if (!host.root.adoptedStyleSheets.includes(styles())) host.addStyles(styles);
  show(
    () =>
      html`<div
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
