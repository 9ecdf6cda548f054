import { html, type TemplateResult } from 'lit';
import type { Words } from '../i18n/translator.js';
import { CLOSE } from './icons.js';
import { iconButton, textButton } from './widgets.js';

export interface SettingsView {
  words: Words;
  /** Groups of fields. A rule stands between each and the next. */
  groups: unknown[];
  close(): void;
  /** Left out where nothing is stored. */
  forget?(): void;
}

/** The settings panel, over the veiled game. */
export function renderSettings({ words: { text }, groups, close, forget }: SettingsView): TemplateResult {
  const closeByEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    close();
  };
  return html`<div class="scrim" @click=${close}></div>
    <div
      class="settings"
      part="panel"
      role="dialog"
      aria-label=${text('settings')}
      tabindex="-1"
      @keydown=${closeByEscape}
    >
      <div class="title">${text('settings')}${iconButton(CLOSE, text('close'), close)}</div>
      ${groups.map((group, index) =>
        index
          ? html`<hr />
              ${group}`
          : group,
      )}
      ${forget && textButton(text('forget'), forget)}
    </div>`;
}
