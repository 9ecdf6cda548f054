import { html, type TemplateResult } from 'lit';
import type { Binding } from '../../../views/key-fields.js';
import type { DropGame } from '../engine/game.js';
import type { KeyCommand } from '../options.js';
import type { DropWords } from './words.js';

/** The keys, or on a touch screen the gestures. Only a game that can be won is worth restarting in a hurry. */
export function renderLegend(
  { text }: DropWords,
  { goal, opponent }: Readonly<DropGame>,
  bindings: Binding<KeyCommand>[],
): TemplateResult {
  const keys = bindings
    .filter(
      ({ command, names }) =>
        names.length && command !== 'heights' && (command !== 'restart' || (goal ?? opponent)),
    )
    .map(({ command, names }) => html`<div><kbd translate="no">${names[0]}</kbd>${text(command)}</div>`);
  return html`<p class="gestures">${text('gestures')}</p>
    <div class="keys">${keys}</div>`;
}

/** The legend over a game in play. */
export const renderReminder = (
  words: DropWords,
  game: Readonly<DropGame>,
  bindings: Binding<KeyCommand>[],
): TemplateResult => html`<div class="reminder">${renderLegend(words, game, bindings)}</div>`;
