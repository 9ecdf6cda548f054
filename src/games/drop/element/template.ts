import { html, type TemplateResult } from 'lit/html.js';
import { PAUSE, PLAY, PLUS } from '../../../ui/icons.js';
import { figures, iconButton, progressBar, when, type Figure } from '../../../ui/widgets.js';
import type { Cabinet } from './cabinet.js';
import { comingAtStart, type DropShell } from './definition.js';
import { commandsOf, labelsOf } from './key-map.js';
import { renderPad } from './pad.js';
import { renderPanel } from './panels.js';
import { describeGoal, paceOf } from './result.js';
import { renderTray } from './tray.js';

/** A well with more rows a column than this gets a taller frame. */
const TALL = 1.5;

export function renderGame(cabinet: Cabinet): TemplateResult {
  const { shell, gestures } = cabinet;
  const { session } = shell;
  const { text } = shell.locale;
  const { shown: game, status, show } = session;
  const { columns, lines, hiddenRows } = game.well;
  const hasHold = game.rules.actions.includes('hold') && shell.shows('hold');
  const coming = status === 'ready' && !show ? comingAtStart(game) : game.queue.previews;
  const next = when(shell.shows('next'), () => renderTray(shell, 'next', coming));
  const stats = when(shell.shows('stats'), () => renderStats(shell));
  const hasRightSide = next ?? (!hasHold && stats);
  const classes = [
    status,
    lines.length - hiddenRows > columns * TALL && 'tall',
    `sides${Number(hasHold) + Number(!!hasRightSide)}`,
    !game.mayHold && 'spent',
    shell.shows('pad', false) ? 'padded' : shell.shows('pad') && 'touch-padded',
  ];
  const keys = commandsOf(game.rules).map(
    (command) => `${text(command)}: ${labelsOf(shell, command).join(' ')}`,
  );
  const panel = renderPanel(cabinet);
  const side = (...content: unknown[]): TemplateResult => html`<div class="side">${content}</div>`;
  return shell.render(
    classes,
    html`<div class="stage">
        <div class="row ${panel ? 'panelled' : ''}">
          ${when(hasHold, () => side(renderTray(shell, 'hold', [game.held]), stats))}
          <div
            class="board"
            part="board"
            role="application"
            tabindex="0"
            aria-label=${text('blockDrop')}
            aria-describedby="keys"
            @pointerdown=${gestures}
            @pointermove=${gestures}
            @pointerup=${gestures}
            @pointercancel=${gestures}
          ></div>
          ${when(hasRightSide, () => side(next, hasHold ? '' : stats))} ${panel}
        </div>
        <p id="keys" hidden>${text('start')}: ${text('space')}. ${keys.join('. ')}</p>
      </div>
      ${when(shell.shows('pad'), () => renderPad(cabinet))}`,
    renderButtons(cabinet),
  );
}

function renderStats(shell: DropShell): TemplateResult {
  const { text, number, time } = shell.locale;
  const { score, level, lines, elapsed, goal, progress } = shell.session.shown;
  const unit = goal?.unit;
  const timeShown = unit === 'seconds' ? goal!.amount * 1000 - elapsed + 999 : elapsed;
  const list: Figure[] = [
    [text('score'), number(score)],
    unit === 'lines' ? paceOf(shell) : [text('level'), number(level)],
    [text('lines'), number(lines) + (unit === 'lines' ? `/${number(goal!.amount)}` : '')],
    [text('time'), time(timeShown)],
  ];

  return html`<div part="stats">
    ${figures(list)}${when(goal, () => progressBar(describeGoal(shell), progress))}
  </div>`;
}

function renderButtons(cabinet: Cabinet): unknown[] {
  const { shell } = cabinet;
  const { session } = shell;
  const { text } = shell.locale;
  const { status } = session;
  return [
    when(shell.shows('new'), () => iconButton(PLUS, text('newGame'), () => session.askForNewGame())),
    when(shell.shows('pause'), () =>
      status === 'paused'
        ? iconButton(PLAY, text('resume'), () => cabinet.play(status))
        : iconButton(PAUSE, text('pause'), session.pause, { disabled: status !== 'playing' }),
    ),
  ];
}
