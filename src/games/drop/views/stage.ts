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
  pointer: EventListenerObject;
}

const side = (...content: unknown[]): TemplateResult => html`<div class="side">${content}</div>`;

/** The well's place, and what stands beside it. `WellView` draws what is inside it. */
export function renderStage({
  words,
  controls,
  game,
  coming,
  bindings,
  panel,
  pointer,
}: StageView): TemplateResult {
  const { text } = words;
  const hasHold = controls.hold && game.rules.actions.includes('hold');
  const next = when(controls.next, () => renderTray(words, 'next', coming));
  const stats = when(controls.stats, () => renderStats(words, game));
  const before = when(hasHold, () => side(renderTray(words, 'hold', [game.held]), stats));
  const after = when(next ?? (!hasHold && stats), () => side(next, hasHold ? undefined : stats));
  const sides = [before, after].filter(Boolean).length;
  const keys = bindings.map(({ command, names }) => `${text(command)}: ${names.join(' ')}`);
  return html`<div class="stage">
    <div class="row ${panel ? 'panelled' : ''} ${sides === 1 ? 'one-sided' : ''}" ${variables({ sides })}>
      ${before}
      <div
        class="board"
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
      ${after} ${panel}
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
  return html`<div part="stats">
    ${figures(list)}${when(goal, () => progressBar(describeGoal(goal, words), progress))}
  </div>`;
}
