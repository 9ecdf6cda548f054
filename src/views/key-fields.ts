import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { CommonKey, MessageKey } from '../i18n/catalogue.js';
import type { Text } from '../i18n/translator.js';
import { textButton } from './widgets.js';

/** A command, and the names of its keys. */
export interface Binding<Command extends MessageKey> {
  command: Command;
  names: string[];
}

export interface KeyFields<Command extends MessageKey, Label extends MessageKey> {
  words: { text: Text<CommonKey | NoInfer<Command | Label>> };
  bindings: Binding<Command>[];
  /** The command that takes the next key. */
  waiting: Command | undefined;
  waitFor(command: Command | undefined): void;
  onKeyDown: EventListenerObject;
  /** Whether the last key could not be bound. */
  wasRefused?: boolean;
  reset(): void;
  /** In place of the texts that speak of keys. */
  labels?: { prompt: Label; reset: Label };
}

/** The settings panel's buttons for rebinding keys. */
export function renderKeyFields<Command extends MessageKey, Label extends MessageKey = never>(
  view: KeyFields<Command, Label>,
): unknown[] {
  const { text } = view.words;
  const { prompt, reset } = view.labels ?? { prompt: 'pressKey', reset: 'resetKeys' };
  const field = ({ command, names }: Binding<Command>): TemplateResult => {
    const isWaiting = command === view.waiting;
    const label = isWaiting ? text(prompt) : names.join(' ') || '–';
    const onClick = ({ currentTarget }: Event): void => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      view.waitFor(command);
    };
    return html`<label>
        ${text(command)}
        <button
          part="button"
          aria-label="${text(command)}: ${label}"
          .textContent=${label}
          @click=${onClick}
          @keydown=${view.onKeyDown}
          @blur=${() => isWaiting && view.waitFor(undefined)}
        ></button>
      </label>
      ${when(isWaiting && view.wasRefused, () => html`<p role="alert">${text('keyRefused')}</p>`)}`;
  };
  return [view.bindings.map(field), textButton(text(reset), view.reset)];
}
