import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { Screen } from '../../../session/screen.js';
import { summaryOf } from '../../../views/result.js';
import type { SlideGame } from '../engine/game.js';
import type { SlideSession } from '../session/definition.js';
import { levelOf } from '../session/levels.js';
import { LimitAlarm } from '../session/limit-alarm.js';
import type { Par } from '../session/par.js';
import type { Hint } from '../session/route.js';
import { describeCell, describeLeft, describePar, describeResult, nameTile } from '../views/wording.js';
import type { SlideFeedback } from '../views/words.js';

/** The puzzle in sound and speech. */
export class Commentary {
  readonly #session: SlideSession;
  readonly #screen: Screen<SlideGame>;
  readonly #feedback: SlideFeedback;
  readonly #alarm = new LimitAlarm();
  #game?: SlideGame;

  constructor(session: SlideSession, screen: Screen<SlideGame>, feedback: SlideFeedback) {
    this.#session = session;
    this.#screen = screen;
    this.#feedback = feedback;
    screen.happenings.listen((happenings) => this.#follow(happenings));
  }

  sayCell(cell: number): void {
    const { announcer, words } = this.#feedback;
    announcer.sayLatest(() => this.#unlessPaused(describeCell(this.#screen.game, cell, words)));
  }

  /** Reads the row that a cell is in. */
  sayRow(cell: number): void {
    const { announcer, words } = this.#feedback;
    const { game } = this.#screen;
    const { tiles, columns } = game.board;
    const start = cell - (cell % columns);
    const row = tiles.slice(start, start + columns);
    announcer.say(this.#unlessPaused(row.map((tile) => nameTile(tile, game, words)).join(', ')));
  }

  sayHint({ tile, direction }: Hint): void {
    const { announcer, words } = this.#feedback;
    announcer.say(
      `${words.text('hint')}: ${nameTile(tile, this.#session.game, words)} ${words.text(direction)}`,
    );
  }

  sayPar(par: Par): void {
    this.#feedback.announcer.say(describePar(par, this.#feedback.words));
  }

  /** A paused board is hidden from the ear as from the eye. */
  #unlessPaused(text: string): string {
    return this.#session.status === 'paused' && !this.#screen.standIn
      ? this.#feedback.words.text('paused')
      : text;
  }

  #follow(happenings: Happenings<SlideGame>): void {
    const { announcer, sound } = this.#feedback;
    const { game, standIn } = this.#screen;
    // A move that is still to be announced belongs to the board before.
    if (game !== this.#game || lastOf(happenings, 'status-change')) announcer.stop();
    this.#game = game;
    const move = lastOf(happenings, 'move');
    if (lastOf(happenings, 'game-over')) sound(['game-over']);
    else if (move) sound([game.status === 'won' ? 'win' : game.isHome(move.tile, move.to) ? 'home' : 'move']);
    if (!standIn) this.#speakOf(happenings);
  }

  #speakOf(happenings: Happenings<SlideGame>): void {
    const { announcer, words } = this.#feedback;
    const { game, status, values, place } = this.#session;
    const move = lastOf(happenings, 'move');
    const alarms = this.#alarm.check(game).map(([unit, left]) => `${describeLeft(unit, left, words)}. `);
    if (lastOf(happenings, 'win') ?? lastOf(happenings, 'game-over')) {
      announcer.say(summaryOf(describeResult(game, levelOf(values, place), words)));
    } else if (move) {
      const describeMove = (): string => {
        const gap = describeCell(game, game.board.tiles.indexOf(0), words);
        return `${nameTile(move.tile, game, words)} ${words.text(move.direction)}. ${gap}`;
      };
      announcer.sayLatest(describeMove, alarms.join(''));
    } else if (alarms.length) announcer.say(alarms.join(''));
    else if (status === 'paused' && lastOf(happenings, 'status-change')) announcer.say(words.text('paused'));
  }
}
