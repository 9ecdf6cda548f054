import { html, type TemplateResult } from 'lit/html.js';
import { renderResult } from '../../../ui/result.js';
import { textButton, when } from '../../../ui/widgets.js';
import type { Cabinet } from './cabinet.js';
import { commandsOf, labelsOf } from './key-map.js';
import { describeGoal, resultOf } from './result.js';
import { renderBlocks } from './tray.js';

const panel = (content: unknown): TemplateResult => html`<div class="panel" part="panel">${content}</div>`;

/** The panel over the well, whenever no game is moving in it. */
export function renderPanel(cabinet: Cabinet): unknown {
  const { shell } = cabinet;
  const { session } = shell;
  const { text } = shell.locale;
  const pause = session.show?.renderPause?.();
  const start = textButton(text('start'), () => cabinet.play('ready'), true);
  if (pause) return panel(html`<div class="actions">${start}${pause}</div>`);
  if (session.show || session.status === 'playing') return undefined;
  if (session.status === 'ready') {
    const goal = describeGoal(shell);
    return panel(
      html`${renderBlocks('0123456')}
        <div class="title">${text('blockDrop')}</div>
        ${when(goal, () => html`<p>${goal}</p>`)} ${start}
        <p class="gestures">${text('gestures')}</p>
        <div class="keys">
          ${commandsOf(session.game.rules)
            .slice(0, -1)
            .map(
              (command) =>
                html`<div>
                  <kbd translate="no">${labelsOf(shell, command)[0] ?? '–'}</kbd>${text(command)}
                </div>`,
            )}
        </div>`,
    );
  }
  if (session.status === 'paused') {
    return panel(
      html`<div class="title">${text('paused')}</div>
        ${textButton(text('resume'), () => cabinet.play('paused'), true)}
        ${textButton(text('quit'), () => session.askForNewGame())}`,
    );
  }
  return renderResult(shell, resultOf(shell), cabinet.playAgain);
}
