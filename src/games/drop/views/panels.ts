// The panels over the well, for when no game of the player's is moving in it.

import { html, type TemplateResult } from 'lit';
import type { Words } from '../../../i18n/translator.js';
import { PAUSE, PLAY } from '../../../views/icons.js';
import type { Binding } from '../../../views/key-fields.js';
import { iconButton, textButton, when } from '../../../views/widgets.js';
import type { Goal } from '../engine/notation.js';
import { renderBlocks } from './tray.js';
import { describeGoal } from './wording.js';

const panel = (content: unknown): TemplateResult => html`<div class="panel" part="panel">${content}</div>`;

export function renderStartPanel(
  words: Words,
  { goal, bindings }: { goal?: Goal; bindings: Binding[] },
  start: () => void,
): TemplateResult {
  const { text } = words;
  const keys = bindings
    .filter(({ command }) => command !== 'heights')
    .map(
      ({ command, names }) => html`<div><kbd translate="no">${names[0] ?? '–'}</kbd>${text(command)}</div>`,
    );
  return panel(
    html`${renderBlocks('0123456')}
      <div class="title">${text('blockDrop')}</div>
      ${when(goal, () => html`<p>${describeGoal(goal, words)}</p>`)} ${textButton(text('start'), start, true)}
      <p class="gestures">${text('gestures')}</p>
      <div class="keys">${keys}</div>`,
  );
}

/** Invites the visitor to take over from the bot. */
export const renderDemoPanel = (
  { text }: Words,
  { isPaused, toggle }: { isPaused: boolean; toggle(): void },
  start: () => void,
): TemplateResult =>
  panel(
    html`<div class="actions">
      ${textButton(text('start'), start, true)}
      ${iconButton(isPaused ? PLAY : PAUSE, text(isPaused ? 'play' : 'pause'), toggle)}
    </div>`,
  );

export const renderPausePanel = ({ text }: Words, resume: () => void, quit: () => void): TemplateResult =>
  panel(
    html`<div class="title">${text('paused')}</div>
      ${textButton(text('resume'), resume, true)} ${textButton(text('quit'), quit)}`,
  );
