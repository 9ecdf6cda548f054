import { html, nothing, type TemplateResult } from 'lit';
import { OUTLINES } from '../engine/pieces.js';
import type { Dealt } from '../engine/queue.js';
import type { DropWords } from './words.js';

/** A row of blocks, written as a row of the well is. */
export const renderBlocks = (line: string): TemplateResult =>
  html`<div class="line">
    ${[...line].map((look) => html`<div part=${look === '.' ? nothing : 'block'} data-look=${look}></div>`)}
  </div>`;

const renderPiece = (piece?: Dealt): TemplateResult =>
  html`<div class="preview">
    ${piece && OUTLINES[piece.kind].match(/[^/]*#[^/]*/g)!.map((row) => renderBlocks(row.replaceAll('#', piece.look)))}
  </div>`;

/** The coming pieces, or the held one. */
export function renderTray(
  { text }: DropWords,
  name: 'next' | 'hold',
  pieces: (Dealt | undefined)[],
  hidesPieces: boolean,
): TemplateResult {
  const label = `${text(name)} ${hidesPieces ? '' : pieces.map((piece) => piece?.kind).join(' ')}`;
  return html`<div class=${name} role="img" aria-label=${label}>
    <div class="caption">${text(name)}</div>
    <div class="tray">${pieces.map(renderPiece)}</div>
  </div>`;
}
