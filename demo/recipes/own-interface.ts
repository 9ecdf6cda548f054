// An app's own buttons and figures, drawn from a game's `state`.
import { html, render, type TemplateResult } from 'lit';
import type { BlockDrop, SlidePuzzle } from 'tileplay';
import { find } from '../shared/dom.js';

const button = (label: string, press: () => unknown, applies = true): TemplateResult =>
  html`<button type="button" ?disabled=${!applies} @click=${press}>${label}</button>`;

function show(screen: Element, readout: string, buttons: unknown[]): void {
  find('.readout', screen).textContent = readout;
  render(buttons, find('.keys', screen));
}

export function drivePuzzle(screen: Element): void {
  const puzzle = find<SlidePuzzle>('slide-puzzle', screen);
  let isPeeking = false;

  function draw(peeks = false): void {
    const { status, moves, canUndo } = puzzle.state;
    const isOpen = status === 'ready' || status === 'playing';
    isPeeking = peeks;
    show(screen, status === 'won' ? `Solved in ${moves} moves` : `Moves: ${moves}`, [
      button('Undo', () => puzzle.undo(), canUndo),
      status === 'paused'
        ? button('Resume', () => puzzle.resume())
        : button('Pause', () => puzzle.pause(), status === 'playing'),
      button(isPeeking ? 'Hide' : 'Peek', togglePeek, isOpen),
      status === 'won'
        ? button('Again', () => puzzle.newGame())
        : button('Hint', () => puzzle.hint(), isOpen && !isPeeking),
    ]);
  }

  function togglePeek(): void {
    puzzle.peek(!isPeeking);
    draw(!isPeeking);
  }

  for (const type of ['move', 'status-change']) puzzle.addEventListener(type, () => draw());
  draw();
}

export function driveBlocks(screen: Element): void {
  const blocks = find<BlockDrop>('block-drop', screen);

  function draw(): void {
    const { status, score } = blocks.state;
    const isPlaying = status === 'playing';
    show(screen, `${status === 'over' ? 'Game over. ' : ''}Score: ${score}`, [
      button('Left', () => blocks.act('left'), isPlaying),
      button('Turn', () => blocks.act('cw'), isPlaying),
      button('Right', () => blocks.act('right'), isPlaying),
      status === 'over'
        ? button('Again', () => blocks.newGame())
        : button('Drop', () => blocks.act('drop'), isPlaying),
    ]);
  }

  for (const type of ['piece-locked', 'lines-cleared', 'status-change']) blocks.addEventListener(type, draw);
  draw();
}
