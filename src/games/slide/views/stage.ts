import { html, type TemplateResult } from 'lit';
import { allowancesOf } from '../../../core/allowance.js';
import { panel, textButton } from '../../../views/widgets.js';
import type { ReadonlySlideGame } from '../engine/game.js';
import { describeLeft } from './wording.js';
import type { SlideWords } from './words.js';

export interface StageView {
  words: SlideWords;
  game: ReadonlySlideGame;
  /** Describes the picture. */
  alt: string;
  /** The cell that a screen reader is on. */
  cursor: number;
  /** What features show over the board. */
  overlay: unknown;
  /** The start panel, while it stands in for the tiles. */
  cover: unknown;
  /** Given while the game is paused. */
  resume?(): void;
  pointer: EventListenerObject;
}

/** Whoever comes to the board hears of its limit before the first move starts the clock. */
function describeBoard(game: ReadonlySlideGame, hasCover: boolean, words: SlideWords): string {
  const limits = game.status === 'ready' || hasCover ? allowancesOf(game) : [];
  const help = words.text(hasCover ? 'covered' : 'puzzleKeys');
  return [...limits.map((allowance) => describeLeft(allowance, words)), help].join('. ');
}

/** The board's place. `BoardView` draws what is inside it. */
export function renderStage({
  words,
  game,
  alt,
  cursor,
  overlay,
  cover,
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
      @touchmove=${pointer}
      @touchend=${pointer}
      @touchcancel=${pointer}
      @click=${pointer}
    ></div>
    <p id="keys" hidden .textContent=${describeBoard(game, Boolean(cover), words)}></p>
    ${overlay} ${cover}
    ${resume && panel([html`<div class="title">${text('paused')}</div>`, textButton(text('resume'), resume, true)])}
  </div>`;
}
