import { html, type TemplateResult } from 'lit';
import type { Words } from '../i18n/translator.js';
import { CLOSE } from './icons.js';
import { iconButton, textButton } from './widgets.js';

export interface DialogView {
  words: Words;
  title: string;
  close(): void;
  /** Closes it, and leaves the focus where it is. */
  leave(): void;
}

function tabsOut({ currentTarget, target, shiftKey }: KeyboardEvent): boolean {
  const dialog = currentTarget as HTMLElement;
  const stops = [...dialog.querySelectorAll('button, input, select')].filter(
    (stop) => stop.getClientRects().length,
  );
  return (shiftKey ? [dialog, stops[0]] : [stops.at(-1)]).includes(target as Element);
}

/** Escape closes a dialog. So does a Tab that leaves it, after which no Escape would be heard. */
function followKey(event: KeyboardEvent, { close, leave }: DialogView): void {
  // Once the browser has moved the focus on.
  if (event.code === 'Tab' && tabsOut(event)) setTimeout(leave);
  if (event.key !== 'Escape') return;
  event.preventDefault();
  event.stopPropagation();
  close();
}

function dialog(kind: string, view: DialogView, content: unknown): TemplateResult {
  const { title, close } = view;
  return html`<div class="scrim" @click=${(event: MouseEvent) => event.detail < 2 && close()}></div>
    <div
      class="dialog ${kind}"
      part="panel"
      role=${kind === 'question' ? 'alertdialog' : 'dialog'}
      aria-label=${title}
      tabindex="-1"
      @keydown=${(event: KeyboardEvent) => followKey(event, view)}
    >
      ${content}
    </div>`;
}

/** A card over the dimmed game. A rule stands between each of its groups and the next. */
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
