import { createDiv } from '../../../../views/dom.js';
import type { Clear } from '../../engine/happenings.js';
import type { Cell } from '../../engine/pieces.js';
import type { Side } from '../../views/well-view.js';
import { place, type Layers } from './layers.js';
import { weightOf } from './weight.js';

/** Four rows of the default well. Of a wider one only some blocks fly. */
const MOST_BLOCKS = 56;
/** The blocks wait for this part of their time, under the flash. */
const WAIT = 0.09;

const between = (low: number, high: number): number => low + Math.random() * (high - low);

export const middleOf = (cells: Cell[]): number => cells.reduce((sum, [x]) => sum + x, 0) / cells.length;

/**
 * Throws a block away from the piece that made the clear. `away` is from -1 to 1. It does not fall back,
 * since that would light its place a second time.
 */
function fling(block: HTMLElement, away: number, weight: number): Animation {
  const x = away * (60 + 300 * weight) + between(-90, 90) * weight;
  const height = 70 + between(80, 440) * weight;
  const turn = between(-40, 40) + away * 260 * weight;
  const at = (part: number, y: number, scale: number): string =>
    `translate(${x * part}%,${y}%) rotate(${turn * part}deg) scale(${scale})`;
  return block.animate(
    {
      transform: [at(0, 0, 1), at(0, 0, 1), at(0.6, -height, 0.55), at(1, -height * 1.15, 0)],
      offset: [0, WAIT, 0.55],
      easing: ['linear', 'cubic-bezier(0.1, 0.6, 0.4, 1)', 'ease-in'],
    },
    { duration: (400 + 300 * weight) * between(0.85, 1.1), fill: 'forwards' },
  );
}

/** The cleared rows fly apart. They are the rows of `before`, with the piece in their gaps. */
export function showBurst(layers: Layers, { well, look }: Side, clear: Clear, piece: Cell[]): void {
  const { lines, hiddenRows, columns } = well;
  const middle = middleOf(piece);
  const every = Math.ceil((clear.count * columns) / MOST_BLOCKS);
  layers.play('burst', (burst) =>
    clear.clearedRows.flatMap((y) =>
      [...lines[y + hiddenRows].replaceAll('.', look)].flatMap((own, x) => {
        if ((x + y) % every) return [];
        const block = place(createDiv(burst, { part: 'block', 'data-look': own }), [x, y]);
        return fling(block, (x - (middle + columns / 2) / 2) / columns, weightOf(clear));
      }),
    ),
  );
}
