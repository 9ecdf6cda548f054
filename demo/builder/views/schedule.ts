// The first day of a daily game, and each picture's day.
import { html, nothing, type TemplateResult } from 'lit';
import { designOf } from '../choices.js';
import { captionOf, firstDayOf, isDaily, todayOf } from '../schedule.js';
import type { Form } from './form.js';
import { renderText } from './inputs.js';
import { fieldOf } from './option-fields.js';
import { revealPreview } from './pin.js';

export const FIRST_DAY_LABEL = 'First day';

const DAY_FORMAT = new Intl.DateTimeFormat('en-GB', {
  weekday: 'short',
  day: 'numeric',
  month: 'short',
  year: 'numeric',
  timeZone: 'UTC',
});

const spellDay = (day: string): string => DAY_FORMAT.format(Date.parse(day));

function helpFor({ choices }: Form): string {
  const first = firstDayOf(choices.values);
  if (!first) return 'Without one, the days go round this list.';
  const before = first > todayOf(choices.values) ? 'Until then the tiles show numbers. ' : '';
  return `${before}The last picture stays until you add more. Leave this empty to go round the list.`;
}

export function renderFirstDay(form: Form): unknown {
  const { values } = form.choices;
  if (!isDaily(values)) return nothing;
  const field = fieldOf(form, 'first-day', FIRST_DAY_LABEL, helpFor(form));
  // A day that is half typed must stay as it is, since setting the input's value clears its other parts.
  return renderText({ ...field, value: firstDayOf(values) ?? field.value }, { type: 'date' });
}

/** The click itself goes on to the picture's row. */
export function renderDay({ day }: Form, date: string): TemplateResult {
  return html`<button type="button" class="day" aria-pressed=${date === day} @click=${revealPreview}>
    Preview ${spellDay(date)}
  </button>`;
}

/** Under the preview: the game itself shows the caption only on its result. */
export function renderPreviewedDay({ choices, day }: Form): unknown {
  const picture = day && designOf(choices).pictures.find(({ date }) => date === day);
  return picture ? html`<b>${spellDay(day)}</b> <span dir="auto">${captionOf(picture)}</span>` : nothing;
}
