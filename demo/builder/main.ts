import { render } from 'lit';
import { readAddress, writeAddress } from '../shared/address.js';
import { find } from '../shared/dom.js';
import { OWN_FOLDER } from '../shared/drawings.js';
import { offerMore } from '../shared/more.js';
import { canLose, designOf, startOf, toAddress, type Choices } from './choices.js';
import { COLOURS } from './colours.js';
import type { Design, Picture } from './design.js';
import { choicesAt, draftOf, keepDraft } from './drafts.js';
import { examine } from './findings.js';
import {
  addPhotograph,
  deleteOldPhotographs,
  isMissing,
  photographs,
  recallPhotographs,
} from './photographs.js';
import { Preview } from './preview.js';
import { isAddress, problemsOf } from './problems.js';
import type { Form } from './views/form.js';
import { revealField } from './views/inputs.js';
import { renderOutputStep } from './views/output.js';
import { togglePin } from './views/pin.js';
import { renderPreviewedDay } from './views/schedule.js';
import { renderGameStep, renderJobs, renderLookStep, WORD_LABELS } from './views/steps.js';

/** The values that change how a game looks, and not which game it is. */
const LOOKS = [
  ...COLOURS,
  ...Object.keys(WORD_LABELS),
  'theme',
  'lang',
  'title',
  'loading',
  'packed',
  'pass-mark',
];
/** Safari refuses a page that rewrites its address many times a second, as a dragged colour would. */
const ADDRESS_DELAY_MS = 200;
const NOT_KEPT = 'This browser can’t keep your pictures. After a reload you will have to choose them again.';
const START_ANOTHER = 'Start another game? To come back to this one, first keep this page’s address.';

const preview = new Preview(find('#preview'));
let addressTimer: number | undefined;
/** The files that were picked last. Any that are still being read from before are dropped. */
let latestFiles: File[] | undefined;
let examination: AbortController | undefined;

const form: Form = {
  choices: choicesAt(readAddress()),
  problems: new Map(),
  pictureNotice: '',
  outcome: '',

  change(changes) {
    take(changes);
    preview.show(previewed(), form.day);
  },

  previewDay(day) {
    form.day = day;
    form.change({});
  },

  openJob: (job) => void open(draftOf(job)),

  startAnother() {
    if (confirm(START_ANOTHER)) form.change(startOf(form.choices.job));
  },

  set(changes) {
    take({ values: { ...form.choices.values, ...changes } });
    const isLook = Object.keys(changes).every((name) => LOOKS.includes(name));
    if (isLook) preview.restyle(previewed());
    else preview.show(previewed(), form.day);
  },

  async readFiles(files, place) {
    latestFiles = files;
    const read: Picture[] = [];
    let notice = '';
    for (const file of files) {
      try {
        const { path, isKept } = await addPhotograph(file);
        read.push({ source: 'disk', src: path, alt: '' });
        if (!isKept) notice ||= NOT_KEPT;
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

/** Takes up earlier work, with its pictures from disk. */
async function open(earlier: Partial<Choices>): Promise<void> {
  const missing = earlier.pictures?.filter(isMissing) ?? [];
  if (missing.length) await recallPhotographs(missing);
  form.change(earlier);
}

function take(changes: Partial<Choices>): void {
  const addresses = (): string => form.choices.pictures.map(({ source, src }) => source + src).join();
  const before = addresses();
  form.choices = { ...form.choices, ...changes };
  form.outcome = '';
  if (!designOf(form.choices).pictures.some(({ date }) => date === form.day)) form.day = undefined;
  if (addresses() !== before) {
    form.pictureNotice = '';
    latestFiles = undefined;
  }
  keepDraft(form.choices);
  void check();
  clearTimeout(addressTimer);
  addressTimer = window.setTimeout(() => writeAddress(toAddress(form.choices)), ADDRESS_DELAY_MS);
}

/** Shows at once what is plainly wrong, and then what takes time to find. */
async function check(): Promise<void> {
  examination?.abort();
  const { signal } = (examination = new AbortController());
  form.problems = problemsOf(form.choices, photographs);
  form.findings = undefined;
  // An answer that comes at once must not make the buttons flicker, or take the focus from them.
  const waiting = setTimeout(update);
  const findings = await examine(form.choices, form.problems, signal).catch((error) => {
    if (!signal.aborted) throw error;
    return undefined;
  });
  clearTimeout(waiting);
  if (signal.aborted) return;
  form.findings = findings;
  if (findings?.limitProblem) form.problems = new Map([['limit', findings.limitProblem], ...form.problems]);
  update();
}

function update(): void {
  render(renderJobs(form), find('#jobs'), { renderBefore: find('#jobs .more') });
  render(renderGameStep(form), find('#game-step'));
  render(renderLookStep(form), find('#look-step'));
  render(renderOutputStep(form), find('#output-step'));
  render(renderPreviewedDay(form), find('#previewed-day'));
  find('#show-loss').hidden = !canLose(form.choices);
  for (const name of form.problems.keys()) revealField(name);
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
  const instead = (event.target as Element).localName === 'block-drop' ? 'leaves it out' : 'shows numbers';
  form.pictureNotice = `No picture loads from that address here, so the preview ${instead}.`;
  update();
});
find('#show-win').addEventListener('click', () => preview.showEnding('win'));
find('#show-loss').addEventListener('click', () => preview.showEnding('loss'));
find('#pin').addEventListener('click', () => togglePin());
offerMore(find('#jobs'));
// A delayed write may already have replaced the address that was asked for.
addEventListener('hashchange', ({ newURL }) => open(choicesAt(readAddress(newURL))));

void open(form.choices).then(deleteOldPhotographs);
