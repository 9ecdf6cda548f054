// The panels over the well, for when no game of the player's is moving in it.

import { html, type TemplateResult } from 'lit';
import { panel, remarks, textButton } from '../../../views/widgets.js';
import type { ReadonlyDropGame } from '../engine/game.js';
import { renderLegend, type Binding } from './legend.js';
import { renderBlocks } from './tray.js';
import { describeTask } from './wording.js';
import type { DropWords } from './words.js';

export interface StartView {
  words: DropWords;
  game: ReadonlyDropGame;
  /** The player's best time in this race. */
  best: number | undefined;
  /** Whether the player wants hundredths of a second. */
  showsDetails: boolean;
  day: unknown;
  bindings: Binding[];
}

export function renderStartPanel(
  { words, game, best, showsDetails, day, bindings }: StartView,
  start: () => void,
): TemplateResult {
  const { text, time } = words;
  const terms = [
    ...describeTask(game, words),
    ...(best ? [`${text('bestTime')} ${time(best, showsDetails ? 2 : 0)}`] : []),
  ];
  return panel(
    html`${renderBlocks('0123456')}
      <div class="title">${text('blockDrop')}</div>
      <slot name="start"></slot>
      ${day} ${remarks(terms)} ${textButton(text('start'), start, true)}`,
    renderLegend(words, game, bindings),
  );
}

export const renderPausePanel = (
  { text }: DropWords,
  day: unknown,
  commands: Record<'resume' | 'newGame', () => void>,
): TemplateResult =>
  panel(
    html`<div class="title">${text('paused')}</div>
      ${textButton(text('resume'), () => commands.resume(), true)}
      ${textButton(text('quit'), () => commands.newGame())} ${day}`,
  );

/** The seconds left before play. They are announced apart. */
export const renderCount = ({ number }: DropWords, seconds: number): TemplateResult =>
  html`<div class="count" aria-hidden="true" .textContent=${number(seconds)}></div>`;
