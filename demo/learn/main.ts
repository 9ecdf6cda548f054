import { html, render, type TemplateResult } from 'lit';
import { find, type GameElement } from '../shared/dom.js';
import { followSetups } from '../shared/setups.js';

/** A cell is a number, or `.` for one that doesn't matter. After it, `!` marks the aim and `=` a finished tile. */
function renderCell(cell: string): TemplateResult {
  const look = { '!': 'aim', '=': 'done', _: 'gap' }[cell.at(-1)!];
  return html`<span class=${look ?? ''}>${parseInt(cell) || ''}</span>`;
}

for (const diagram of document.querySelectorAll<HTMLElement>('[data-board]')) {
  render(diagram.dataset.board!.split(/[ /]+/).map(renderCell), diagram);
}

const form = find<HTMLFormElement>('form');
const game = find<GameElement>('slide-puzzle');
const next = find('#next');
const nextLesson = (): HTMLInputElement | null => form.querySelector('label:has(:checked) + label input');

followSetups(form, game);
game.addEventListener('win', () => (next.hidden = !nextLesson()));
next.addEventListener('click', () => {
  nextLesson()!.click();
  game.focus();
});
