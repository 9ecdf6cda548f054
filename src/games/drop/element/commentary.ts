import type { Context } from '../../../features/feature.js';
import { allowancesOf, LimitAlarm, type Allowance } from '../../../core/allowance.js';
import { isOfPlay, lastOf, type Happenings } from '../../../session/happenings.js';
import type { DropGame } from '../engine/game.js';
import { cellsOf } from '../engine/pieces.js';
import type { Dealt } from '../engine/queue.js';
import { heightsOf } from '../engine/well.js';
import type { BestScore } from '../features/best/best-score.js';
import type { DropTable } from '../options.js';
import type { Countdown } from '../session/countdown.js';
import { hidesPieces } from '../session/definition.js';
import { tunesFor } from '../views/tunes.js';
import { describeLeft, nameLock } from '../views/wording.js';
import type { DropKey } from '../views/words.js';

/** The player's game in sound and speech. A piece that only falls is not announced. */
export class Commentary {
  readonly #context: Context<DropGame, DropTable, DropKey>;
  readonly #bestScore: BestScore;
  readonly #summarize: () => string;
  readonly #alarm = new LimitAlarm();
  #introduced?: Dealt;

  constructor(
    context: Context<DropGame, DropTable, DropKey>,
    countdown: Countdown,
    bestScore: BestScore,
    summarize: () => string,
  ) {
    this.#context = context;
    this.#bestScore = bestScore;
    this.#summarize = summarize;
    context.session.happenings.listen((happenings) => {
      const isNews = happenings.some(({ type }) => type !== 'opponent-changed');
      if (isNews && happenings.every(isOfPlay)) this.#follow(happenings);
      else this.#warnOfLimit();
    });
    countdown.changed.listen(() => this.#count(countdown.left));
  }

  /** Reads out the stack, the garbage that is coming, and the top of the opponent's stack. */
  sayHeights(): void {
    const { announcer, words } = this.#context;
    const { session } = this.#context;
    const { well, garbage, opponent, options } = session.game;
    if (hidesPieces(session))
      return announcer.say(words.text(session.status === 'paused' ? 'paused' : 'start'));
    const sentences = [
      heightsOf(well)
        .map((height) => words.number(height))
        .join(', '),
      garbage.incoming && words.text('incoming', { count: garbage.incoming }),
      opponent &&
        `${words.text('bot', { strength: options.opponent! })}: ${words.number(Math.max(...heightsOf(opponent.well)))}`,
    ];
    announcer.say(sentences.filter(Boolean).join('. '));
  }

  #count(seconds: number): void {
    if (!seconds) return;
    const { announcer, words, sound } = this.#context;
    announcer.say(words.number(seconds));
    sound(['count']);
  }

  #follow(happenings: Happenings<DropGame>): void {
    const { announcer, words, sound } = this.#context;
    const { game, status } = this.#context.session;
    sound(
      happenings.map(({ type }) => type),
      tunesFor(happenings),
    );
    const news = nameLock(happenings, game, words);
    if (lastOf(happenings, 'level-up')) news.push(`${words.text('level')} ${words.number(game.level)}`);
    if (this.#bestScore.isPassedBy(happenings)) news.push(words.text('newBest'));
    const rise = lastOf(happenings, 'garbage-risen');
    if (rise) news.push(words.text('risen', { count: rise.rows }));
    if (lastOf(happenings, 'garbage-queued'))
      news.push(words.text('incoming', { count: game.garbage.incoming }));
    const alarms = this.#alarm.check(game);
    const limits = lastOf(happenings, 'start') ? allowancesOf(game) : alarms;
    const kept = news.map((item) => `${item}. `).join('') + this.#describeLimits(limits);
    if (status === 'playing') announcer.sayLatest(() => this.#describePiece(), kept);
    else if (status === 'paused') announcer.say(kept + words.text('paused'));
    else if (game.isFinished) announcer.say(kept + this.#summarize());
  }

  /** A time limit can near its end while nothing happens in the game. */
  #warnOfLimit(): void {
    const { announcer, session } = this.#context;
    const alarms = this.#alarm.check(session.game);
    if (alarms.length && session.status === 'playing') announcer.say(this.#describeLimits(alarms));
  }

  #describeLimits(allowances: Allowance[]): string {
    return allowances.map((allowance) => `${describeLeft(allowance, this.#context.words)}. `).join('');
  }

  #describePiece(): string {
    const { text } = this.#context.words;
    const { game, status, controls } = this.#context.session;
    const { piece, current, queue } = game;
    if (!piece || status !== 'playing') return '';
    const columns = cellsOf(piece).map(([x]) => x + 1);
    const place = text('piece', { kind: piece.kind, from: Math.min(...columns), to: Math.max(...columns) });
    const isNew = current !== this.#introduced && controls.next;
    this.#introduced = current;
    return isNew ? `${place}. ${text('next')} ${queue.previews[0].kind}` : place;
  }
}
