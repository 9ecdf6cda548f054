import { range } from '../../../../core/range.js';
import { lastOf } from '../../../../session/happenings.js';
import { createDiv } from '../../../../views/dom.js';
import type { DrawnWell } from '../../views/well-controller.js';
import { lipOf } from '../../views/well-view.js';
import type { Layers } from './layers.js';

const MOST_BOLTS = 6;
/** Most rows are cleared low in a well. */
const REMOTE_DEPTH = 0.8;

const rowOf = ({ board }: Layers): HTMLElement => board.closest('.row')!;
const otherWell = (layers: Layers): Element | undefined =>
  [...rowOf(layers).querySelectorAll('.well')].find((each) => each !== layers.board);

/**
 * A bolt for each row flies to the foot of the other well, or up and away if none is on screen. `depth` is where they
 * start, as a part of their own well's height.
 */
function showBolts(layers: Layers, rows: number, own: Element, depth: number, other?: Element): void {
  const row = rowOf(layers);
  const [area, from, to] = [row, own, other ?? own].map((each) => each.getBoundingClientRect());
  // In parts of the row, so that a scaled ancestor changes nothing.
  const at = (x: number, y: number): string =>
    `${((x - area.x) / area.width) * 100}% ${((y - area.y) / area.height) * 100}%`;
  const y = from.y + from.height * depth;
  const x = from.x + from.width / 2;
  const end = other ? at(to.x, to.bottom) : at(to.right, to.y);
  const top = at((x + (other ? to.x : to.right)) / 2, y - (y - from.y) * 0.4);
  const fly = (attack: HTMLElement): Animation[] =>
    range(Math.min(rows, MOST_BOLTS)).map((index) =>
      createDiv(attack, {}).animate(
        { translate: [at(x, y), top, end], opacity: [0, 1, 1, 1, 1, 1], easing: ['ease-out', 'ease-in'] },
        { duration: 480, delay: index * 50 },
      ),
    );
  layers.play('attack', fly, row);
}

/** The rows that a clear sends leave from where it was made. */
export function showAttack(layers: Layers, { side: { well }, happenings }: DrawnWell): void {
  const clear = lastOf(happenings, 'lines-cleared');
  if (!clear?.attack) return;
  const lip = lipOf(well);
  const depth = (clear.clearedRows[0] + lip + 0.5) / (well.lines.length - well.hiddenRows + lip);
  showBolts(layers, clear.attack, layers.board, depth, otherWell(layers));
}

/** A remote player's pictures don't tell what a clear sent, so their rows leave when the host hands them over. */
export function showRemoteAttack(layers: Layers, { happenings }: DrawnWell): void {
  const rows = lastOf(happenings, 'garbage-queued')?.rows;
  const remote = rows && otherWell(layers);
  if (remote) showBolts(layers, rows, remote, REMOTE_DEPTH, layers.board);
}
