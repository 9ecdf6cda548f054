// What keen players want to know of a finished game. It is shown only on request.

import * as en from '../../../../i18n/languages/en.js';
import * as zh from '../../../../i18n/languages/zh.js';
import type { Figure } from '../../../../views/widgets.js';
import type { ReadonlyDropGame } from '../../engine/game.js';
import { paceOf, ratio } from '../../views/figures.js';
import type { DropContext } from '../context.js';
import { faultsOf } from './faults.js';
import { pressesOf } from './presses.js';

/** Finding a game's faults means playing it again, and a finished game's never change. */
const found = new WeakMap<ReadonlyDropGame, number | undefined>();

/** The pace, and how well the keys were used, as far as that is known. */
function techniqueFigures({ session, words }: DropContext): Figure[] {
  const { game, definition } = session;
  const text = words.textFrom({ en: en.technique, zh: zh.technique });
  const presses = pressesOf(session);
  const list = [paceOf(game, words)];
  if (game.options.opponent)
    list.push([text('sentPace'), words.number(ratio(game.garbage.sent * 60_000, game.elapsed), 1)]);
  if (!presses) return list;
  if (!found.has(game)) found.set(game, faultsOf(game.replay, presses.steering, definition.kind));
  const faults = found.get(game);
  list.push([text('keysPerPiece'), words.number(ratio(presses.keys, game.locked), 2)]);
  if (faults !== undefined) list.push([text('faults'), words.number(faults)]);
  return list;
}

export class TechniqueFigures {
  readonly list: () => Figure[];

  constructor(context: DropContext) {
    this.list = (): Figure[] => techniqueFigures(context);
  }
}
