import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { variables } from '../../../views/variables.js';
import type { DropGame } from '../engine/game.js';
import type { DropWords } from './words.js';

/** The rows of garbage that are queued for a well, if there are any. */
export function renderMeter({ text }: DropWords, { garbage: { incoming } }: Readonly<DropGame>): unknown {
  const label = text('incoming', { count: incoming });
  return when(
    incoming,
    () => html`<div class="meter" role="img" aria-label=${label} ${variables({ incoming })}></div>`,
  );
}

/** The place of the opponent's well. `WellView` draws what is inside it. */
export function renderRival(
  words: DropWords,
  opponent: Readonly<DropGame>,
  strength: number,
): TemplateResult {
  const name = words.text('bot', { strength });
  return html`<div class="rival" role="img" aria-label=${name}>
    <div class="caption" .textContent=${name}></div>
    <div class="well"></div>
    ${renderMeter(words, opponent)}
  </div>`;
}
