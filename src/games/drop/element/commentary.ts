import { range } from '../../../core/range.js';
import type { Feedback } from '../../../feedback/feedback.js';
import { isForHost, lastOf, type Happenings } from '../../../session/happenings.js';
import { summaryOf } from '../../../views/result.js';
import type { DropGame } from '../engine/game.js';
import { cellsOf } from '../engine/pieces.js';
import type { Dealt } from '../engine/queue.js';
import { visibleLines, type Well } from '../engine/well.js';
import type { DropSession } from '../session/definition.js';
import { describeResult, nameLock } from '../views/wording.js';

/** The player's game in sound and speech. Gravity alone is never worth a word. */
export class Commentary {
  readonly #session: DropSession;
  readonly #feedback: Feedback;
  #introduced?: Dealt;

  constructor(session: DropSession, feedback: Feedback) {
    this.#session = session;
    this.#feedback = feedback;
    session.happenings.listen((happenings) => {
      if (happenings.length && happenings.every(isForHost)) this.#follow(happenings);
    });
  }

  sayHeights(well: Well): void {
    const { announcer, words } = this.#feedback;
    const lines = visibleLines(well).reverse();
    const heights = range(well.columns).map(
      (x) => lines.map((line) => line[x] !== '.').lastIndexOf(true) + 1,
    );
    announcer.say(heights.map((height) => words.number(height)).join(', '));
  }

  #follow(happenings: Happenings<DropGame>): void {
    const { announcer, words, sound } = this.#feedback;
    const { game, status } = this.#session;
    sound(happenings.map(({ type }) => type));
    const news = nameLock(happenings, game, words);
    if (lastOf(happenings, 'level-up')) news.push(`${words.text('level')} ${words.number(game.level)}`);
    const kept = news.map((item) => `${item}. `).join('');
    if (status === 'playing') announcer.sayLatest(() => this.#describePiece(), kept);
    else if (status === 'paused') announcer.say(words.text('paused'));
    else if (game.isFinished) announcer.say(kept + summaryOf(describeResult(game, words)));
  }

  #describePiece(): string {
    const { text } = this.#feedback.words;
    const { game, status, controls } = this.#session;
    const { piece, current, queue } = game;
    if (!piece || status !== 'playing') return '';
    const columns = cellsOf(piece).map(([x]) => x + 1);
    const place = text('piece', { kind: piece.kind, from: Math.min(...columns), to: Math.max(...columns) });
    const isNew = current !== this.#introduced && controls.next;
    this.#introduced = current;
    return isNew ? `${place}. ${text('next')} ${queue.previews[0].kind}` : place;
  }
}
