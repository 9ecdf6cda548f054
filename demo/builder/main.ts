import { render } from 'lit';
import { readAddress, writeAddress } from '../shared/address.js';
import { find } from '../shared/dom.js';
import { OWN_FOLDER } from '../shared/drawings.js';
import { canLose, designOf, fromAddress, toAddress, type Choices } from './choices.js';
import { COLOURS } from './colours.js';
import type { Design, Picture } from './design.js';
import { addPhotograph, keepPhotographs, photographs } from './photographs.js';
import { Preview } from './preview.js';
import { isAddress, problemsOf } from './problems.js';
import type { Form } from './views/form.js';
import { renderOutputStep } from './views/output.js';
import { renderGameStep, renderJobs, renderLookStep, WORD_LABELS } from './views/steps.js';

/** The values that change how a game looks, and not which game it is. */
const LOOKS = [...COLOURS, ...Object.keys(WORD_LABELS), 'theme', 'lang'];
/** Safari refuses a page that rewrites its address many times a second, as a dragged colour would. */
const ADDRESS_DELAY_MS = 200;

const preview = new Preview(find('#preview'));
let addressTimer: number | undefined;
/** The files that were picked last. Any that are still being read from before are dropped. */
let latestFiles: File[] | undefined;

const form: Form = {
  choices: fromAddress(readAddress()),
  problems: new Map(),
  pictureNotice: '',
  outcome: '',

  change(changes) {
    take(changes);
    preview.show(previewed());
  },

  set(changes) {
    take({ values: { ...form.choices.values, ...changes } });
    const isLook = Object.keys(changes).every((name) => LOOKS.includes(name));
    preview[isLook ? 'restyle' : 'show'](previewed());
  },

  async readFiles(files, place) {
    latestFiles = files;
    const read: Picture[] = [];
    let notice = '';
    for (const file of files) {
      try {
        read.push({ source: 'disk', src: await addPhotograph(file), alt: '' });
      } catch (error) {
        notice = `${file.name} was not taken. ${(error as Error).message}`;
      }
    }
    if (files !== latestFiles) return;
    if (read.length) form.change({ pictures: place(read, form.choices.pictures) });
    form.pictureNotice = notice;
    update();
  },

  async perform(action) {
    form.outcome = await action().catch((error: Error) => error.message);
    update();
  },
};

function take(changes: Partial<Choices>): void {
  const addresses = (): string => form.choices.pictures.map(({ source, src }) => source + src).join();
  const before = addresses();
  form.choices = { ...form.choices, ...changes };
  form.outcome = '';
  if (addresses() !== before) {
    form.pictureNotice = '';
    latestFiles = undefined;
    keepPhotographs(form.choices.pictures);
  }
  update();
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => writeAddress(toAddress(form.choices)), ADDRESS_DELAY_MS);
}

function update(): void {
  form.problems = problemsOf(form.choices, photographs);
  render(renderJobs(form), find('#jobs'));
  render(renderGameStep(form), find('#game-step'));
  render(renderLookStep(form), find('#look-step'));
  render(renderOutputStep(form), find('#output-step'));
  find('#show-loss').hidden = !canLose(form.choices);
}

/** The design without what is wrong in it, and with its pictures where this page has them. */
function previewed(): Design {
  const design = designOf(form.choices);
  const values = Object.entries(design.values).filter(([name]) => !form.problems.has(name));
  const pictures = design.pictures.flatMap((picture): Picture[] => {
    if (picture.source !== 'disk')
      return picture.source === 'drawing' || isAddress(picture.src) ? [picture] : [];
    return photographs.has(picture.src)
      ? [{ ...picture, source: 'web', src: photographs.get(picture.src)! }]
      : [];
  });
  return { ...design, values: Object.fromEntries(values), pictures, folder: OWN_FOLDER };
}

find('#preview').addEventListener('game-error', (event) => {
  if ((event as CustomEvent).detail.code !== 'picture') return;
  form.pictureNotice = 'No picture loads from that address here, so the preview shows numbers.';
  update();
});
find('#show-win').addEventListener('click', () => preview.showEnding('win'));
find('#show-loss').addEventListener('click', () => preview.showEnding('loss'));
addEventListener('hashchange', () => form.change(fromAddress(readAddress())));

update();
preview.show(previewed());
