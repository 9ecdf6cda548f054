import { range } from '../../../core/range.js';
import { createDiv, detach } from '../../../views/dom.js';
import type { ReadonlyDropGame } from '../engine/game.js';
import type { Cell, Piece } from '../engine/pieces.js';
import { depthBelow, type Well } from '../engine/well.js';
import { Flashes } from './flashes.js';

const CLEAR_MS = 260;
const FLASH_MS = 170;
const RISE_MS = 100;
const CALLOUT_MS = 1400;

/** What can be seen of one side of a game. */
export interface Side {
  well: Well;
  piece: Piece | undefined;
  look: string;
  hasGhost?: boolean;
  /** Of a remote player's side there is only the picture. */
  game?: ReadonlyDropGame;
}

/** Where pieces start above the well, one more row shows them whole, and the blocks that lock there. */
export const lipOf = ({ hiddenRows }: Well): number => Math.min(hiddenRows, 1);

/** Fills a layer, which is one cell large, with blocks placed from its corner. */
function drawBlocks(layer: Element, cells: Cell[], lookOf: (x: number) => string, part = 'block'): void {
  layer.replaceChildren();
  for (const [x, y] of cells) {
    const { style } = createDiv(layer, { part, 'data-look': lookOf(x) });
    style.left = `${x * 100}%`;
    style.top = `${y * 100}%`;
  }
}

/** A piece that moves by its transform alone, and is drawn again only when it turns. */
class Sprite {
  readonly layer: HTMLElement;
  readonly #part: string;
  #piece?: Piece;
  #look = '';

  constructor(parent: Element, name: string, part: string) {
    this.#part = part;
    this.layer = createDiv(parent, { class: `layer ${name}` });
  }

  /** With a well, the piece is drawn where it would land. */
  draw(piece: Piece | undefined, look: string, well?: Well): void {
    if (piece === this.#piece) return;
    if (piece?.shape !== this.#piece?.shape || look !== this.#look)
      drawBlocks(this.layer, piece?.shape ?? [], () => look, this.#part);
    this.#piece = piece;
    this.#look = look;
    if (piece)
      this.layer.style.transform = `translate(${piece.x * 100}%,${(piece.y + (well ? depthBelow(well, piece) : 0)) * 100}%)`;
  }
}

/** The stack, the falling piece and its ghost. */
export class WellView {
  readonly board: HTMLElement;
  readonly stack: HTMLElement;
  readonly flashes = new Flashes();
  readonly #ghost: Sprite;
  readonly #piece: Sprite;
  #rows: HTMLElement[] = [];
  #lines: string[] = [];
  #well?: Well;
  #callout?: HTMLElement;

  constructor(board: HTMLElement) {
    this.board = board;
    const corner = createDiv(createDiv(board, { class: 'origin' }), { class: 'corner' });
    this.stack = createDiv(corner, { class: 'layer' });
    this.#ghost = new Sprite(corner, 'ghost', 'block ghost');
    this.#piece = new Sprite(corner, 'piece', 'block');
  }

  draw({ well, piece, look, hasGhost }: Side): void {
    if (well !== this.#well) this.#drawStack(well);

    this.#piece.draw(piece, look);
    this.#ghost.draw(hasGhost ? piece : undefined, look, well);
  }

  /** The rows are gone already. They may flash where they were, while those above are drawn coming down. */
  showClear(clearedRows: number[], mayFlash: boolean): void {
    // The ghost's place is among those rows as they will lie.
    this.#ghost.layer.animate({ opacity: [0, 0] }, CLEAR_MS);
    this.#rows.forEach((_, index) => {
      const y = index - lipOf(this.#well!);
      const fall = clearedRows.filter((cleared) => cleared > y).length;
      const before = `0 ${fall * -100}%`;
      const row = this.#rows[index + fall];
      if (fall && !clearedRows.includes(y) && row.hasChildNodes())
        row.animate({ translate: [before, before, '0 0'], easing: 'ease-in' }, CLEAR_MS);
    });
    if (!mayFlash) return;
    for (const y of clearedRows) {
      const flash = createDiv(this.stack, { class: 'flash' });
      flash.style.top = `${y * 100}%`;
      flash.animate({ opacity: [0.75, 0.5, 0] }, FLASH_MS).onfinish = (): void => detach(flash);
    }
  }

  /** The rows are in place already, and are drawn coming up. */
  showRise(rows: number): void {
    this.stack.animate({ translate: [`0 ${rows * 100}%`, '0 0'] }, RISE_MS);
  }

  /** Shows a few words over the well for a moment. */
  callOut(lines: string[]): HTMLElement {
    detach(this.#callout);
    const callout = (this.#callout = createDiv(this.board, { class: 'callout', 'aria-hidden': 'true' }));
    callout.textContent = lines.join('\n');
    callout.animate({ opacity: [1, 1, 0], offset: [0, 0.8] }, CALLOUT_MS).onfinish = (): void =>
      detach(callout);
    return callout;
  }

  #drawStack(well: Well): void {
    const lip = lipOf(well);
    const lines = well.lines.slice(well.hiddenRows - lip);
    if (lines.length !== this.#lines.length || well.hiddenRows !== this.#well?.hiddenRows) {
      this.stack.replaceChildren();
      this.#lines = [];
      this.#rows = lines.map((_, y) => {
        const row = createDiv(this.stack, { class: 'layer' });
        row.style.top = `${(y - lip) * 100}%`;
        return row;
      });
    }
    lines.forEach((line, y) => {
      if (line === this.#lines[y]) return;
      const filled = range(line.length).filter((x) => line[x] !== '.');
      drawBlocks(
        this.#rows[y],
        filled.map((x) => [x, 0]),
        (x) => line[x],
      );
    });
    this.#well = well;
    this.#lines = lines;
  }
}
