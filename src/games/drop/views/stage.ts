import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { ShownControls } from '../../../core/controls.js';
import { liveFigure } from '../../../views/live-figure.js';
import { variables } from '../../../views/variables.js';
import { progressBar } from '../../../views/widgets.js';
import type { Dealt } from '../engine/queue.js';
import { figuresInPlay, type FiguresView } from './figures.js';
import { renderMeter } from './meter.js';
import type { Binding } from './legend.js';
import { renderTray } from './tray.js';
import { describeGoal } from './wording.js';

export interface StageView extends FiguresView {
  controls: ShownControls;
  coming: Dealt[];
  /** Whether the coming and held pieces are kept from the player. */
  hidesPieces: boolean;
  bindings: Binding[];
  /** What shows in the well and takes no input. */
  overlay: unknown;
  /** The other side's well, in a match. */
  rival: unknown;
  /** What lies over the well, if anything. */
  panel: unknown;
  /** Whether the sides give way to a panel that is wider than the well. */
  isBacked: boolean;
  /** Listens on the well. */
  pointer: EventListenerObject;
  /** Listens on all of the stage. */
  guard: EventListenerObject;
}

/** A well of more columns a row than this is short of width before it is short of height. */
const BROAD = 0.6;

/** The well's place, and what stands beside it. `WellView` draws what is inside it. */
export function renderStage(view: StageView): TemplateResult {
  const { words, controls, game, bindings, pointer, guard } = view;
  const { text } = words;
  const { columns, lines, hiddenRows } = game.well;
  const hasHold = controls.hold && game.rules.actions.includes('hold');
  const sides = hasHold && controls.next ? 2 : Number(Boolean(hasHold || controls.next || controls.stats));
  const shape = columns / (lines.length - hiddenRows) > BROAD ? 'broad' : '';
  const arrangement = `${view.rival ? 'match' : ['', 'one-sided', 'two-sided'][sides]} ${shape}`;
  const keys = bindings.map(({ command, names }) => `${text(command)}: ${names.join(' ')}`);
  return html`<div class="stage" @pointerdown=${guard} @click=${guard}>
    <div class="scene ${arrangement}" ${variables({ sides })}>
      <div class="row ${view.isBacked ? 'backed' : ''}">
        ${when(hasHold, () => renderTray(words, 'hold', [game.held], view.hidesPieces))}
        ${when(controls.stats, () => renderStats(view))}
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
        ${renderMeter(words, game)} ${view.overlay}
        ${when(controls.next, () => renderTray(words, 'next', view.coming, view.hidesPieces))} ${view.rival}
      </div>
      ${view.panel}
    </div>
    <p id="keys" hidden>${text('start')}: ${text('space')}. ${keys.join('. ')}</p>
  </div>`;
}

export function renderStats(view: FiguresView): TemplateResult {
  const { words, game } = view;
  const { goal, progress } = game;
  return html`<div class="stats" part="stats">
    <dl>${figuresInPlay(view).map((figure) => liveFigure(...figure))}</dl>
    ${goal && progressBar(describeGoal(goal, words), progress)}
  </div>`;
}
