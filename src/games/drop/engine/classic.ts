import { KINDS, outlineOf, shifted, tabulate, turned } from './pieces.js';
import type { Rules } from './rules.js';

const BOX = 5;
const SHORTEST_INTERVAL = 50;

const shapes = tabulate((kind, rotation) => {
  if (kind === 'O') return shifted(outlineOf(kind), 2, 2);
  return turned(shifted(outlineOf(kind), 1, 1), BOX, 'ISZ'.includes(kind) ? rotation % 2 : rotation);
});

export const classic: Rules = {
  actions: ['left', 'right', 'down', 'drop', 'cw', 'ccw'],
  shapes,
  hiddenRows: 0,
  previews: 1,
  lockDelay: 0,
  rowPoints: 0,
  countsProgress: false,
  hasGarbage: false,
  spawn: (kind, { columns }) => ({ kind, rotation: 0, shape: shapes[kind][0], x: (columns >> 1) - 3, y: -1 }),
  kicks: () => [[0, 0]],
  deal: (random) => [KINDS[random(KINDS.length)]],
  look: (_kind, random) => random(KINDS.length),
  fallInterval(level, locked) {
    let ms = 800 - locked;
    while (--level > 0 && ms > SHORTEST_INTERVAL) ms = Math.floor((ms * 85) / 100);
    return Math.max(ms, SHORTEST_INTERVAL) * 1000;
  },
  levelsGained: (score) => Math.floor(score / 3000),
  scorer:
    () =>
    ({ count }) => ({ points: 100 * count ** 2 }),
};
