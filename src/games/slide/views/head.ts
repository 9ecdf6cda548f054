import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { range } from '../../../core/range.js';
import type { Words } from '../../../i18n/translator.js';
import { figures } from '../../../views/widgets.js';
import { SIDE_LIMITS } from '../engine/notation.js';

export interface SizePicker {
  size: string;
  pick(size: string): void;
  onKeyDown(event: KeyboardEvent): void;
}

/** Each part is left out where it is hidden. */
export interface HeadView {
  words: Words;
  stats?: { moves: number; elapsed: number };
  picker?: SizePicker;
}

/** The row above the board. */
export function renderHead({ words, stats, picker }: HeadView): TemplateResult {
  const { text, number, time } = words;
  return html`<div class="head">
    ${
      stats &&
      html`<div part="stats">
        ${figures([
          [text('moves'), number(stats.moves)],
          [text('time'), time(stats.elapsed)],
        ])}
      </div>`
    }
    ${picker && renderSizePicker(words, picker)}
  </div>`;
}

function renderSizePicker({ text }: Words, { size, pick, onKeyDown }: SizePicker): TemplateResult {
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
