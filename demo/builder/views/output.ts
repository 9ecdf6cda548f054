// The last step, which hands the game out.
import { html, nothing, type TemplateResult } from 'lit';
import { copyFrom } from '../../shared/copy.js';
import { find } from '../../shared/dom.js';
import { designOf, isUnattended } from '../choices.js';
import { hostOptionsOf, type Design } from '../design.js';
import { FORMATS, type Format } from '../formats.js';
import { JOBS } from '../jobs.js';
import { optionsOf } from '../options.js';
import { saveOneFile, saveScorm, saveZip } from '../outputs/downloads.js';
import { scoreRuleOf } from '../outputs/scorm.js';
import { toHtml, toIframe, toShortcode } from '../outputs/snippets.js';
import { QUIET_SECONDS } from '../outputs/unattended.js';
import { usesFolder } from '../problems.js';
import type { Form } from './form.js';
import { renderCheckbox, renderChips, renderProblem, renderText, focusField } from './inputs.js';
import { fieldOf } from './option-fields.js';
import { FIRST_DAY_LABEL } from './schedule.js';
import { WORD_LABELS } from './steps.js';

const WRITERS: Partial<Record<Format, (design: Design) => string>> = {
  html: toHtml,
  iframe: toIframe,
  shortcode: toShortcode,
};

const SAVERS: Partial<Record<Format, [label: string, save: typeof saveZip]>> = {
  file: ['Save the file', saveOneFile],
  scorm: ['Save the SCORM package', saveScorm],
};

const NOTES: Record<Format, unknown> = {
  inline: html`Nothing to upload: the game and its pictures are inside the snippet. Paste it into any page
    that takes HTML with scripts. In WordPress, use
    <a href="tileplay-wordpress.zip" download>the tileplay plugin</a> instead: unless you may publish scripts
    there, your post would show the code as text.`,
  html: 'For a page whose HTML or Markdown you can edit. Download the files, put their folder on your site, and paste the snippet. The game takes your page’s typeface.',
  iframe:
    'For a host that allows only an iframe. Download the files, put their folder on any site, and give its full address here, from https:// on.',
  shortcode: html`For a post or page on a site that has
    <a href="tileplay-wordpress.zip" download>the tileplay plugin</a>. For a picture in your media library,
    choose “From the web” and give its address. Any other is in the files, so download those and put their
    folder on your site.`,
  file: 'No site? Save the game, pictures and all, as one file to mail or to put on a shared drive. It opens in a browser and needs no connection.',
  scorm:
    'For a course. Upload the zip to your learning platform (LMS) as a SCORM 1.2 package, without unpacking it. It reports completion, a score and the time, and keeps nothing in the browser.',
};

const FILES_LABEL = 'Where the files are hosted';
const PASS_LABEL = 'Pass mark';
const PASS_NOTE =
  'A score from 1 to 100. With one, the package reports passed or failed in place of completed.';
const UNATTENDED_LABEL = `For a screen that nobody attends: start afresh after ${QUIET_SECONDS} quiet seconds`;
const TRIAL_NOTE =
  'The snippet works once the folder is there. To try the game first, unpack the download and open try-it.html.';
const FRAME_WARNING =
  'If the files are on another site than your page, a streak and saved games are lost in browsers that block third-party storage, and in Safari when it quits. To keep them, put the files on your own site.';

/** In characters. docs/site-owners/builder.md has the sources. */
const HOST_LIMITS = {
  'Shopify’s Custom Liquid': 50_000,
  'a Webflow embed': 50_000,
  'the text of a Shopify page': 64_000,
  'Ghost’s code injection': 65_535,
  'a file of a Shopify theme': 256_000,
  'a Ghost post': 1_000_000_000,
};

const spellNumber = (number: number): string => number.toLocaleString('en');

function adviceFor(length: number): string {
  const placesWhere = (fits: boolean): string =>
    new Intl.ListFormat('en-GB').format(
      Object.entries(HOST_LIMITS)
        .filter(([, limit]) => length <= limit === fits)
        .map(([place]) => place),
    );
  return `Many site builders limit the length of pasted code. This snippet is too long for ${placesWhere(false)}. It fits ${placesWhere(true)}. If your host refuses it or cuts it short, choose HTML or iframe.`;
}

/** What the owner must know about this kind of output with this game. */
function renderAdvice({ choices, findings }: Form, design: Design): TemplateResult {
  const advice = {
    inline: findings?.snippet && adviceFor(findings.snippet.length),
    iframe: hostOptionsOf(design).persist && FRAME_WARNING,
    scorm: scoreRuleOf(design),
  }[choices.format as string];
  return html`<p id="advice" ?hidden=${!advice}>${advice || nothing}</p>`;
}

/** Names the first field that is wrong, and leads there, since it may be out of view. */
function renderFirstProblem({ choices, problems, findings }: Form): TemplateResult {
  const options = optionsOf(JOBS[choices.job].game).map(({ attribute, label }) => [attribute, label]);
  const labels = {
    ...Object.fromEntries(options),
    ...WORD_LABELS,
    pictures: 'Picture',
    files: FILES_LABEL,
    'pass-mark': PASS_LABEL,
    'first-day': FIRST_DAY_LABEL,
  };
  const [name] = problems.keys();
  return html`<div class="row first-problem">
    ${renderProblem(name ? `First put “${labels[name]}” right.` : findings?.failure)}
    ${name ? html`<button type="button" @click=${() => focusField(name)}>Show me</button>` : nothing}
  </div>`;
}

function renderSettings(form: Form): unknown[] {
  const { choices, problems, change, set } = form;
  const folder = {
    name: 'files',
    label: FILES_LABEL,
    value: choices.files,
    help: TRIAL_NOTE,
    problem: problems.get('files'),
    set: (files: string) => change({ files }),
  };
  const setPacked = (isOn: boolean): void => set({ packed: isOn ? 'on' : '' });
  const setUnattended = (isOn: boolean): void => set({ unattended: isOn ? 'on' : '' });
  const setLazy = (isOn: boolean): void => set({ loading: isOn ? 'lazy' : '' });
  return [
    renderText(fieldOf(form, 'title', 'Name of the game', 'For the titles and the names of files.')),
    usesFolder(choices) ? renderText(folder) : nothing,
    choices.format === 'scorm' ? renderText(fieldOf(form, 'pass-mark', PASS_LABEL, PASS_NOTE)) : nothing,
    choices.format === 'file'
      ? renderCheckbox(UNATTENDED_LABEL, isUnattended(choices), setUnattended)
      : nothing,
    choices.format === 'html'
      ? [
          renderCheckbox(
            'Load the game only when a visitor scrolls near it',
            choices.values.loading === 'lazy',
            setLazy,
          ),
          renderCheckbox(
            'Pack the snippet, for an editor that rewrites HTML',
            choices.values.packed === 'on',
            setPacked,
          ),
        ]
      : nothing,
  ];
}

function renderActions(form: Form, design: Design): TemplateResult {
  const { choices, problems, findings, perform } = form;
  const { format } = choices;
  // The files must be uploaded before their address is known.
  const isGameReady = Boolean(findings) && [...problems.keys()].every((name) => name === 'files');
  const snippet = isGameReady && !problems.size ? (WRITERS[format]?.(design) ?? findings?.snippet) : '';
  const button = (
    label: string,
    isReady: unknown,
    action: () => Promise<string>,
    className = '',
  ): TemplateResult =>
    html`<button type="button" class=${className} ?disabled=${!isReady} @click=${() => perform(action)}>
      ${label}
    </button>`;
  const saving = (save: typeof saveZip) => async (): Promise<string> => `Saved as ${await save(design)}.`;
  const [label, save] = SAVERS[format] ?? [];
  const code = html`<pre id="snippet" .textContent=${snippet ?? ''}></pre>`;
  const isLong = format === 'inline';
  return html`${isLong ? nothing : code}${renderFirstProblem(form)}
    <p class="row">
      ${
        label && save
          ? button(label, isGameReady, saving(save), 'primary')
          : button('Copy the snippet', snippet, () => copyFrom(find('#snippet')), 'primary')
      }
      ${isLong && snippet ? html`<b id="length">${spellNumber(snippet.length)} characters</b>` : nothing}
      ${usesFolder(choices) ? button('Download the files', isGameReady, saving(saveZip)) : nothing}
      <span class="note" role="status">${form.outcome}</span>
      ${findings ? nothing : html`<span class="note">Checking the game…</span>`}
    </p>
    ${
      isLong
        ? html`<details>
            <summary>Show the snippet</summary>
            ${code}
          </details>`
        : nothing
    }`;
}

export function renderOutputStep(form: Form): TemplateResult {
  const { choices, change } = form;
  const design = designOf(choices);
  const kind = {
    name: 'format',
    label: 'Kind',
    value: choices.format,
    set: (format: string) => change({ format: format as Format }),
  };
  const kinds = Object.entries(FORMATS).map(([value, { label }]) => ({ value, label }));
  return html`${renderChips(kind, kinds)}
    <p class="note">${NOTES[choices.format]}</p>
    ${renderSettings(form)}${renderActions(form, design)}${renderAdvice(form, design)}
    <p class="note">
      This page’s address holds your choices. Keep it to come back to them, or send it on. For a second game
      of this kind, start another, so that the two save their progress apart.
    </p>
    <p><button type="button" @click=${form.startAnother}>Start another game</button></p>`;
}
