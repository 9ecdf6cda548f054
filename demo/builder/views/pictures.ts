// The chooser of one picture, and that of a list.
import { html, nothing, type TemplateResult } from 'lit';
import { DRAWINGS, OWN_FOLDER, type Drawing } from '../../shared/drawings.js';
import { designOf } from '../choices.js';
import { addressOf, type Picture } from '../design.js';
import { JOBS, pictureOf } from '../jobs.js';
import { photographs } from '../photographs.js';
import { withoutPastDay } from '../schedule.js';
import type { Form } from './form.js';
import { choicesFrom, renderList, renderProblem, renderRadio, renderText } from './inputs.js';
import { renderDay, renderFirstDay } from './schedule.js';

const SOURCES = { none: 'Numbers', web: 'From the web', disk: 'From this device' };
const LEVEL_SIZES = ['3', '4x3', '4', '5x4', '5', '6x5', '6', '7', '8', '9', '10'];
const LIST_NOTES = {
  levels: 'They are played in this order, each with its caption.',
  days: 'One picture for each day. If your files are named by their days, give just one address with {date} in it, as https://example.com/daily/{date}.jpg.',
};

export type Take = Parameters<Form['readFiles']>[1];

const renderDrawing = ({ src, title }: Drawing): TemplateResult =>
  html`<img src=${OWN_FOLDER + src} alt=${title} />`;

function renderFileInput(form: Form, label: string, take: Take, multiple = false): TemplateResult {
  const read = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    form.readFiles([...input.files!], take);
    // The input would go on naming a file that was refused.
    input.value = '';
  };
  return html`<label class="button file">
    ${label}<input type="file" accept="image/*" ?multiple=${multiple} @change=${read} />
  </label>`;
}

interface Adding {
  verb: string;
  take: Take;
  takesMany: boolean;
  /** Those of ours that are on offer. */
  drawings: Drawing[];
}

/** The ways to add a picture: from this device, from the web, or one of our drawings. */
export function renderAddButtons(form: Form, { verb, take, takesMany, drawings }: Adding): TemplateResult {
  const add = (picture: Picture) => (): void =>
    form.change({ pictures: take([picture], form.choices.pictures) });
  return html`<div class="row">
    ${renderFileInput(form, `${verb} from this device`, take, takesMany)}
    <button type="button" @click=${add({ source: 'web', src: '', alt: '' })}>${verb} from the web</button>
    ${drawings.map(
      (drawing) =>
        html`<button
          type="button"
          class="drawing"
          aria-label="${verb} ${drawing.title}"
          @click=${add(pictureOf(drawing))}
        >
          ${renderDrawing(drawing)}
        </button>`,
    )}
  </div>`;
}

function editor({ choices: { pictures }, change }: Form, index: number): (changes: Partial<Picture>) => void {
  return (changes) =>
    change({ pictures: pictures.map((each, at) => (at === index ? { ...each, ...changes } : each)) });
}

export const thumbnailOf = (picture: Picture): unknown =>
  (picture.source === 'disk' ? photographs.get(picture.src) : addressOf(picture, OWN_FOLDER)) || nothing;

/** The field that says which picture it is, if it is not one of ours. */
export function renderOrigin(form: Form, index: number, suffix = ''): unknown {
  const { source, src } = form.choices.pictures[index];
  if (source === 'drawing') return nothing;
  if (source === 'disk') {
    const take: Take = ([read], all) =>
      all.map((each, at) => (at === index ? { ...each, src: read.src } : each));
    return html`<p class="row">
      ${renderFileInput(form, `Picture file${suffix}`, take)}<span class="note"
        >${src.replace('pictures/', '')}</span
      >
    </p>`;
  }
  const set = (address: string): void => editor(form, index)({ src: address.trim() });
  return renderText(
    { name: `address-${index}`, label: `Address of the picture${suffix}`, value: src, set },
    { placeholder: 'https://example.com/photo.jpg', waits: true },
  );
}

const renderAlt = (form: Form, index: number, label: string): TemplateResult =>
  renderText({
    name: `alt-${index}`,
    label,
    value: form.choices.pictures[index].alt,
    set: (alt) => editor(form, index)({ alt }),
  });

function renderOne(form: Form): TemplateResult {
  const { values, pictures } = form.choices;
  const [picture] = pictures;
  const choose = (chosen: string): void => {
    const drawing = DRAWINGS.find(({ src }) => src === chosen);
    const blank: Picture[] =
      chosen === 'none' ? [] : [{ source: chosen as Picture['source'], src: '', alt: '' }];
    // A shape that came with one of our drawings leaves with it.
    const before = DRAWINGS.find(({ src }) => src === picture?.src);
    const aspect = drawing && values.aspect === before?.aspect ? drawing.aspect : values.aspect;
    form.change({ pictures: drawing ? [pictureOf(drawing)] : blank, values: { ...values, aspect } });
  };
  const isDrawing = picture?.source === 'drawing';
  const field = {
    name: 'picture',
    value: isDrawing ? picture.src : (picture?.source ?? 'none'),
    set: choose,
  };
  return html`<legend>Picture</legend>
    <div class="row thumbs">
      ${DRAWINGS.map((drawing) => html`<label>${renderRadio(field, drawing.src)}${renderDrawing(drawing)}</label>`)}
      ${choicesFrom(SOURCES).map(({ value, label }) => html`<label>${renderRadio(field, value)}${label}</label>`)}
    </div>
    ${picture && !isDrawing ? [renderOrigin(form, 0), renderAlt(form, 0, 'What it shows, for people who can’t see it')] : nothing}`;
}

/** `date` is the picture's day, if it has one. */
function renderEntry(form: Form, index: number, date?: string): TemplateResult {
  const { pictures, values } = form.choices;
  const picture = pictures[index];
  const number = index + 1;
  const others = pictures.filter((each) => each !== picture);
  const remove = (): void => form.change({ pictures: others, values: withoutPastDay(values, date) });
  const raise = (): void =>
    form.change({ pictures: [...others.slice(0, index - 1), picture, ...others.slice(index - 1)] });
  const sizes = LEVEL_SIZES.map((value) => ({
    value,
    label: value.replace(/^(\d+)$/, '$1x$1').replace('x', '×'),
  }));
  const size = { name: `size-${index}`, label: `Size ${number}`, value: picture.size ?? '' };
  return html`<li @click=${() => date && form.previewDay(date)}>
    ${date ? renderDay(form, date) : nothing}
    <img src=${thumbnailOf(picture)} alt="" />
    <div class="stack">
      ${renderOrigin(form, index, ` ${number}`)}${renderAlt(form, index, `Caption ${number}`)}
    </div>
    <div class="row">
      ${picture.size ? renderList({ ...size, set: (value) => editor(form, index)({ size: value }) }, sizes) : nothing}
      <button type="button" aria-label="Move picture ${number} up" ?disabled=${!index} @click=${raise}>
        ↑
      </button>
      <button type="button" aria-label="Remove picture ${number}" @click=${remove}>×</button>
    </div>
  </li>`;
}

function renderMany(form: Form, use: keyof typeof LIST_NOTES): TemplateResult {
  const { pictures } = form.choices;
  const append: Take = (added, all) => [
    ...all,
    ...added.map((each) => (use === 'levels' ? { ...each, size: all.at(-1)?.size ?? LEVEL_SIZES[0] } : each)),
  ];
  const unused = DRAWINGS.filter(({ src }) => !pictures.some((picture) => picture.src === src));
  return html`<legend>Pictures</legend>
    <p class="note">${LIST_NOTES[use]}</p>
    ${use === 'days' ? renderFirstDay(form) : nothing}
    <ol class="pictures">
      ${designOf(form.choices).pictures.map(({ date }, index) => renderEntry(form, index, date))}
    </ol>
    ${renderAddButtons(form, { verb: 'Add', take: append, takesMany: true, drawings: unused })}`;
}

export function renderPictures(form: Form): TemplateResult {
  const { chooser } = JOBS[form.choices.job];
  return html`<fieldset class="stack chooser">
    ${chooser === 'levels' || chooser === 'days' ? renderMany(form, chooser) : renderOne(form)}
    ${renderProblem(form.pictureNotice)}${renderProblem(form.problems.get('pictures'), 'pictures')}
  </fieldset>`;
}
