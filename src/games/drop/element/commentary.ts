import { range } from '../../../core/range.js';
import { summaryOf } from '../../../ui/result.js';
import type { Happening } from '../../../ui/session.js';
import type { DropGame } from '../engine/game.js';
import { cellsOf } from '../engine/pieces.js';
import type { Dealt } from '../engine/queue.js';
import { visibleLines } from '../engine/well.js';
import type { DropShell } from './definition.js';
import { resultOf } from './result.js';

/** Names what a lock achieved, for the screen and for screen readers. */
export function nameClear({ locale: { text } }: DropShell, { award }: DropGame, count: number): string[] {
  const { spin, backToBack, combo, allClear } = award!;
  return [
    backToBack && text('backToBack'),
    spin && text(spin === 'mini' ? 'miniSpin' : 'spin'),
    count === 4 ? text('quad') : count && text('lineCount', { count }),
    combo && text('combo', { count: combo }),
    allClear && text('allClear'),
  ].filter(Boolean) as string[];
}

/** The player's game in sound and speech. Gravity alone is never worth a word. */
export class Commentary {
  readonly #shell: DropShell;
  #introduced?: Dealt;

  constructor(shell: DropShell) {
    this.#shell = shell;
  }

  /** `clear` names the lock, if there was one. */
  follow(happenings: Happening[], clear: string[]): void {
    const shell = this.#shell;
    const { session, announcer, locale } = shell;
    const { game, status } = session;
    const events = happenings.map(([type]) => type);
    shell.sound(events);
    const news = [
      ...clear,
      ...(events.includes('level-up') ? [`${locale.text('level')} ${locale.number(game.level)}`] : []),
    ];
    const kept = news.map((item) => `${item}. `).join('');
    if (status === 'playing') announcer.sayLatest(() => this.#describePiece(), kept);
    else if (status === 'paused') announcer.say(locale.text('paused'));
    else if (status !== 'ready') announcer.say(kept + summaryOf(resultOf(shell)));
  }

  readHeights(): void {
    const { session, announcer, locale } = this.#shell;
    const { well } = session.shown;
    const lines = visibleLines(well).reverse();
    const heights = range(well.columns).map(
      (x) => lines.map((line) => line[x] !== '.').lastIndexOf(true) + 1,
    );
    announcer.say(heights.map((height) => locale.number(height)).join(', '));
  }

  #describePiece(): string {
    const { session, locale } = this.#shell;
    const { piece, current, queue } = session.game;
    if (!piece || session.status !== 'playing') return '';
    const columns = cellsOf(piece).map(([x]) => x + 1);
    const place = locale.text('piece', {
      kind: piece.kind,
      from: Math.min(...columns),
      to: Math.max(...columns),
    });
    const isNew = current !== this.#introduced && this.#shell.shows('next');
    this.#introduced = current;
    return isNew ? `${place}. ${locale.text('next')} ${queue.previews[0].kind}` : place;
  }
}
