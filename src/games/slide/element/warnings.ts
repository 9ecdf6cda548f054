// Tells the host of options that spoil the puzzle.

import { html, type TemplateResult } from 'lit';
import { seededRandom } from '../../../core/random.js';
import { range } from '../../../core/range.js';
import type { Report } from '../../../session/happenings.js';
import { distance, type Board } from '../engine/board.js';
import { dealScrambled } from '../engine/deal.js';
import type { ReadonlySlideGame } from '../engine/game.js';
import type { SlideContext } from '../features/context.js';

/** A daily game should have at least `FEWEST_BOARDS` different boards in `DAYS` days. */
const DAYS = 100;
const FEWEST_BOARDS = 90;

/** No solution is shorter than the tiles' ways to their nearest homes. For a `scramble` that is its number. */
function leastMoves(game: ReadonlySlideGame): number {
  const { dealt } = game;
  const cells = range(dealt.tiles.length - 1);
  const wayHome = (tile: number, from: number): number =>
    Math.min(...cells.filter((cell) => game.isHome(tile, cell)).map((cell) => distance(dealt, from, cell)));
  return dealt.tiles.reduce((sum, tile, from) => sum + (tile && wayHome(tile, from)), 0);
}

function countBoards({ columns, rows }: Board, scramble: number): number {
  const random = seededRandom('days');
  return new Set(range(DAYS).map(() => dealScrambled(columns, rows, scramble, random).tiles.join())).size;
}

/** Warns, once each, of a move limit under which nobody can win, and of a daily game that often repeats a board. */
export function warnOfOptions({ host, session, report }: SlideContext): void {
  const seen = new Set<string>();
  const isNew = (text: string): boolean => !seen.has(text) && Boolean(seen.add(text));
  let checked: ReadonlySlideGame | undefined;
  host.addController({
    hostUpdate() {
      const { game, values, place } = session;
      if (game === checked) return;
      checked = game;
      const { size, scramble, limit } = game.options;
      const isHostsDeal = scramble ?? values.board ?? values.seed ?? place.date;
      if (game.limit.moves && isHostsDeal) {
        const least = leastMoves(game);
        const message = `limit="${limit}" makes a win impossible: this board needs at least ${least} moves`;
        if (least > game.limit.moves && isNew(message)) report({ code: 'option', message });
      }
      const choice = `scramble="${scramble}" on ${size}`;
      if (!place.date || !scramble || !isNew(choice)) return;
      const count = countBoards(game.dealt, scramble);
      if (count >= FEWEST_BOARDS) return;
      console.warn(
        `<slide-puzzle> ${choice} repeats often, with about ${count} different boards in ${DAYS} days: leave it out of a daily game`,
      );
    },
  });
}

/** For a puzzle that has no cover. It catches what the host meant for one, whenever that is added. */
export function renderUnusedStartSlot(report: Report): TemplateResult {
  const message = 'slot="start" shows only on the cover: add the attribute cover';
  const warn = ({ target }: Event): void => {
    if ((target as HTMLSlotElement).assignedElements().length) report({ code: 'option', message });
  };
  return html`<div hidden><slot name="start" @slotchange=${warn}></slot></div>`;
}
