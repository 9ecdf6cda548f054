// The jobs, and the two steps that shape the game.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { LANGUAGES } from '../../shared/languages.js';
import { canLose, designOf, hasStartPanel, isUnattended } from '../choices.js';
import { COLOUR_LABELS, COLOURS, contrastWarning, paletteOf, PALETTES } from '../colours.js';
import { followsPageLanguage, FORMATS } from '../formats.js';
import { FIRST_JOBS, JOBS } from '../jobs.js';
import { optionsOf } from '../options.js';
import { renderArtwork } from './artwork.js';
import type { Form } from './form.js';
import {
  choicesFrom,
  renderChips,
  renderList,
  renderProblem,
  renderRadio,
  renderText,
  valueOf,
} from './inputs.js';
import { fieldOf, renderOption } from './option-fields.js';
import { renderPictures } from './pictures.js';

export const WORD_LABELS = {
  start: 'Text on the start panel',
  win: 'Win message',
  'game-over': 'Message after a loss',
  link: 'Link on the result',
  'link-text': 'Text of the link',
};

export function renderJobs({ choices, openJob }: Form): unknown {
  const field = { name: 'job', value: choices.job, set: openJob };
  return [...new Set([...FIRST_JOBS, ...Object.keys(JOBS)])].map(
    (job) =>
      html`<label class=${FIRST_JOBS.includes(job) ? nothing : 'further'}>
        ${renderRadio(field, job)}<b>${JOBS[job].title}</b> <span>${JOBS[job].summary}</span>
      </label>`,
  );
}

export function renderGameStep(form: Form): unknown {
  const { game, chooser, fields } = JOBS[form.choices.job];
  const options = optionsOf(game);
  const first = fields.flatMap((name) => options.filter(({ attribute }) => attribute === name));
  const rest = options.filter((option) => !first.includes(option) && option.attribute !== 'theme');
  const pictures = game === 'block-drop' ? renderArtwork(form) : renderPictures(form);
  // Another job starts with its further options put away again.
  return keyed(
    form.choices.job,
    html`${chooser && pictures}${first.map((option) => renderOption(option, form))}
      <details>
        <summary>More options</summary>
        <div class="stack">
          ${chooser ? nothing : pictures} ${rest.map((option) => renderOption(option, form))}
        </div>
      </details>`,
  );
}

function renderTheme(form: Form): TemplateResult {
  const theme = optionsOf(JOBS[form.choices.job].game).find(({ attribute }) => attribute === 'theme')!;
  const fixed = {
    ...theme,
    default: 'light',
    choices: theme.choices!.filter(({ value }) => value !== 'auto'),
  };
  return renderOption(FORMATS[form.choices.format].isOwnPage ? fixed : theme, form);
}

function renderColours(form: Form): TemplateResult {
  const { values } = designOf(form.choices);
  const palette = paletteOf(values);
  const choose = (name: string): void =>
    form.set(Object.fromEntries(COLOURS.map((colour) => [colour, PALETTES[name][colour]])));
  const swatches = choicesFrom(COLOUR_LABELS).map(
    ({ value: name, label }) =>
      html`<label class="check">
        <input
          type="color"
          .value=${values[name] ?? '#000000'}
          @input=${(event: Event) => form.set({ [name]: valueOf(event) })}
        />${label}
      </label>`,
  );
  return html`${renderChips(
    { name: 'palette', label: 'Colours', value: palette, set: choose },
    Object.keys(PALETTES).map((name) => ({ value: name, label: name })),
  )}
  ${palette === 'Automatic' ? renderTheme(form) : html`<div class="swatches">${swatches}</div>`}
  ${renderProblem(contrastWarning(values))}`;
}

function renderLanguage(form: Form): TemplateResult {
  const field = fieldOf(form, 'lang', 'Language');
  return followsPageLanguage(form.choices.format)
    ? renderList(field, choicesFrom({ '': 'That of the page', ...LANGUAGES }))
    : renderList({ ...field, value: field.value || 'en' }, choicesFrom(LANGUAGES));
}

export function renderLookStep(form: Form): TemplateResult {
  const words = (name: keyof typeof WORD_LABELS, placeholder: string, help?: string): TemplateResult =>
    renderText(fieldOf(form, name, WORD_LABELS[name], help), { placeholder });
  const link = html`<div class="columns">
    ${words('link', 'https://example.com/shop')}${words('link-text', 'Shop now')}
  </div>`;
  const isForTwo = form.choices.values.opponent === 'friend';
  return html`${renderColours(form)}
  ${hasStartPanel(form.choices) ? words('start', 'Your question, or your terms.') : nothing}
  ${words('win', 'Well done! Your code is TILES10.', 'It can be read in the page’s source, so put no secret in it.')}
  ${canLose(form.choices) ? words('game-over', 'So close! Try again.', isForTwo ? 'It shows when the second player wins, and the win message when the first does.' : undefined) : nothing}
  ${isUnattended(form.choices) ? nothing : link} ${renderLanguage(form)}`;
}
