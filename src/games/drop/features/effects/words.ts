// What a well says. Under reduced motion it is said too, and only fades.

import { clamp } from '../../../../core/range.js';
import { lastOf } from '../../../../session/happenings.js';
import { createDiv } from '../../../../views/dom.js';
import type { Clear } from '../../engine/happenings.js';
import type { DrawnWell } from '../../views/well-controller.js';
import type { DropWords } from '../../views/words.js';
import { middleOf } from './burst.js';
import { place, type Layers } from './layers.js';
import { isEvent, weightOf } from './weight.js';

/** The points keep this part of the well's width between their middle and a wall. */
const MARGIN = 0.24;

function nameEvent({ count, spin, combo, allClear }: Clear, { text }: DropWords): string {
  if (allClear) return text('allClear');
  if (spin === 'full') return text('spin');
  return count === 4 ? text('quad') : text('combo', { count: combo! });
}

/** Gives an event's name a line of its own in large letters, and adds a badge for each of `news`. */
export function showWords(
  { view, happenings, names, mayMove }: DrawnWell,
  words: DropWords,
  news: unknown[],
): void {
  const clear = lastOf(happenings, 'lines-cleared');
  const heading = clear && names.length > 0 && isEvent(clear) && nameEvent(clear, words);
  const badges = news.filter(Boolean);
  if (!heading && !badges.length) return;
  const callout = view.callOut(names.filter((name) => name !== heading));
  const add = (name: string, text: unknown): HTMLElement => {
    const line = createDiv(callout, { class: name });
    line.textContent = String(text);
    if (mayMove) line.animate({ scale: [0.6, 1], easing: 'cubic-bezier(0.2, 1.7, 0.5, 1)' }, 320);
    return line;
  };
  if (heading) callout.prepend(add('heading', heading));
  for (const badge of badges) add('badge', badge);
}

/** The points of a lock rise from where the piece lies. */
export function showPoints(layers: Layers, { side, happenings, mayMove }: DrawnWell, words: DropWords): void {
  const cells = lastOf(happenings, 'piece-locked')?.cells;
  const clear = lastOf(happenings, 'lines-cleared');
  const points = side.game?.award?.points;
  if (!cells || !points) return;
  const { columns } = side.well;
  const x = clamp(middleOf(cells) + 0.5, columns * MARGIN, columns * (1 - MARGIN)) - 0.5;
  const y = Math.max(3, clear?.clearedRows[0] ?? cells[0][1]) - 1;
  layers.play('points', (node) => {
    const label = createDiv(place(node, [x, y]), {});
    label.textContent = `+${words.number(points)}`;
    label.style.fontSize = `${1 + (clear ? weightOf(clear) : 0) * 0.6}em`;
    const rise = mayMove ? { translate: ['0 0', '0 -170%'] } : {};
    return [node.animate({ ...rise, opacity: [1, 1, 1, 1, 0] }, 950)];
  });
}
