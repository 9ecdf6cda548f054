import { LimitAlarm } from '../../../core/allowance.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { ReadonlySlideGame, SlideGame } from '../engine/game.js';
import type { SlideContext } from '../features/context.js';
import { isUnderCover } from '../features/cover/under-cover.js';
import { describeCell, describeLeft, nameTile } from '../views/wording.js';

/** The puzzle in sound and speech. */
export class Commentary {
  readonly #context: SlideContext;
  readonly #summarize: () => string;
  readonly #alarm = new LimitAlarm();
  #game?: ReadonlySlideGame;

  constructor(context: SlideContext, summarize: () => string) {
    this.#context = context;
    this.#summarize = summarize;
    context.session.screen.changes.listen((happenings) => this.#follow(happenings));
  }

  sayCell(cell: number): void {
    const { announcer, words } = this.#context;
    announcer.sayLatest(() =>
      this.#unlessHidden(describeCell(this.#context.session.screen.game, cell, words)),
    );
  }

  /** Reads the row that a cell is in. */
  sayRow(cell: number): void {
    const { announcer, words } = this.#context;
    const { game } = this.#context.session.screen;
    const { tiles, columns } = game.board;
    const start = cell - (cell % columns);
    const row = tiles.slice(start, start + columns);
    announcer.say(this.#unlessHidden(row.map((tile) => nameTile(tile, game, words)).join(', ')));
  }

  /** A board that is hidden is not read out either. */
  #unlessHidden(text: string): string {
    const { session, words } = this.#context;
    if (isUnderCover(session)) return words.text('covered');
    return session.status === 'paused' && !session.screen.standIn ? words.text('paused') : text;
  }

  #follow(happenings: Happenings<SlideGame>): void {
    const { announcer, sound } = this.#context;
    const { screen, values } = this.#context.session;
    const { game, standIn } = screen;
    // A move that is still to be announced belongs to the board before.
    if (game !== this.#game || lastOf(happenings, 'status-change')) announcer.stop();
    this.#game = game;
    const move = lastOf(happenings, 'move');
    if (lastOf(happenings, 'game-over')) sound(['game-over']);
    else if (move) {
      const isHome = values.scheme !== 'none' && game.isHome(move.tile, move.to);
      sound([game.status === 'won' ? 'win' : isHome ? 'home' : 'move']);
    }
    if (!standIn) this.#speakOf(happenings);
  }

  #speakOf(happenings: Happenings<SlideGame>): void {
    const { announcer, words } = this.#context;
    const { game, status } = this.#context.session;
    const move = lastOf(happenings, 'move');
    const alarms = this.#alarm.check(game).map((allowance) => `${describeLeft(allowance, words)}. `);
    if (lastOf(happenings, 'win', 'game-over')) {
      announcer.say(this.#summarize());
    } else if (move) {
      const describeMove = (): string => {
        const gap = describeCell(game, game.board.tiles.indexOf(0), words);
        return `${nameTile(move.tile, game, words)} ${words.text(move.direction)}. ${gap}`;
      };
      announcer.sayLatest(describeMove, alarms.join(''));
    } else if (alarms.length) announcer.say(alarms.join(''));
    // Only a cover gives a start without a move.
    else if (lastOf(happenings, 'start')) this.sayCell(game.board.tiles.indexOf(0));
    else if (status === 'paused' && lastOf(happenings, 'status-change')) announcer.say(words.text('paused'));
  }
}
