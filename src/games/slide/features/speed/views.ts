// What speed-solvers want to know. It is shown only on request.

import { html, nothing, type TemplateResult } from 'lit';
import type { Feature } from '../../../../features/feature.js';
import * as en from '../../../../i18n/languages/en.js';
import * as zh from '../../../../i18n/languages/zh.js';
import { variables } from '../../../../views/variables.js';
import { figures, type Figure } from '../../../../views/widgets.js';
import { nameKind } from '../../views/wording.js';
import type { SlideContext } from '../context.js';
import { averagesOf, type Attempt, type Attempts } from './attempts.js';
import { splitsOf } from './splits.js';
import { speedStyles } from './styles.js';
import type { SlideWords } from '../../views/words.js';

export interface SpeedContext extends SlideContext {
  attempts: Attempts;
  renderStopwatch(): unknown;
}

const TEXTS = { en: en.speed, zh: zh.speed };

function listAverages(words: SlideWords, attempts: Attempt[]): Figure[] {
  const text = words.textFrom(TEXTS);
  return Object.entries(averagesOf(attempts)).map(([name, average]) => [
    text(name as 'ao5' | 'ao12'),
    average === null ? '–' : words.time(average, 2),
  ]);
}

/** People finish the last two rows together, so those have one split. */
function renderSplits({ words, session }: SlideContext): TemplateResult {
  const text = words.textFrom(TEXTS);
  const by = session.values.scheme === 'fringe' ? 'fringe' : 'rows';
  const splits = splitsOf(session.game.replay, by, session.definition.kind);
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
            .textContent=${text('inSeconds', { time: words.number(Math.floor(length / 10) / 100, 2) })}
          ></dd>
        </div>`,
    )}
  </dl>`;
}

/** A win's exact time, its pace, the averages, and where the time went. */
function renderSpeed(context: SlideContext, attempts: Attempt[]): TemplateResult {
  const { words, session } = context;
  const text = words.textFrom(TEXTS);
  const { moves, elapsed } = session.game;
  return html`<div class="speed">
    ${figures([
      [text('exactTime'), words.time(elapsed, 2)],
      [text('movePace'), elapsed ? words.number((moves * 1000) / elapsed, 2) : '–'],
      ...listAverages(words, attempts),
    ])}
    ${renderSplits(context)}
  </div>`;
}

/** The latest attempts as bars, the oldest first. Each plays its replay. The averages are behind the stopwatch. */
function renderChart(
  { words, watch, session }: SlideContext,
  attempts: Attempt[],
  stopwatch: unknown,
): TemplateResult | undefined {
  if (!attempts.length) return undefined;
  const { time } = words;
  const text = words.textFrom(TEXTS);
  const times = attempts.filter(({ isWon }) => isWon).map(({ elapsed }) => elapsed);
  const bar = ({ isWon, elapsed, replay }: Attempt): TemplateResult => {
    const label = `${words.text('replay')}: ${isWon ? time(elapsed, 2) : text('unfinished')}`;
    return html`<button
      class=${isWon ? (elapsed === Math.min(...times) ? 'fastest' : '') : 'unfinished'}
      title=${label}
      aria-label=${label}
      aria-disabled=${replay ? nothing : true}
      ${variables({ share: isWon ? elapsed / (Math.max(...times) || 1) : 1 })}
      @click=${replay ? () => watch(replay) : nothing}
    ></button>`;
  };
  const last: Figure = [text('lastTime'), attempts[0].isWon ? time(attempts[0].elapsed, 2) : '–'];
  const averages = session.values.details ? listAverages(words, attempts) : [];
  return html`<div class="attempts">
    <b .textContent=${text('latest')}></b>
    <p .textContent=${nameKind(attempts[0].kind, words)}></p>
    <div class="chart">${[...attempts].reverse().map(bar)}</div>
    <div class="summary">${figures([last, ...averages])}${stopwatch}</div>
  </div>`;
}

export class Speed implements Feature {
  readonly styles = [speedStyles];
  readonly views: Feature['views'];

  constructor(context: SpeedContext) {
    const { session, attempts, renderStopwatch } = context;
    this.views = {
      resultDetails: (): unknown =>
        session.values.details && session.status === 'won' && renderSpeed(context, attempts.latest),
      records: (): unknown => renderChart(context, attempts.latest, renderStopwatch()),
    };
  }
}
