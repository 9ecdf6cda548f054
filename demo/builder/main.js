import { copy } from '../shared/copy.js';
import { languageOptions } from '../shared/languages.js';
import { choicesOf, problemOf } from './choices.js';
import { contrastWarning, PALETTES } from './colours.js';
import { inlinePicture } from './picture.js';
import { Preview } from './preview.js';
import { saveFile } from './save.js';
import { COLOURS, toHtml, toIframe, toShortcode } from './snippets.js';

const WRITERS = { html: toHtml, iframe: toIframe, shortcode: toShortcode };

const byId = (id) => document.getElementById(id);
const form = document.querySelector('form');
const { elements } = form;
const preview = new Preview(byId('preview'));
let diskPicture = '';

const readFields = () => ({ ...Object.fromEntries(new FormData(form)), diskPicture });

/** Here the files are this site's, wherever the snippet says they will be. */
const localChoices = () => choicesOf({ ...readFields(), files: 'tileplay/' });

/** Text that stays the same is left alone, or a screen reader would say it again. */
function say(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function update() {
  const fields = readFields();
  const choices = choicesOf(fields);
  const problem = problemOf(fields);
  const holds = (condition) => fields[condition.split('=')[0]] === condition.split('=')[1];
  for (const part of form.querySelectorAll('[data-when]'))
    part.hidden = !part.dataset.when.split(' ').some(holds);
  for (const range of form.querySelectorAll('[type=range]'))
    range.labels[0].querySelector('b').textContent = range.value;
  say('colour-problem', contrastWarning(choices));
  say('problem', problem);
  say('snippet', problem ? '' : (WRITERS[fields.format]?.(choices) ?? ''));
  say('done', '');
  byId('copy').disabled = byId('save').disabled = Boolean(problem);
}

function updatePreview() {
  preview.show(localChoices());
}

async function readDisk() {
  const [file] = elements.disk.files;
  if (!file) return;
  const outcome = await inlinePicture(file).catch((error) => error);
  if (file !== elements.disk.files[0]) return;
  if (outcome instanceof Error) return say('picture-problem', outcome.message);
  diskPicture = outcome;
  update();
  updatePreview();
}

/** Some choices bring others with them. */
function follow({ name, value }) {
  if (name === 'palette' && value in PALETTES) {
    for (const colour of COLOURS) elements[colour].value = PALETTES[value][colour];
  }
  if (COLOURS.includes(name)) elements.palette.value = 'own';
  if (name === 'picture' && value === 'disk') elements.format.value = 'file';
  if (['picture', 'address', 'disk'].includes(name)) say('picture-problem', '');
}

form.addEventListener('input', ({ target }) => {
  // The preview's own controls are inside the form too.
  if (!target.name) return;
  follow(target);
  update();
  if (target.closest('#look')) return preview.restyle(localChoices());
  // An address is not asked for until it is typed in full.
  if (target !== elements.address) updatePreview();
});
form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('game-error', ({ detail }) => {
  if (detail.code === 'picture') say('picture-problem', 'No picture loads from that address.');
});
elements.address.addEventListener('change', updatePreview);
elements.disk.addEventListener('change', readDisk);

byId('show-win').addEventListener('click', () => preview.showWin());
byId('copy').addEventListener('click', async () => {
  if (await copy(byId('snippet').textContent)) return say('done', 'Copied.');
  getSelection().selectAllChildren(byId('snippet'));
  say('done', 'This browser won’t let the page copy. The snippet is selected for you to copy.');
});
byId('save').addEventListener('click', async () => {
  try {
    say('done', `Saved as ${await saveFile(localChoices())}.`);
  } catch (error) {
    say('problem', error.message);
  }
});

elements.lang.append(...languageOptions());
update();
updatePreview();
