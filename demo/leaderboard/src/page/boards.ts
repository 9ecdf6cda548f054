import type { Entry, RankBy, Standings } from '../api.js';
import { find, fromTemplate } from './dom.js';
import { clock, figureText, ORDERS, REWARDS } from './wording.js';

/** The entries that were made from this page. */
const mine = new Set<number>();

function rowOf({ id, name, figure, elapsed }: Entry, rankBy: RankBy): HTMLElement {
  const row = fromTemplate('#row');
  row.classList.toggle('mine', mine.has(id));
  // A name is only ever text, and its <bdi> keeps a right-to-left one from moving the figures.
  find('bdi', row).textContent = name;
  find('.figure', row).textContent = figureText(figure, rankBy);
  find('.time', row).textContent = rankBy === 'elapsed' ? '' : clock(elapsed);
  return row;
}

export function showStandings(standings: Standings, entered?: Entry): void {
  const { title, rankBy, reward, day, today, allTime } = standings;
  if (entered) mine.add(entered.id);
  find('#title').textContent = title;
  find('#reward').textContent = REWARDS[reward];
  find('#order').textContent = ORDERS[rankBy];
  find('#day').textContent = day;
  for (const [selector, entries] of Object.entries({ '#today': today, '#all-time': allTime })) {
    find(selector).replaceChildren(...entries.map((entry) => rowOf(entry, rankBy)));
    find(`${selector} + .empty`).hidden = entries.length > 0;
  }
}
