import { lastOf } from '../../../session/happenings.js';
import type { SlideGame } from '../engine/game.js';
import type { SlideSession } from './definition.js';
import { levelOf } from './levels.js';
import { HELPED } from './sections.js';

const HELPED_DEALS_KEPT = 100;

/** A given board is the same deal under any seed. */
const nameOf = ({ options: { size, board, seed, scramble } }: SlideGame): string =>
  JSON.stringify([size, board ?? seed, scramble]);

/** Knows when a deal comes again. One on which the player had help stays assisted. */
export class Deals {
  readonly #session: SlideSession;
  #noted?: SlideGame;
  #firstChoice?: string;
  #hasHostChanged = false;

  constructor(session: SlideSession) {
    this.#session = session;
    session.settled.listen(() => this.#noteHelp());
    session.happenings.listen((happenings) => lastOf(happenings, 'dealt') && this.#noteChoice());
    session.dealing.listen((game) => {
      if (session.store.view(HELPED).deals.includes(nameOf(game))) game.markAssisted();
    });
  }

  /** Whether a new game could only repeat this one. A host that has changed the deal once may have more to give. */
  get isFixed(): boolean {
    const { values, place, isOutdated } = this.#session;
    const hasOthers = this.#hasHostChanged || isOutdated || levelOf(values, place);
    return Boolean(values.board ?? values.seed ?? place.date) && !hasOthers;
  }

  /** The level that a new game is at, where a win has moved it on. After the last comes the first. */
  get nextLevel(): number | undefined {
    const { values, place } = this.#session;
    const level = levelOf(values, place);
    return level && this.#session.status === 'won' ? (level.index + 1) % level.count : undefined;
  }

  #noteChoice(): void {
    const { board, seed } = this.#session.values;
    const choice = board ?? seed ?? '';
    this.#hasHostChanged ||= choice !== (this.#firstChoice ??= choice);
  }

  #noteHelp(): void {
    const { game, store } = this.#session;
    if (!game.assisted || game === this.#noted) return;
    this.#noted = game;
    store.update(HELPED, (data) => {
      data.deals = [...new Set([nameOf(game), ...data.deals])].slice(0, HELPED_DEALS_KEPT);
    });
  }
}
