import { range } from '../../../../core/range.js';
import { lastOf } from '../../../../session/happenings.js';
import { createDiv } from '../../../../views/dom.js';
import type { DrawnWell } from '../../views/well-controller.js';
import { lipOf } from '../../views/well-view.js';
import type { Layers } from './layers.js';

const MOST_BOLTS = 6;

/** A bolt for each row flies from the clear to the foot of the other well, or up and away if none is on screen. */
export function showAttack(layers: Layers, { side: { well }, happenings }: DrawnWell): void {
  const clear = lastOf(happenings, 'lines-cleared');
  if (!clear?.attack) return;
  const { board } = layers;
  const row = board.closest<HTMLElement>('.row')!;
  const other = [...row.querySelectorAll('.well')].find((each) => each !== board);
  const [area, from, to] = [row, board, other ?? board].map((each) => each.getBoundingClientRect());
  // In parts of the row, so that a scaled ancestor changes nothing.
  const at = (x: number, y: number): string =>
    `${((x - area.x) / area.width) * 100}% ${((y - area.y) / area.height) * 100}%`;
  const y = from.y + ((clear.clearedRows[0] + lipOf(well) + 0.5) * from.width) / well.columns;
  const x = from.x + from.width / 2;
  const end = other ? at(to.x, to.bottom) : at(to.right, to.y);
  const top = at((x + (other ? to.x : to.right)) / 2, y - (y - from.y) * 0.4);
  const fly = (attack: HTMLElement): Animation[] =>
    range(Math.min(clear.attack!, MOST_BOLTS)).map((index) =>
      createDiv(attack, {}).animate(
        { translate: [at(x, y), top, end], opacity: [0, 1, 1, 1, 1, 1], easing: ['ease-out', 'ease-in'] },
        { duration: 480, delay: index * 50 },
      ),
    );
  layers.play('attack', fly, row);
}
