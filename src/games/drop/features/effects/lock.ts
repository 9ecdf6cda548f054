// What moves when a piece comes to rest.

import { lastOf } from '../../../../session/happenings.js';
import { createDiv } from '../../../../views/dom.js';
import type { Cell } from '../../engine/pieces.js';
import type { DrawnWell } from '../../views/well-controller.js';
import type { Side } from '../../views/well-view.js';
import { showBurst } from './burst.js';
import { place, type Layers } from './layers.js';
import { weightOf } from './weight.js';

const LONGEST_TRAIL = 7;

/** The well gives way by this part of a cell, and springs back. */
function give({ board }: Layers, { well }: Side, depth: number, duration: number): void {
  const translate = ['0 0', `0 ${(depth * 100) / well.lines.length}%`, '0 0'];
  board.animate({ translate, offset: [0, 0.2], easing: ['ease-out', 'ease-in-out'] }, duration);
}

/** A streak above each of the piece's columns. `cells` are top first. */
function showTrail(layers: Layers, cells: Cell[], { piece, look }: Side): void {
  const fallen = piece ? cells[0][1] - piece.y - piece.shape[0][1] : 0;
  const length = Math.min(fallen, LONGEST_TRAIL);
  if (length < 1) return;
  const tops = cells.filter(([x], index) => cells.findIndex(([other]) => other === x) === index);
  layers.play('trail', (trail) =>
    tops.map(([x, y]) => {
      const streak = place(createDiv(trail, { 'data-look': look }), [x, y - length]);
      streak.style.height = `${length * 100}%`;
      return streak.animate({ opacity: [0.36, 0], scale: ['1 1', '0.8 0.35'], easing: 'ease-out' }, 260);
    }),
  );
}

/** Where the well has flashed enough, the light is too faint to count as a flash. */
function showShine(layers: Layers, cells: Cell[], mayFlash: boolean): void {
  layers.play('shine', (shine) => {
    for (const cell of cells) place(createDiv(shine, {}), cell);
    return [shine.animate({ opacity: [mayFlash ? 0.6 : 0.1, 0], easing: 'ease-out' }, 260)];
  });
}

/** Garbage glows where it came in. */
function showQuake(layers: Layers, { well: { lines, hiddenRows } }: Side, rows: number): void {
  layers.play('quake', (glow) => {
    place(glow, [0, lines.length - hiddenRows - rows - 1]).style.height = `${(rows + 1) * 100}%`;
    return [glow.animate({ opacity: [0.3, 0] }, 450)];
  });
}

export function showLock(layers: Layers, { view, side, before, happenings, hasFlashed }: DrawnWell): void {
  const cells = lastOf(happenings, 'piece-locked')?.cells;
  const clear = lastOf(happenings, 'lines-cleared');
  const risen = lastOf(happenings, 'garbage-risen')?.rows;
  const isDrop = lastOf(happenings, 'move')?.action === 'drop';
  if (risen) {
    give(layers, side, -0.2 - risen * 0.04, 360);
    if (view.flashes.take('major')) showQuake(layers, side, risen);
  } else if (cells) {
    if (isDrop) showTrail(layers, cells, before);
    if (!clear) showShine(layers, cells, view.flashes.take('minor'));
    // Blocks that appear and fly off change the light as a flash does.
    else if (hasFlashed) showBurst(layers, before, clear, cells);
    const weight = clear ? weightOf(clear) : 0;
    if (isDrop || weight) give(layers, side, 0.14 + weight * 0.24, 200 + weight * 160);
  }
}
