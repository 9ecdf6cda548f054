import { html, type TemplateResult } from 'lit';
import type { Game } from '../core/game.js';
import { SHARE } from './icons.js';
import type { Figures } from './records.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';
import { figures, iconButton, textButton, when, type Figure } from './widgets.js';

/** How a game ended, in words. */
export interface Result {
  /** The game's name. */
  name: string;
  title: string;
  figures: Figure[];
  /** Shows the figure of a record that matters most. */
  best(record: Figures): string;
  /** Remarks that belong with the figures wherever they go. */
  remarks: string[];
  /** The label of the button that plays again. */
  again: string;
}

export const summaryOf = ({ title, figures, remarks }: Result): string =>
  [title, ...figures.map((figure) => figure.join(' ')), ...remarks].join(' · ');

/** Opens the system's share sheet, or else copies the text, or else shows it for the player to copy. */
async function share<G extends Game, S extends CommonSettings>(
  shell: Shell<G, S>,
  text: string,
): Promise<void> {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    shell.tell('copied');
  } catch {
    shell.unshared = text;
    shell.tell();
  }
}

/** The panel at the end of a game. */
export function renderResult<G extends Game, S extends CommonSettings>(
  shell: Shell<G, S>,
  result: Result,
  playAgain: () => unknown,
  extra?: unknown,
): TemplateResult {
  const { text } = shell.locale;
  const { game, dealer } = shell.session;
  const { persist, daily } = shell.values;
  const { best, streak } = dealer.recordBook.records;
  const record = best[shell.definition.recordKind(game)] ?? {};
  const remarks = [
    ...result.remarks,
    dealer.isNewBest ? text('newBest') : persist && `${text('best')} ${result.best(record)}`,
    daily && persist && streak && text('streak', { count: streak }),
  ].filter(Boolean);
  const message = (): string => `${result.name}: ${summaryOf(result)}\n${location.href}`;
  return html`<div class="panel result" part="panel" role="group" aria-label=${result.title}>
    <div class="title">${result.title}</div>
    ${figures(result.figures)}
    ${when(remarks.length, () => html`<p .textContent=${remarks.join(' · ')}></p>`)}
    <slot name=${game.status === 'won' ? 'win' : 'game-over'}></slot>
    <div class="actions">
      ${textButton(result.again, playAgain, true)} ${extra}
      ${when(shell.shows('share'), () => iconButton(SHARE, text('share'), () => share(shell, message())))}
    </div>
    ${when(shell.unshared === message(), () => html`<output>${message()}</output>`)}
  </div>`;
}
