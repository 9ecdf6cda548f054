import type { Feedback } from '../../../feedback/feedback.js';
import { lastOf, type Happenings } from '../../../session/happenings.js';
import type { Screen } from '../../../session/screen.js';
import { summaryOf } from '../../../views/result.js';
import type { SlideGame } from '../engine/game.js';
import type { Help, HelpHappening } from '../session/help.js';
import { describeCell, describePar, describeResult, nameTile } from '../views/wording.js';

/** The puzzle in sound and speech. */
export class Commentary {
  readonly #screen: Screen<SlideGame>;
  readonly #feedback: Feedback;
  #game?: SlideGame;

  constructor(screen: Screen<SlideGame>, help: Help, feedback: Feedback) {
    this.#screen = screen;
    this.#feedback = feedback;
    screen.happenings.listen((happenings) => this.#followGame(happenings));
    help.happenings.listen((happening) => this.#followHelp(happening));
  }

  sayCell(cell: number): void {
    const { announcer, words } = this.#feedback;
    announcer.sayLatest(() => describeCell(this.#screen.game.board, cell, words));
  }

  /** Reads the row that a cell is in. */
  sayRow(cell: number): void {
    const { announcer, words } = this.#feedback;
    const { tiles, columns } = this.#screen.game.board;
    const start = cell - (cell % columns);
    const row = tiles.slice(start, start + columns);
    announcer.say(row.map((tile) => nameTile(tile, words)).join(', '));
  }

  #followGame(happenings: Happenings<SlideGame>): void {
    const { announcer, words, sound } = this.#feedback;
    const { game, standIn } = this.#screen;
    // A move that is still to be announced belongs to the board before.
    if (game !== this.#game || lastOf(happenings, 'status-change')) announcer.stop();
    this.#game = game;
    const move = lastOf(happenings, 'move');
    if (!move) return;
    sound([game.status === 'won' ? 'win' : move.tile === move.to + 1 ? 'home' : 'move']);
    if (standIn) return;
    if (game.isFinished) return announcer.say(summaryOf(describeResult(game.state, words)));
    announcer.sayLatest(() => {
      const gap = describeCell(game.board, game.board.tiles.indexOf(0), words);
      return `${nameTile(move.tile, words)} ${words.text(move.direction)}. ${gap}`;
    });
  }

  #followHelp(happening: HelpHappening): void {
    const { announcer, words } = this.#feedback;
    if (happening.type === 'par') announcer.say(describePar(happening, words));
    if (happening.type === 'hint') {
      announcer.say(
        `${words.text('hint')}: ${nameTile(happening.tile, words)} ${words.text(happening.direction)}`,
      );
    }
  }
}
