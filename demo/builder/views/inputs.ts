import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

export interface Field {
  name: string;
  label: string;
  value: string;
  help?: string;
  problem?: string;
  set(value: string): void;
}

export interface Choice {
  value: string;
  label: string;
}

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const choicesFrom = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** It stays in the page while empty, so that a screen reader hears it fill. `name` is that of its field. */
export const renderProblem = (problem = '', name?: string): TemplateResult =>
  html`<p class="problem" role="status" data-field=${name ?? nothing} .textContent=${problem}></p>`;

/** Opens "More options" if this field is in there, and returns the field. */
export function revealField(name: string): Element | null | undefined {
  const field = document.querySelector(`[data-field="${name}"]`)?.closest('.field, fieldset');
  field?.closest('details')?.setAttribute('open', '');
  return field;
}

export function focusField(name: string): void {
  const field = revealField(name);
  field?.querySelector('input')?.focus();
  field?.scrollIntoView({ block: 'center' });
}

const renderNotes = ({ name, help, problem }: Field): TemplateResult =>
  html`<div id="${name}-notes">
    ${help ? html`<p class="note">${help}</p>` : nothing}${renderProblem(problem, name)}
  </div>`;

/** With `waits`, the value is set once it is typed in full. */
export function renderText(
  field: Field,
  { placeholder = '', waits = false, type = 'text' } = {},
): TemplateResult {
  const { name, label, value, problem, set } = field;
  return html`<div class="field">
    <label class="label" for=${name}>${label}</label>
    <input
      type=${type}
      id=${name}
      placeholder=${placeholder || nothing}
      spellcheck="false"
      aria-describedby="${name}-notes"
      aria-invalid=${Boolean(problem)}
      .value=${waits ? value : live(value)}
      @input=${(event: Event) => waits || set(valueOf(event))}
      @change=${(event: Event) => waits && set(valueOf(event))}
    />
    ${renderNotes(field)}
  </div>`;
}

export const renderRadio = ({ name, value, set }: Omit<Field, 'label'>, own: string): TemplateResult =>
  html`<input type="radio" name=${name} .checked=${live(own === value)} @change=${() => set(own)} />`;

export const renderChips = (field: Field, choices: Choice[]): TemplateResult =>
  html`<fieldset class="field" aria-describedby="${field.name}-notes">
    <legend>${field.label}</legend>
    <div class="row chips">
      ${choices.map(({ value, label }) => html`<label>${renderRadio(field, value)}${label}</label>`)}
    </div>
    ${renderNotes(field)}
  </fieldset>`;

export const renderList = ({ name, label, value, set }: Field, choices: Choice[]): TemplateResult =>
  html`<div class="field">
    <label class="label" for=${name}>${label}</label>
    <select id=${name} @change=${(event: Event) => set(valueOf(event))}>
      ${choices.map(
        (choice) =>
          html`<option value=${choice.value} .selected=${live(choice.value === value)}>
            ${choice.label}
          </option>`,
      )}
    </select>
  </div>`;

export const renderCheckbox = (label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult =>
  html`<label class="check">
    <input type="checkbox" .checked=${live(isOn)} @change=${() => set(!isOn)} />${label}
  </label>`;

export const renderSwitch = (field: Field): TemplateResult =>
  html`<div class="field">
    ${renderCheckbox(field.label, field.value === 'on', (isOn) => field.set(isOn ? 'on' : 'off'))}${renderNotes(field)}
  </div>`;

export const renderSlider = (
  label: string,
  [min, max]: number[],
  value: number,
  set: (value: number) => void,
): TemplateResult =>
  html`<label class="field">
    <span class="label">${label} <b aria-hidden="true">${value}</b></span>
    <input
      type="range"
      min=${min}
      max=${max}
      .value=${live(String(value))}
      @input=${(event: Event) => set(Number(valueOf(event)))}
    />
  </label>`;
