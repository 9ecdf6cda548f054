import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { Words } from '../i18n/translator.js';
import type { Figures } from '../storage/records.js';
import { CLOSE, CUP, SHARE } from './icons.js';
import { figures, icon, iconButton, remarks, textButton, type Figure } from './widgets.js';

/** How a game ended, in words. */
export interface Result {
  /** The game's name. */
  name: string;
  isWon: boolean;
  title: string;
  /** Whether the title says what no verdict does, such as who won. */
  keepsTitle?: boolean;
  /** The game's own verdict. A perfect one comes before a new best. */
  verdict?: { text: string; isPerfect: boolean };
  /** The figure that the game was about. */
  score?: Figure;
  figures: Figure[];
  /** The figures as a person would tell them. */
  brief: string[];
  /** The figures of a record that matter in this kind of game. Each puts a best into words, unless it is this result's. */
  headline: Partial<Record<keyof Figures, (best: number) => string | false>>;
  /** Remarks that belong with the figures wherever they go. */
  remarks: string[];
  /** Remarks that are not shared. */
  notes?: string[];
  /** The picture's. */
  caption?: string;
  /** The label of the button that plays again, if there is one. */
  again?: string;
  /** Shown last, and neither shared nor announced. */
  details?: unknown;
  /** Keeps the host's message and actions for a later result. */
  isInterim?: boolean;
}

export const summaryOf = ({ title, score, figures, remarks }: Result): string =>
  [title, ...(score ? [score, ...figures] : figures).map((figure) => figure.join(' ')), ...remarks].join(
    ' · ',
  );

export interface ResultView {
  words: Words;
  result: Result;
  verdict: string;
  notes: string[];
  /** The button that plays on. */
  again?: [label: string, play: () => void];
  /** Further buttons with words, and with icons. */
  buttons?: unknown;
  tools: unknown;
  /** Whether Share is the main button. */
  isForSharing: boolean;
  /** A text that could be neither shared nor copied, for the player to copy. */
  unshared?: string;
  share?(): void;
  /** Puts the panel away. */
  close?(): void;
}

/** Makes a listener that gives a slot a class while the host fills it. */
const markWhenFilled =
  (className: string) =>
  ({ currentTarget }: Event): void => {
    const slot = currentTarget as HTMLSlotElement;
    slot.classList.toggle(className, slot.assignedElements().length > 0);
  };

/** The host's message stands out, and the host's action is the main one. */
const noteHostMessage = markWhenFilled('message');
const noteHostActions = markWhenFilled('filled');

/** The panel at the end of a game. */
export function renderResult(view: ResultView): TemplateResult {
  const { words, result, again, share, close, unshared } = view;
  const { text } = words;
  const mainShare = view.isForSharing && share;
  return html`<div class="panel result" part="panel" role="group" aria-label=${result.title}>
    <div class="main">
      ${when(result.caption, () => html`<p class="caption" dir="auto" .textContent=${result.caption}></p>`)}
      ${result.score && html`<div class="score">${figures([result.score])}</div>`}
      <div class="title">
        ${when(result.isWon, () => icon(CUP))}<span .textContent=${view.verdict}></span>
      </div>
      ${figures(result.figures)}
      ${when(!result.isInterim, () => html`<slot name=${result.isWon ? 'win' : 'game-over'} @slotchange=${noteHostMessage}></slot>`)}
      <div class="actions">
        ${when(!result.isInterim, () => html`<slot name="actions" @slotchange=${noteHostActions}></slot>`)}
        ${when(mainShare, () => textButton(text('share'), share!, true))}
        ${again && textButton(...again, !mainShare)} ${view.buttons}
        ${when(unshared, () => html`<output>${unshared}</output>`)}
      </div>
      <div class="tools">
        ${view.tools} ${when(share && !mainShare, () => iconButton(SHARE, text('share'), share!))}
        ${close && iconButton(CLOSE, text('close'), close)}
      </div>
    </div>
    ${remarks(view.notes)} ${result.details}
  </div>`;
}
