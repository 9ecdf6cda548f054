import { html, type TemplateResult } from 'lit';
import type { Words } from '../../../i18n/translator.js';
import { progressBar, when } from '../../../views/widgets.js';
import type { Board } from '../engine/board.js';

export interface StageView {
  words: Words;
  board: Board;
  /** Describes the picture. */
  alt: string;
  /** The cell that a screen reader is on. */
  cursor: number;
  /** From 0 to 1 while the solver searches. */
  progress: number | undefined;
  pointer: EventListenerObject;
}

/** The board's place. `BoardView` draws what is inside it. */
export function renderStage({
  words: { text },
  board,
  alt,
  cursor,
  progress,
  pointer,
}: StageView): TemplateResult {
  return html`<div class="stage">
    <div
      class="board"
      part="board"
      role="grid"
      tabindex="0"
      aria-label=${`${text('puzzle')} ${board.columns}×${board.rows} ${alt}`}
      aria-describedby="keys"
      aria-activedescendant="c${cursor}"
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @click=${pointer}
    ></div>
    <p id="keys" hidden>${text('puzzleKeys')}</p>
    ${when(progress !== undefined, () => progressBar(text('thinking'), progress!))}
  </div>`;
}
