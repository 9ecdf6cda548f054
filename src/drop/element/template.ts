import { html, type TemplateResult } from 'lit';
import { PAUSE, PLAY, PLUS } from '../../ui/icons.js';
import { figures, iconButton, progressBar, when, type Figure } from '../../ui/widgets.js';
import type { Dealt } from '../engine/queue.js';
import type { Cabinet } from './cabinet.js';
import { comingAtStart, type DropShell } from './definition.js';
import type { Command } from './key-map.js';
import { renderPad } from './pad.js';
import { commandsOf, renderPanel } from './panels.js';
import { describeGoal, paceOf } from './result.js';
import { labelsOf, type SettingsPanel } from './settings-panel.js';

/** A well with more rows a column than this gets a taller frame. */
const TALL = 1.5;

export function renderGame(cabinet: Cabinet, settings: SettingsPanel): TemplateResult {
  const { shell, gestures } = cabinet;
  const { session, values } = shell;
  const { text } = shell.locale;
  const { shown: game, status, show } = session;
  const { columns, lines, hiddenRows } = game.well;
  const hasHold = game.rules.actions.includes('hold') && shell.shows('hold');
  const coming = status === 'ready' && !show ? comingAtStart(game) : game.queue.previews;
  const next = when(shell.shows('next'), () => renderTray(shell, 'next', coming));
  const stats = when(shell.shows('stats'), () => renderStats(shell));
  const columnsBeside = (
    hasHold ? [true, shell.shows('next')] : [shell.shows('next') || shell.shows('stats')]
  ).filter(Boolean);
  const classes = [
    status,
    lines.length - hiddenRows > columns * TALL && 'tall',
    `sides${columnsBeside.length}`,
    !game.mayHold && 'spent',
    values.controls.pad ? 'padded' : shell.shows('pad') && 'touch-padded',
  ];
  const keys = [...commandsOf(shell), 'heights' as Command].map(
    (command) => `${text(command)}: ${labelsOf(shell, command).join(' ')}`,
  );
  return shell.render(
    classes,
    html`<div class="stage">
        <div class="row">
          ${when(hasHold, () => html`<div class="side">${renderTray(shell, 'hold', [game.held])}${stats}</div>`)}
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
          ${when(columnsBeside.length > Number(hasHold), () => html`<div class="side">${next}${when(!hasHold, () => stats)}</div>`)}
        </div>
        <p id="keys" hidden>${text('start')}: ${text('space')}. ${keys.join('. ')}</p>
      </div>
      ${renderPanel(cabinet)} ${when(shell.shows('pad'), () => renderPad(cabinet))}
      ${shell.renderControls(renderButtons(cabinet))}`,
    () => settings.render(),
  );
}

function renderTray(
  { session, locale }: DropShell,
  name: 'next' | 'hold',
  pieces: (Dealt | undefined)[],
): TemplateResult {
  const preview = (piece?: Dealt): TemplateResult => {
    const cells = piece ? session.shown.rules.shapes[piece.kind][0] : [];
    const left = Math.min(...cells.map(([x]) => x));
    const top = Math.min(...cells.map(([, y]) => y));
    return html`<div class="preview">
      ${cells.map(([x, y]) => html`<div part="block" class="x${x - left} y${y - top}" data-look=${piece!.look}></div>`)}
    </div>`;
  };
  const label = `${locale.text(name)} ${pieces.map((piece) => piece?.kind ?? '–').join(' ')}`;
  return html`<div class=${name} role="img" aria-label=${label}>
    <div class="caption">${locale.text(name)}</div>
    <div class="tray">${pieces.map(preview)}</div>
  </div>`;
}

function renderStats(shell: DropShell): TemplateResult {
  const { text, number, time } = shell.locale;
  const { score, level, lines, elapsed, goal, progress } = shell.session.shown;
  const unit = goal?.unit;
  const timeShown = unit === 'seconds' ? goal!.amount * 1000 - elapsed + 999 : elapsed;
  const list: Figure[] = [
    unit === 'lines' ? paceOf(shell) : [text('score'), number(score)],
    [text('level'), number(level)],
    [text('lines'), number(lines) + (unit === 'lines' ? `/${number(goal!.amount)}` : '')],
    [text('time'), time(timeShown)],
  ];
  if (unit === 'lines') list[1] = [text('score'), number(score)];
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
