import { html, nothing, type TemplateResult } from 'lit';
import { when } from 'lit/directives/when.js';
import type { ShownControls } from '../../../core/controls.js';
import { ANTICLOCKWISE, BULB, FORWARD, PAUSE, PLAY, REDO, STOP, UNDO } from '../../../views/icons.js';
import { icon, iconButton } from '../../../views/widgets.js';
import type { ReadonlySlideGame } from '../engine/game.js';
import type { SlideWords } from './words.js';

const SHUFFLE = 'M3 7h3c6 0 5 10 11 10h4M3 17h3c6 0 5-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3';
const FLAG = 'M6 21V4h13l-3 4.5 3 4.5H6';

export type ButtonCommands = Record<
  | 'new'
  | 'restart'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'solve'
  | 'stop'
  | 'peek'
  | 'pause'
  | 'resume'
  | 'showResult',
  () => unknown
>;

export interface ButtonsView {
  words: SlideWords;
  controls: ShownControls;
  status: string;
  game: ReadonlySlideGame;
  /** The picture's address. */
  picture?: string;
  isSolving: boolean;
  isPeeking: boolean;
  isUnderCover: boolean;
  isResultAway: boolean;
}

const newGameButton = (label: string, onClick: () => unknown): TemplateResult =>
  html`<button class="new" part="button" title=${label} aria-label=${label} @click=${onClick}>
    ${icon(SHUFFLE)}<span .textContent=${label}></span>
  </button>`;

/** A small copy of the whole picture, which also shows the goal. */
function peekButton({ words, picture, isPeeking }: ButtonsView, onClick?: () => unknown): TemplateResult {
  const label = words.text('peek');
  return html`<button
    class="icon peek"
    part="button"
    title=${label}
    aria-label=${label}
    aria-pressed=${isPeeking}
    aria-disabled=${!onClick || nothing}
    @click=${onClick}
  >
    <img src=${picture} alt="" draggable="false" decoding="async" />
  </button>`;
}

/** Buttons that come with the first move or the first undo stand last, so that they push no other away. */
export function renderButtons(view: ButtonsView, commands: ButtonCommands): unknown[] {
  const { words, controls, status, game } = view;
  const { text } = words;
  const isPaused = status === 'paused';
  const isStill = isPaused || view.isUnderCover || game.isFinished;
  return [
    when(controls.new, () => newGameButton(text('newGame'), commands.new)),
    when(controls.peek && !view.isUnderCover, () => peekButton(view, isPaused ? undefined : commands.peek)),
    when(controls.hint, () => iconButton(BULB, text('hint'), commands.hint, { disabled: isStill })),
    when(controls.solve, () =>
      view.isSolving
        ? iconButton(STOP, text('stop'), commands.stop)
        : iconButton(FORWARD, text('solve'), commands.solve, { disabled: isStill }),
    ),
    when(controls.pause, () =>
      isPaused
        ? iconButton(PLAY, text('resume'), commands.resume)
        : iconButton(PAUSE, text('pause'), commands.pause, { disabled: status !== 'playing' }),
    ),
    when(controls.undo && status !== 'ready', () => [
      iconButton(ANTICLOCKWISE, text('restart'), commands.restart),
      when(!game.limit.moves && !game.isFinished, () => [
        iconButton(UNDO, text('undo'), commands.undo, { disabled: isPaused || !game.canUndo }),
        when(game.canRedo, () => iconButton(REDO, text('redo'), commands.redo, { disabled: isPaused })),
      ]),
    ]),
    when(view.isResultAway, () => iconButton(FLAG, text('showResult'), commands.showResult)),
  ];
}
