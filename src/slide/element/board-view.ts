import { range } from '../../core/range.js';
import { createDiv, stillness, setVariables } from '../../ui/dom.js';
import { distance, type Board } from '../engine/board.js';

const SLIDE_MS = 110;

/** All that the tiles show apart from their places. When any of it changes they are made anew. @unexposed */
export interface Look {
  label(tile: number): string;
  /** Whether a tile shows its number. */
  isNumbered(tile: number): boolean;
  /** Changes whenever the two functions would answer differently. */
  key: string;
}

/** The grid of cells, with each tile inside the cell where it stands, so that screen readers read it in order. */
export class BoardView {
  readonly #element: HTMLElement;
  #cells: HTMLElement[] = [];
  /** By number. Tile 0 is the missing piece. */
  #tiles: HTMLElement[] = [];
  #drawn: number[] = [];
  #board?: Board;
  #key = '';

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
    const key = `${columns} ${rows} ${look.key}`;
    if (key !== this.#key) this.#build(board, look);
    const slides = board === this.#board && key === this.#key && !stillness().matches;
    const before = this.#drawn;
    tiles.forEach((number, cell) => {
      if (number === before[cell]) return;
      const tile = this.#cells[cell].appendChild(this.#tiles[number]);
      tile.part.toggle('home', number === cell + 1);
      if (slides && number) this.#slide(tile, before.indexOf(number), cell, columns);
      tile.style.translate = '';
    });
    this.#key = key;
    this.#board = board;
    this.#drawn = [...tiles];
  }

  /** The tile is in its new cell already, and is drawn coming from the old one, or from under the finger. */
  #slide(tile: HTMLElement, from: number, to: number, columns: number): void {
    const dx = (from % columns) - (to % columns);
    const dy = Math.floor(from / columns) - Math.floor(to / columns);
    const [draggedX = 0, draggedY = 0] = tile.style.translate.split(' ').map((side) => parseFloat(side) || 0);
    const transform = `translate(${dx * 100 + draggedX}%,${dy * 100 + draggedY}%)`;
    tile.animate({ transform: [transform, 'none'] }, { duration: SLIDE_MS, easing: 'ease-out' });
  }

  #build(board: Board, look: Look): void {
    const { columns, rows, tiles } = board;
    this.#element.replaceChildren();
    this.#drawn = [];
    this.#cells = range(rows).flatMap((y) => {
      const row = createDiv(this.#element, { role: 'row' });
      return range(columns).map((x) => createDiv(row, { role: 'gridcell', id: `c${y * columns + x}` }));
    });
    this.#tiles = range(tiles.length).map((number) => {
      const home = (number || tiles.length) - 1;
      const tile = createDiv(this.#cells[home], number ? { part: 'tile' } : { class: 'missing' });
      const isShown = number && look.isNumbered(number);
      createDiv(tile, { class: isShown ? 'number' : 'spoken', translate: 'no' }).textContent =
        look.label(number);
      setVariables(tile, {
        x: home % columns,
        y: Math.floor(home / columns),
        wave: distance(board, 0, home),
      });
      return tile;
    });
  }
}
