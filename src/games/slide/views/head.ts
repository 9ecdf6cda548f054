import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { when } from 'lit/directives/when.js';
import { range } from '../../../core/range.js';
import { allowanceOf } from '../../../core/allowance.js';
import { liveFigure } from '../../../views/live-figure.js';
import type { ReadonlySlideGame } from '../engine/game.js';
import { SIDE_LIMITS } from '../engine/notation.js';
import type { Level } from '../session/levels.js';
import { describeLevel } from './wording.js';
import type { SlideWords } from './words.js';

export interface SizePicker {
  size: string;
  pick(size: string): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** What is hidden is left out. */
export interface HeadView {
  words: SlideWords;
  stats?: ReadonlySlideGame;
  /** The player may hide the clock, unless it has a limit. */
  showsClock: boolean;
  /** What features add to the figures. */
  added: unknown;
  /** The date of a daily game. */
  day: unknown;
  level?: Level;
  caption: string;
  picker?: SizePicker;
}

/** The row above the board. */
export function renderHead(view: HeadView): TemplateResult {
  const { words, stats, added, day, level, caption, picker } = view;
  return html`<div class="head ${day || level || added ? 'full' : ''}">
    ${when(
      stats ?? added,
      () =>
        html`<div part="stats">
          <dl>${stats && renderStats(view, stats)} ${added}</dl>
        </div>`,
    )}
    ${day} ${level && renderLevel(words, level, caption)} ${picker && renderSizePicker(words, picker)}
  </div>`;
}

/** A figure that has a limit counts down. */
function renderStats({ words, showsClock }: HeadView, game: ReadonlySlideGame): unknown[] {
  const { text, number, time } = words;
  const moves = allowanceOf(game, 'moves');
  const seconds = allowanceOf(game, 'seconds');
  return [
    liveFigure(text(moves ? 'movesLeft' : 'moves'), number(moves?.left ?? game.moves), moves),
    seconds
      ? liveFigure(text('timeLeft'), time(seconds.left * 1000), seconds)
      : when(showsClock, () => liveFigure(text('time'), time(game.elapsed))),
  ];
}

const renderLevel = (words: SlideWords, level: Level, caption: string): TemplateResult =>
  html`<div class="level">
    <p .textContent=${describeLevel(level, words)}></p>
    <p dir="auto" title=${caption} .textContent=${caption}></p>
  </div>`;

function renderSizePicker({ text }: SlideWords, { size, pick, onKeyDown }: SizePicker): TemplateResult {
  const [least, most] = SIDE_LIMITS;
  const squares = range(most - least + 1).map((step) => `${least + step}x${least + step}`);
  return html`<select
    part="button"
    dir="ltr"
    aria-label=${text('size')}
    @keydown=${onKeyDown}
    @change=${({ target }: Event) => pick((target as HTMLSelectElement).value)}
  >
    ${[...new Set([...squares, size])].map(
      (value) =>
        html`<option
          value=${value}
          .selected=${live(value === size)}
          .textContent=${value.replace('x', '×')}
        ></option>`,
    )}
  </select>`;
}
