import type { Feature } from '../../../../features/feature.js';
import { lastOf } from '../../../../session/happenings.js';
import type { ReadonlyDropGame } from '../../engine/game.js';
import { hidesPieces } from '../../session/definition.js';
import type { DrawnWell } from '../../views/well-controller.js';
import type { WellView } from '../../views/well-view.js';
import type { DropContext } from '../context.js';
import { showAttack, showRemoteAttack } from './attack.js';
import { Layers } from './layers.js';
import { showLock } from './lock.js';
import { isInDanger, showMood } from './mood.js';
import { effectStyles } from './styles.js';
import { showPoints, showWords } from './words.js';

/** Decorates every well on screen. The rules never hear of it, and it runs no timer. */
export class Effects implements Feature {
  readonly styles = [effectStyles];
  readonly #context: DropContext;
  readonly #layers = new WeakMap<WellView, Layers>();
  /** The game whose end is being shown. Its card waits for the stack to drain. */
  #ended?: ReadonlyDropGame;

  constructor(context: DropContext) {
    this.#context = context;
    const { session, drawnWells } = context;
    drawnWells.listen((drawn) => this.#decorate(drawn));
    session.screen.changes.listen((happenings) => {
      if (lastOf(happenings, 'win', 'game-over')) this.#ended = session.game;
      else if (lastOf(happenings, 'screen-changed')) this.#ended = undefined;
    });
  }

  get classes(): unknown[] {
    const { game, values } = this.#context.session;
    return [values.effects && game === this.#ended && 'ending'];
  }

  #decorate(drawn: DrawnWell): void {
    const { session, words, bestScore } = this.#context;
    const { view, side, happenings, mayMove } = drawn;
    const { game } = side;
    if (!session.values.effects) return;
    if (!this.#layers.has(view)) this.#layers.set(view, new Layers(view));
    const layers = this.#layers.get(view)!;
    const hasLost = this.#hasLost(game);
    layers.follow(game);
    showMood(layers, {
      levelsGained: game ? game.level - game.options.level : 0,
      isInDanger: !session.screen.game.isFinished && !hidesPieces(session) && isInDanger(side),
      hasLost,
    });
    if (!happenings.length) return;
    const level = lastOf(happenings, 'level-up')?.level;
    showWords(drawn, words, [
      level && `${words.text('level')} ${words.number(level)}`,
      game === session.game && bestScore.isPassedBy(happenings) && words.text('newBest'),
    ]);
    showPoints(layers, drawn, words);
    if (!mayMove) return;
    showLock(layers, drawn);
    const { opponent } = session.screen.game.options;
    // Rows that are sent matter only where somebody gets them.
    if (opponent ?? game?.garbage.received) showAttack(layers, drawn);
    if (opponent === 'remote') showRemoteAttack(layers, drawn);
  }

  /** A side without a game is a remote player's. */
  #hasLost(side: ReadonlyDropGame | undefined): boolean {
    const { game } = this.#context.session.screen;
    return side === game ? game.status === 'over' : game.status === 'won' || game.isDraw;
  }
}
