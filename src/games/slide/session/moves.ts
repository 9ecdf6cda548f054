import { tidy } from '../../../core/readers.js';
import type { Actor } from '../../../session/happenings.js';
import { slideFrom, type Direction, type Slide } from '../engine/board.js';
import type { SlideGame } from '../engine/game.js';
import type { SlideSession } from './definition.js';

/** The moves that the player can make. Each returns whether a tile moved. */
export class Moves {
  readonly #session: SlideSession;

  constructor(session: SlideSession) {
    this.#session = session;
  }

  /** The slide that a cell's tile would make, if the player may move it. */
  slideAt(cell: number): Slide | undefined {
    const { game, values } = this.#session;
    const slide = this.#session.isPlayable ? slideFrom(game.board, cell) : undefined;
    const longest = Math.min(values.reach === 'line' ? Infinity : 1, game.movesLeft);
    return slide && slide.count <= longest ? slide : undefined;
  }

  slide(by: Actor, target: number | Direction): boolean {
    return this.#make(by, (game) => {
      const cell = game.board.tiles.indexOf(Number(tidy(String(target))));
      return (cell < 0 || this.slideAt(cell) !== undefined) && game.slide(target);
    });
  }

  undo(by: Actor): boolean {
    return this.#make(by, (game) => game.undo());
  }

  redo(by: Actor): boolean {
    return this.#make(by, (game) => game.redo());
  }

  #make(by: Actor, move: (game: SlideGame) => boolean): boolean {
    const session = this.#session;
    // Midnight may deal another board just now, and the move was not meant for that one.
    const seen = session.game;
    return session.act(by, (game) => (by === 'host' || game === seen) && session.isPlayable && move(game));
  }
}
