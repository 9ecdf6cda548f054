// A field for any option of a game's table, by the kind of its value.
import { html, nothing, type TemplateResult } from 'lit';
import { shownControls } from '../../../src/core/controls.js';
import { range } from '../../../src/core/range.js';
import { sidesOf } from '../../../src/core/readers.js';
import { controlsWith, designOf, isOffered } from '../choices.js';
import { JOBS } from '../jobs.js';
import { GAMES, readAttributes, type Option } from '../options.js';
import type { Form } from './form.js';
import {
  renderCheckbox,
  renderChips,
  renderProblem,
  renderSlider,
  renderSwitch,
  renderText,
} from './inputs.js';
import type { Field } from './inputs.js';

/** A number with no more values than this is picked, and not typed. */
const MOST_CHIPS = 6;

export const fieldOf = (
  { choices, problems, set }: Form,
  name: string,
  label: string,
  help?: string,
): Field => ({
  name,
  label,
  help,
  value: choices.values[name] ?? '',
  problem: problems.get(name),
  set: (value) => set({ [name]: value }),
});

/** `size` is the one in force, if any is. */
function renderSize(field: Field, option: Option, size?: string): TemplateResult {
  const [columnLimits, rowLimits] = option.sides!;
  const [columns, rows] = sidesOf(size ?? '4x4');
  const set = (across: number, down: number): void =>
    field.set(across === down ? `${across}` : `${across}x${down}`);
  return html`<fieldset class="field">
    <legend>${field.label}</legend>
    ${option.default ? nothing : renderCheckbox('Leave it to the game', !field.value, (isOn) => (isOn ? field.set('') : set(columns, rows)))}
    <div class="columns" ?hidden=${!field.value}>
      ${renderSlider('Columns', columnLimits, columns, (value) => set(value, rows))}
      ${renderSlider('Rows', rowLimits, rows, (value) => set(columns, value))}
    </div>
    ${renderProblem(field.problem, field.name)}
  </fieldset>`;
}

function renderFewNumbers(field: Field, option: Option): TemplateResult {
  const [min, max] = option.limits!;
  const numbers = range(max - min + 1).map((step) => ({ value: `${min + step}`, label: `${min + step}` }));
  return renderChips(field, option.default ? numbers : [{ value: '', label: 'None' }, ...numbers]);
}

/** Writes only the changes to what the game shows by itself, as `+solve -hint`. */
function renderControls(field: Field, { choices }: Form): TemplateResult {
  const { game, values } = designOf(choices);
  const { controls } = GAMES[game].frame;
  const shownWith = (list: string): Record<string, unknown> =>
    shownControls(controls, readAttributes(game, { ...values, controls: controlsWith(list, choices) }));
  const [usual, shown] = [shownWith(''), shownWith(field.value)];
  const toggle = (toggled: string, isOn: boolean): void => {
    const changes = Object.entries({ ...shown, [toggled]: isOn }).filter(
      ([name, on]) => !on !== !usual[name],
    );
    field.set(changes.map(([name, on]) => (on ? '+' : '-') + name).join(' '));
  };
  const possible = Object.keys(controls).filter((name) => shownWith(`+${name}`)[name]);
  return html`<fieldset class="field">
    <legend>${field.label}</legend>
    <div class="controls">
      ${possible.map((name) => renderCheckbox(name, Boolean(shown[name]), (isOn) => toggle(name, isOn)))}
    </div>
    ${renderProblem(field.problem, field.name)}
  </fieldset>`;
}

export function renderOption(option: Option, form: Form): TemplateResult {
  const { attribute, kind, limits } = option;
  const { job } = form.choices;
  if (!isOffered(attribute, form.choices)) return html``;
  const typed = fieldOf(form, attribute, option.label, option.help);
  // A default is shown as chosen, and is not written.
  const picked = {
    ...typed,
    value: typed.value || (option.default ?? ''),
    set: (value: string) => typed.set(value === option.default ? '' : value),
  };
  if (attribute === 'controls') return renderControls(typed, form);
  if (kind === 'switch') return renderSwitch(picked);
  if (kind === 'choice') return renderChips(picked, option.choices!);
  if (kind === 'size') {
    return renderSize(picked, option, readAttributes(JOBS[job].game, { size: picked.value }).size as string);
  }
  if (limits && limits[1] - limits[0] < MOST_CHIPS) return renderFewNumbers(picked, option);
  return renderText(typed, { placeholder: option.default });
}
