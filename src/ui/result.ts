import { html, type TemplateResult } from 'lit/html.js';
import type { Game } from '../core/game.js';
import { CUP, SHARE } from './icons.js';
import type { Figures } from './records.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';
import { figures, icon, iconButton, textButton, when, type Figure } from './widgets.js';

/** How a game ended, in words. @unexposed */
export interface Result {
  /** The game's name. */
  name: string;
  title: string;
  figures: Figure[];
  /** The figures of a record that matter in this kind of game, and how they are shown. */
  headline: string[];
  best(record: Figures): string;
  /** Remarks that belong with the figures wherever they go. */
  remarks: string[];
  /** The label of the button that plays again. */
  again: string;
}

export const summaryOf = ({ title, figures, remarks }: Result): string =>
  [title, ...figures.map((figure) => figure.join(' ')), ...remarks].join(' · ');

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
    dealer.beaten.some((name) => result.headline.includes(name))
      ? text('newBest')
      : persist && `${text('best')} ${result.best(record)}`,
    daily && persist && streak && text('streak', { count: streak }),
  ].filter(Boolean);
  const isWon = game.status === 'won';
  const summary = `${result.name}: ${summaryOf(result)}`;
  const share = async (): Promise<void> =>
    (await shell.session.load(import('./share.js')))?.share(shell, summary);
  return html`<div class="panel result" part="panel" role="group" aria-label=${result.title}>
    <div class="title">${when(isWon, () => icon(CUP))}${result.title}</div>
    ${figures(result.figures)}
    ${when(remarks.length, () => html`<p .textContent=${remarks.join(' · ')}></p>`)}
    <slot name=${isWon ? 'win' : 'game-over'}></slot>
    <div class="actions">
      ${textButton(result.again, playAgain, true)}
      <div class="actions">
        ${extra}${when(shell.shows('share'), () => iconButton(SHARE, text('share'), share))}
      </div>
    </div>
    ${shell.unshared[summary]}
  </div>`;
}
