import { range } from '../../core/range.js';
import { createDiv, setVariables, stillness } from '../../ui/dom.js';
import { distance, type Board } from '../engine/board.js';
import { coverOf } from './cover.js';

const CHEER_MS = 700;

/** All that the tiles show apart from their places. @unexposed */
export interface Look {
  image?: HTMLImageElement;
  /** Whether tiles show their numbers: all alike, or each for itself from tile 1 on. */
  numbered: boolean | boolean[];
  label(tile: number): string;
}

/** The grid of cells, with each tile inside the cell where it stands, so that screen readers read it in order. */
export class BoardView {
  readonly #element: HTMLElement;
  #cells: HTMLElement[] = [];
  /** By number. Tile 0 is the gap's label. */
  #tiles: HTMLElement[] = [];
  #drawn: number[] = [];
  #board?: Board;
  #builtFor: unknown[] = [];
  readonly #sliding: HTMLElement[] = [];

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  tile(number: number): HTMLElement {
    return this.#tiles[number];
  }

  cell(index: number): HTMLElement {
    return this.#cells[index];
  }

  draw(board: Board, look: Look): void {
    const { columns, rows, tiles } = board;
    const builtFor = [columns, rows, look.image, look.numbered, look.label(0), look.label(1)];
    if (builtFor.some((value, index) => value !== this.#builtFor[index])) this.#build(board, look);
    const before = this.#drawn;
    const slides = board === this.#board;
    // The last slide ends as the next begins, so quick play never has many tiles in flight.
    if (tiles.indexOf(0) !== before.indexOf(0))
      for (const tile of this.#sliding.splice(0)) tile.className = '';
    tiles.forEach((number, cell) => {
      if (number === before[cell]) return;
      const tile = this.#cells[cell].appendChild(this.#tiles[number]);
      this.#cells[cell].setAttribute('aria-label', look.label(number));
      tile.part.toggle('home', number === cell + 1);
      if (slides && number) this.#slide(tile, before.indexOf(number), cell, columns);
      tile.style.translate = '';
    });
    this.#builtFor = builtFor;
    this.#board = board;
    this.#drawn = [...tiles];
  }

  /** A wave runs over the solved board. */
  cheer(board: Board): void {
    if (stillness().matches) return;
    this.#cells.forEach((cell, index) => {
      const delay = 100 + (CHEER_MS * distance(board, 0, index)) / (board.columns + board.rows);
      cell.animate(
        { transform: ['none', 'scale(.8) rotate(6deg)', 'none'] },
        { duration: 450, delay, easing: 'ease' },
      );
    });
  }

  /** The tile is in its new cell already, and is drawn coming from the old one, or from under the finger. */
  #slide(tile: HTMLElement, from: number, to: number, columns: number): void {
    const dx = (from % columns) - (to % columns);
    const dy = Math.floor(from / columns) - Math.floor(to / columns);
    const [draggedX = 0, draggedY = 0] = tile.style.translate.split(' ').map((side) => parseFloat(side) || 0);
    tile.className = 'sliding';
    this.#sliding.push(tile);
    setVariables(tile, { from: `${dx * 100 + draggedX}%,${dy * 100 + draggedY}%` });
  }

  #build(board: Board, { image, numbered, label }: Look): void {
    const { columns, rows, tiles } = board;
    const element = this.#element;
    element.replaceChildren();
    element.style.backgroundImage = image ? `url("${CSS.escape(image.currentSrc)}")` : '';
    this.#board = undefined;
    this.#drawn = [];
    this.#cells = range(rows).flatMap((y) => {
      const row = createDiv(element, { role: 'row' });
      return range(columns).map((x) =>
        createDiv(row, { role: 'gridcell', id: `c${y * columns + x}`, translate: 'no' }),
      );
    });
    this.#tiles = range(tiles.length).map((number) => {
      const tile = createDiv(element, number ? { part: 'tile' } : {});
      const isShown = number && (numbered === true || (numbered as boolean[])[number - 1]);
      createDiv(tile, isShown ? { class: 'number' } : { hidden: '' }).textContent = label(number);
      if (image && number) {
        const { width, height, left, top } = coverOf(image, board);
        const x = ((number - 1) % columns) - left;
        const y = Math.floor((number - 1) / columns) - top;
        tile.style.backgroundSize = `${width * 100}% ${height * 100}%`;
        tile.style.backgroundPosition = `${(x * 100) / (width - 1)}% ${(y * 100) / (height - 1)}%`;
      }
      return tile;
    });
  }
}
