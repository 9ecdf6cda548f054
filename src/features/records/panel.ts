import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import type { Words } from '../../i18n/translator.js';
import type { Records } from '../../session/record-book.js';
import type { Figures } from '../../storage/records.js';
import { figures, type Figure } from '../../views/widgets.js';
import type { Feature } from '../feature.js';
import { recordsStyles } from './styles.js';

type NamedBest = [name: string, best: Figures];

export interface RecordsContext {
  host: ReactiveControllerHost;
  words: Words;
  session: { readonly records: Records; readonly values: { daily: boolean } };
}

/** Shows the player's totals and best results. */
export class RecordsPanel implements Feature {
  readonly styles = [recordsStyles];
  readonly #context: RecordsContext;

  constructor(context: RecordsContext) {
    this.#context = context;
  }

  /** The panel's groups. What other features add comes after the totals. */
  render(added: unknown, nameKind: (kind: string) => string): unknown[] {
    const { words, session } = this.#context;
    const { records, values } = session;
    const bests = Object.entries(records.best).map(([kind, best]): NamedBest => [nameKind(kind), best]);
    return [renderTotals(words, records, values.daily), added, bests.length && renderBests(words, bests)];
  }
}

/** The player's totals. Streaks are left out until there is a daily game to have one. */
function renderTotals({ text, number }: Words, records: Records, isDaily: boolean): TemplateResult {
  const streaks: Figure[] = [
    [text('currentStreak'), number(records.streak)],
    [text('longestStreak'), number(records.longestStreak)],
  ];
  return html`<div class="totals">
    ${figures([
      [text('played'), number(records.played)],
      [text('wins'), number(records.won)],
      ...(isDaily || records.longestStreak ? streaks : []),
    ])}
  </div>`;
}

/** The best figures of each kind of game, under its name. */
function renderBests(words: Words, bests: NamedBest[]): TemplateResult {
  return html`<div class="bests">
    <b>${words.text('best')}</b>
    ${bests.map(
      ([name, best]) =>
        html`<div>
          <p .textContent=${name}></p>
          ${figures(listBest(best, words))}
        </div>`,
    )}
  </div>`;
}

function listBest({ score, lines, moves, elapsed }: Figures, { text, number, time }: Words): Figure[] {
  const counts = Object.entries({ score, lines, moves }).filter(([, count]) => count !== undefined);
  return [
    ...counts.map(([name, count]): Figure => [text(name as 'score' | 'lines' | 'moves'), number(count!)]),
    ...(elapsed === undefined ? [] : [[text('time'), time(elapsed, 2)] as Figure]),
  ];
}
