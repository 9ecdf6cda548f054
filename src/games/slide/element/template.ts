import { html, type TemplateResult } from 'lit/html.js';
import { range } from '../../../core/range.js';
import { ANTICLOCKWISE, BULB, EYE, FORWARD, PLUS, REDO, STOP, UNDO } from '../../../ui/icons.js';
import { renderResult } from '../../../ui/result.js';
import { figures, iconButton, progressBar, textButton, when } from '../../../ui/widgets.js';
import { showsSizePicker, type SlideShell } from './definition.js';
import { resultOf } from './result.js';
import type { Table } from './table.js';

/** The solver proves a solution shortest on boards up to this many cells. */
const MOST_CELLS_FOR_PAR = 16;

export function renderPuzzle(table: Table): TemplateResult {
  const { shell, picture, help, drag } = table;
  const isPeeking = picture.image && table.isPeeking;
  const { session } = shell;
  const { text, number, time } = shell.locale;
  const { board, moves, elapsed, status } = session.shown;
  const hasPicker = showsSizePicker(session);
  const hasHead = hasPicker || shell.shows('stats');
  const classes = [
    session.show && status === 'playing' ? 'ready' : status,
    picture.image && 'pictured',
    isPeeking && 'peeking',
    hasHead && 'headed',
    hasHead && board.columns <= board.rows && 'upright',
  ];
  const progress = help.task?.progress;
  const game = html`<div class="head">
      ${when(
        shell.shows('stats'),
        () =>
          html`<div part="stats">
            ${figures([
              [text('moves'), number(moves)],
              [text('time'), time(elapsed)],
            ])}
          </div>`,
      )}
      ${when(hasPicker && !session.show, () => renderSizePicker(shell))}
    </div>
    <div class="stage">
      <div
        class="board"
        part="board"
        role="grid"
        tabindex="0"
        aria-label="${text('puzzle')} ${`${board.columns}×${board.rows}`} ${picture.alt}"
        aria-describedby="keys"
        aria-activedescendant="c${table.cursor}"
        @pointerdown=${drag}
        @pointermove=${drag}
        @pointerup=${drag}
        @pointercancel=${drag}
        @click=${drag}
      ></div>
      <p id="keys" hidden>${text('puzzleKeys')}</p>
      ${when(progress !== undefined, () => progressBar(text('thinking'), progress!))}
    </div>
    ${when(status === 'won' && !session.show && !isPeeking, () =>
      renderResult(shell, resultOf(shell), () => session.askForNewGame(), renderPar(table)),
    )} `;
  return shell.render(classes, game, renderButtons(table));
}

function renderSizePicker(shell: SlideShell): TemplateResult {
  const { session, focus } = shell;
  const { size } = session.game.options;
  const sizes = new Set([...range(8).map((step) => `${step + 3}x${step + 3}`), size]);
  const pick = ({ target }: Event): void => {
    const select = target as HTMLSelectElement;
    shell.choose({ size: select.value });
    if (!session.askForNewGame()) select.value = size;
    if (focus.byPointer) focus.toBoard();
  };
  // A list that was opened by pointer and dismissed keeps the focus, and an arrow would deal the game away.
  const giveKeyBack = (event: KeyboardEvent): void => {
    if (!focus.byPointer || !event.key.startsWith('Arrow')) return;
    event.preventDefault();
    focus.toBoard();
    shell.keyboard.onPress!(event.key, event);
  };
  return html`<select
    @keydown=${giveKeyBack}
    part="button"
    dir="ltr"
    aria-label=${shell.locale.text('size')}
    @change=${pick}
  >
    ${[...sizes].map(
      (value) =>
        html`<option
          value=${value}
          .selected=${value === size}
          .textContent=${value.replace('x', '×')}
        ></option>`,
    )}
  </select>`;
}

function renderButtons(table: Table): unknown[] {
  const { shell, help, picture, isPeeking } = table;
  const { session } = shell;
  const { text } = shell.locale;
  const { done, undone, status } = session.game;
  const isWon = status === 'won';
  const peek = (): void => {
    table.isPeeking = !isPeeking;
    shell.host.requestUpdate();
  };
  const isSolving = help.task?.job === 'solve';
  // A second press makes the move, so that one button can take a player all the way.
  const hint = (): unknown => (help.hinted ? table.slide(help.hinted) : help.start('hint'));
  return [
    when(shell.shows('new'), () => iconButton(PLUS, text('newGame'), () => session.askForNewGame())),
    when(shell.shows('undo'), () => [
      iconButton(ANTICLOCKWISE, text('restart'), () => table.restart(), { disabled: status === 'ready' }),
      iconButton(UNDO, text('undo'), () => table.play((game) => game.undo()), {
        disabled: isWon || !done.length,
      }),
      iconButton(REDO, text('redo'), () => table.play((game) => game.redo()), { disabled: !undone.length }),
    ]),
    when(shell.shows('hint'), () => iconButton(BULB, text('hint'), hint, { disabled: isWon })),
    when(shell.shows('solve', false), () =>
      isSolving
        ? iconButton(STOP, text('stop'), () => help.cancel())
        : iconButton(FORWARD, text('solve'), () => help.start('solve'), { disabled: isWon }),
    ),
    when(picture.image && shell.shows('peek'), () =>
      iconButton(EYE, text('peek'), peek, { pressed: isPeeking }),
    ),
  ];
}

function renderPar({ shell, help }: Table): unknown {
  const { text } = shell.locale;
  const { options, board } = shell.session.game;
  const [key, count] = help.par ?? ['par', options.scramble];
  if (count) return html`<p>${text(key, { count })}</p>`;
  return when(shell.shows('hint') && board.tiles.length <= MOST_CELLS_FOR_PAR, () =>
    textButton(text('findPar'), () => help.start('par')),
  );
}
