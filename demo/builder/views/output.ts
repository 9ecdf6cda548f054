// The last step, which hands the game out.
import { html, nothing, type TemplateResult } from 'lit';
import { copyFrom } from '../../shared/copy.js';
import { find } from '../../shared/dom.js';
import { designOf, FORMATS, type Format } from '../choices.js';
import { JOBS } from '../jobs.js';
import { optionsOf } from '../options.js';
import { saveOneFile, saveZip } from '../outputs/downloads.js';
import { toHtml, toIframe, toShortcode } from '../outputs/snippets.js';
import { usesFolder } from '../problems.js';
import type { Form } from './form.js';
import { choicesFrom, renderChips, renderProblem, renderText } from './inputs.js';
import { WORD_LABELS } from './steps.js';

const WRITERS = { html: toHtml, iframe: toIframe, shortcode: toShortcode };

const NOTES: Record<Format, unknown> = {
  html: 'For a page whose HTML or Markdown you can edit. Download the files, put their folder on your site, and paste the snippet. The game takes your page’s typeface.',
  iframe:
    'For a host that allows only an iframe. Download the files, put their folder on any site, and give its full address here, from https:// on.',
  shortcode: html`For a post or page on a site that has
    <a href="tileplay-wordpress.zip" download>the tileplay plugin</a>. For a picture in your media library,
    choose “From the web” and give its address. Any other is in the files, so download those and put their
    folder on your site.`,
  file: 'No site? Save the game, pictures and all, as one file to mail or to put on a shared drive. It opens in a browser and needs no connection.',
};

const FILES_LABEL = 'Where the files are hosted';
const TRIAL_NOTE =
  'The snippet works once the folder is there. To try the game first, unpack the download and open try-it.html.';

/** Names the first field that is wrong, since it may be out of view. */
function firstProblem({ choices, problems }: Form): string {
  const options = optionsOf(JOBS[choices.job].game).map(({ attribute, label }) => [attribute, label]);
  const labels = { ...Object.fromEntries(options), ...WORD_LABELS, pictures: 'Picture', files: FILES_LABEL };
  const [name] = problems.keys();
  return name ? `First put “${labels[name]}” right.` : '';
}

export function renderOutputStep(form: Form): TemplateResult {
  const { choices, problems, change, perform } = form;
  const { format, files } = choices;
  const design = designOf(choices);
  const isBlocked = problems.size > 0;
  const button = (label: string, action: () => Promise<string>, className = ''): TemplateResult =>
    html`<button type="button" class=${className} ?disabled=${isBlocked} @click=${() => perform(action)}>
      ${label}
    </button>`;
  const saving = (save: typeof saveZip) => async (): Promise<string> => `Saved as ${await save(design)}.`;
  const folder = {
    name: 'files',
    label: FILES_LABEL,
    value: files,
    help: TRIAL_NOTE,
    problem: problems.get('files'),
  };

  return html`${renderChips(
      { name: 'format', label: 'Kind', value: format, set: (chosen) => change({ format: chosen as Format }) },
      choicesFrom(FORMATS),
    )}
    <p class="note">${NOTES[format]}</p>
    ${usesFolder(choices) ? renderText({ ...folder, set: (typed) => change({ files: typed }) }) : nothing}
    <pre id="snippet" .textContent=${isBlocked || format === 'file' ? '' : WRITERS[format](design)}></pre>
    ${renderProblem(firstProblem(form))}
    <p class="row">
      ${
        format === 'file'
          ? button('Save the file', saving(saveOneFile), 'primary')
          : button('Copy the snippet', () => copyFrom(find('#snippet')), 'primary')
      }
      ${usesFolder(choices) ? button('Download the files', saving(saveZip)) : nothing}
      <span class="note" role="status">${form.outcome}</span>
    </p>
    <p class="note">This page’s address holds your choices. Keep it to come back to them, or send it on.</p>`;
}
