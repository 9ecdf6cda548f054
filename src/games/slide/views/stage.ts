import { html, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import { progressBar, textButton } from '../../../views/widgets.js';
import type { SlideGame } from '../engine/game.js';
import { describeLeft } from './wording.js';
import type { SlideWords } from './words.js';

export interface StageView {
  words: SlideWords;
  game: SlideGame;
  /** Describes the picture. */
  alt: string;
  /** The cell that a screen reader is on. */
  cursor: number;
  /** From 0 to 1 while the solver searches. */
  progress: number | undefined;
  /** Given while the game is paused. */
  resume?(): void;
  pointer: EventListenerObject;
}

/** Whoever comes to the board hears of its limit before the first move starts the clock. */
function describeBoard({ limit, status }: SlideGame, words: SlideWords): string {
  const units = status === 'ready' ? (['seconds', 'moves'] as const).filter((unit) => limit[unit]) : [];
  return [...units.map((unit) => describeLeft(unit, limit[unit]!, words)), words.text('puzzleKeys')].join(
    '. ',
  );
}

/** The board's place. `BoardView` draws what is inside it. */
export function renderStage({
  words,
  game,
  alt,
  cursor,
  progress,
  resume,
  pointer,
}: StageView): TemplateResult {
  const { text } = words;
  return html`<div class="stage">
    <div
      class="board"
      part="board"
      role="grid"
      tabindex="0"
      aria-label=${`${text('puzzle')} ${game.board.columns}×${game.board.rows} ${alt}`}
      aria-describedby="keys"
      aria-activedescendant="c${cursor}"
      @pointerover=${pointer}
      @pointerdown=${pointer}
      @pointermove=${pointer}
      @pointerup=${pointer}
      @pointercancel=${pointer}
      @pointerleave=${pointer}
      @touchmove=${pointer}
      @touchend=${pointer}
      @touchcancel=${pointer}
      @click=${pointer}
    ></div>
    <p id="keys" hidden .textContent=${describeBoard(game, words)}></p>
    ${when(progress !== undefined, () => progressBar(text('thinking'), progress!))}
    ${
      resume &&
      html`<div class="panel" part="panel">
        <div class="title">${text('paused')}</div>
        ${textButton(text('resume'), resume, true)}
      </div>`
    }
  </div>`;
}
