import { html, type TemplateResult } from 'lit';
import type { ShownControls } from '../../../core/controls.js';
import type { Words } from '../../../i18n/translator.js';
import type { Binding } from '../../../views/key-fields.js';
import { variables } from '../../../views/variables.js';
import { figures, progressBar, when, type Figure } from '../../../views/widgets.js';
import type { DropGame } from '../engine/game.js';
import type { Dealt } from '../engine/queue.js';
import { renderTray } from './tray.js';
import { describeGoal, paceOf } from './wording.js';

export interface StageView {
  words: Words;
  controls: ShownControls;
  game: Readonly<DropGame>;
  coming: Dealt[];
  bindings: Binding[];
  /** What lies over the well, if anything. */
  panel: unknown;
  /** Whether the sides give way to a panel that is wider than the well. */
  isBacked: boolean;
  pointer: EventListenerObject;
}

/** A well of more columns a row than this is short of width before it is short of height. */
const BROAD = 0.6;

/** The well's place, and what stands beside it. `WellView` draws what is inside it. */
export function renderStage(view: StageView): TemplateResult {
  const { words, controls, game, bindings, pointer } = view;
  const { text } = words;
  const { columns, lines, hiddenRows } = game.well;
  const hasHold = controls.hold && game.rules.actions.includes('hold');
  const sides = hasHold && controls.next ? 2 : Number(Boolean(hasHold || controls.next || controls.stats));
  const shape = columns / (lines.length - hiddenRows) > BROAD ? 'broad' : '';
  const keys = bindings.map(({ command, names }) => `${text(command)}: ${names.join(' ')}`);
  return html`<div class="stage">
    <div class="scene ${['', 'one-sided', 'two-sided'][sides]} ${shape}" ${variables({ sides })}>
      <div class="row ${view.isBacked ? 'backed' : ''}">
        ${when(hasHold, () => renderTray(words, 'hold', [game.held]))}
        ${when(controls.stats, () => renderStats(words, game))}
        <div
          class="board well"
          part="board"
          role="application"
          tabindex="0"
          aria-label=${text('blockDrop')}
          aria-describedby="keys"
          @pointerdown=${pointer}
          @pointermove=${pointer}
          @pointerup=${pointer}
          @pointercancel=${pointer}
        ></div>
        ${when(controls.next, () => renderTray(words, 'next', view.coming))}
      </div>
      ${view.panel}
    </div>
    <p id="keys" hidden>${text('start')}: ${text('space')}. ${keys.join('. ')}</p>
  </div>`;
}

function renderStats(words: Words, game: Readonly<DropGame>): TemplateResult {
  const { text, number, time } = words;
  const { score, level, lines, elapsed, goal, progress } = game;
  const timeShown = goal?.unit === 'seconds' ? goal.amount * 1000 - elapsed + 999 : elapsed;
  const list: Figure[] = [
    [text('score'), number(score)],
    goal?.unit === 'lines' ? paceOf(game, words) : [text('level'), number(level)],
    [text('lines'), number(lines) + (goal?.unit === 'lines' ? `/${number(goal.amount)}` : '')],
    [text('time'), time(timeShown)],
  ];
  return html`<div class="stats" part="stats">
    ${figures(list)}${when(goal, () => progressBar(describeGoal(goal, words), progress))}
  </div>`;
}
