// What speed-solvers want to know. It is shown only on request.

import { html, nothing, type TemplateResult } from 'lit';
import { variables } from '../../../views/variables.js';
import { figures, type Figure } from '../../../views/widgets.js';
import type { SlideGame } from '../engine/game.js';
import { averagesOf } from '../session/attempts.js';
import type { Attempt } from '../session/sections.js';
import type { SlideWords } from './words.js';

export interface SpeedView {
  words: SlideWords;
  game: SlideGame;
  attempts: Attempt[];
  by: 'rows' | 'fringe';
  /** The time at which each row or fringe was finished. */
  splits: number[];
}

function listAverages({ text, time }: SlideWords, attempts: Attempt[]): Figure[] {
  return Object.entries(averagesOf(attempts)).map(([name, average]) => [
    text(name as 'ao5' | 'ao12'),
    average === null ? '–' : time(average, 2),
  ]);
}

/** People finish the last two rows together, so those have one split. */
function renderSplits({ words: { text, number }, by, splits }: SpeedView): TemplateResult {
  const ends = by === 'rows' ? [...splits.slice(0, -2), splits.at(-1)!] : splits;
  const nameOf = (count: number): string => {
    if (by === 'fringe') return text('fringeSplit', { count });
    return count < ends.length
      ? text('rowSplit', { count })
      : text('rowsSplit', { from: count, to: count + 1 });
  };
  const lengths = ends.map((end, index) => end - (ends[index - 1] ?? 0));
  return html`<dl class="splits">
    ${lengths.map(
      (length, index) =>
        html`<div ${variables({ share: length / (Math.max(...lengths) || 1) })}>
          <dt .textContent=${nameOf(index + 1)}></dt>
          <dd
            translate="no"
            .textContent=${text('inSeconds', { time: number(Math.floor(length / 10) / 100, 2) })}
          ></dd>
        </div>`,
    )}
  </dl>`;
}

/** A win's exact time, its pace, the averages, and where the time went. */
export function renderSpeed(view: SpeedView): TemplateResult {
  const { words, game, attempts } = view;
  const { moves, elapsed } = game;
  return html`<div class="speed">
    ${figures([
      [words.text('exactTime'), words.time(elapsed, 2)],
      [words.text('movePace'), elapsed ? words.number((moves * 1000) / elapsed, 2) : '–'],
      ...listAverages(words, attempts),
    ])}
    ${renderSplits(view)}
  </div>`;
}

/** The latest attempts as bars, the oldest first. Each plays its replay. */
export function renderChart(
  words: SlideWords,
  name: string,
  attempts: Attempt[],
  watch: (replay: string) => void,
): TemplateResult {
  const { text, time } = words;
  const times = attempts.filter(({ isWon }) => isWon).map(({ elapsed }) => elapsed);
  const bar = ({ isWon, elapsed, replay }: Attempt): TemplateResult => {
    const label = `${text('replay')}: ${isWon ? time(elapsed, 2) : text('unfinished')}`;
    return html`<button
      class=${isWon ? (elapsed === Math.min(...times) ? 'fastest' : '') : 'unfinished'}
      title=${label}
      aria-label=${label}
      aria-disabled=${replay ? nothing : true}
      ${variables({ share: isWon ? elapsed / (Math.max(...times) || 1) : 1 })}
      @click=${replay ? () => watch(replay) : nothing}
    ></button>`;
  };
  return html`<div class="attempts">
    <b .textContent=${text('latest')}></b>
    <p .textContent=${name}></p>
    <div class="chart">${[...attempts].reverse().map(bar)}</div>
    ${figures([[text('lastTime'), attempts[0].isWon ? time(attempts[0].elapsed, 2) : '–'], ...listAverages(words, attempts)])}
  </div>`;
}
