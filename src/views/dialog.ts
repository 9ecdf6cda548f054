import { html, type TemplateResult } from 'lit';
import type { Words } from '../i18n/translator.js';
import { CLOSE } from './icons.js';
import { iconButton, textButton } from './widgets.js';

export interface DialogView {
  words: Words;
  title: string;
  close(): void;
}

/** Escape closes a dialog, and Tab goes round in it, so that Escape is always heard. */
function keepKeys(event: KeyboardEvent, close: () => void): void {
  const dialog = event.currentTarget as HTMLElement;
  const stops = [...dialog.querySelectorAll<HTMLElement>('button, input, select, [tabindex="0"]')];
  if (event.shiftKey) stops.reverse();
  const isAtEnd = event.target === stops.at(-1) || event.target === dialog;
  if (event.key === 'Escape') close();
  else if (event.key === 'Tab' && isAtEnd) stops[0].focus();
  else return;
  event.preventDefault();
  event.stopPropagation();
}

function dialog(kind: string, { title, close }: DialogView, content: unknown): TemplateResult {
  return html`<div class="scrim" @click=${(event: MouseEvent) => event.detail < 2 && close()}></div>
    <div
      class="dialog ${kind}"
      part="panel"
      role=${kind === 'question' ? 'alertdialog' : 'dialog'}
      aria-label=${title}
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => keepKeys(event, close)}
    >
      ${content}
    </div>`;
}

/** A card over the veiled game. A rule stands between each of its groups and the next. */
export function renderDialog(view: DialogView, groups: unknown[], footer?: unknown): TemplateResult {
  const { words, title, close } = view;
  return dialog('', view, [
    html`<div class="title">${title}${iconButton(CLOSE, words.text('close'), close)}</div>`,
    groups.filter(Boolean).map((group, index) => [index ? html`<hr />` : undefined, group]),
    footer,
  ]);
}

/** Asks before a step that can't be taken back. The safe answer comes first, and so has the focus. */
export function renderQuestion(view: DialogView, yes: string, confirm: () => void): TemplateResult {
  return dialog('question', view, [
    html`<div class="title" .textContent=${view.title}></div>`,
    textButton(view.words.text('cancel'), view.close, true),
    textButton(yes, confirm),
  ]);
}
