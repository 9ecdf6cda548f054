// A setup is those of the host's options that decide which game is dealt.

import type { Game } from '../core/game.js';
import { optionsWhere, readOptions, type Chosen, type OptionTable } from '../core/option-table.js';
import { isSame, sortedJson } from '../core/plain.js';
import { idOf } from '../storage/games.js';
import type { Definition, GameTable } from './definition.js';

const dealingOptions = (table: OptionTable): OptionTable =>
  optionsWhere(table, ({ rule, deals }) => rule ?? deals);

/** The one spelling of a setup. Defaults are left out, so that it stays the same when a release adds an option. */
export function setupOf(table: OptionTable, host: object, more?: object): string {
  const dealing = dealingOptions(table);
  const given = Object.entries(host).filter(
    ([name, value]) => name in dealing && !isSame(value, dealing[name].default),
  );
  return sortedJson({ ...Object.fromEntries(given), ...more });
}

/** The same for a setup as an older release spelled it. One that can't be read stays as it is, and matches no page. */
export function respell(table: OptionTable, stored: string): string {
  const given = JSON.parse(stored) as object;
  let isUnderstood = Object.keys(given).every((name) => name in table);
  const chosen = readOptions(dealingOptions(table), given, () => (isUnderstood = false));
  return isUnderstood ? setupOf(table, chosen) : stored;
}

/** What tells a game from others on its page. */
export const identityOf = <G extends Game, Table extends GameTable>(
  { options, motif }: Definition<G, Table>,
  host: Chosen<Table>,
): string => setupOf(options, host, { motif: motif?.(host), persist: host.persist });

/** Those of a page's games that are not the same as this one, and share its store only for want of a name. */
export function othersAmong<G extends Game, Table extends GameTable>(
  definition: Definition<G, Table>,
  host: Chosen<Table>,
  games: Chosen<Table>[],
): Chosen<Table>[] {
  const own = identityOf(definition, host);
  return games.filter((other) => other.persist === true && identityOf(definition, other) !== own);
}

/** Where an earlier game on the page has the same setup, this one's also names its picture. */
export function setupAmong<G extends Game, Table extends GameTable>(
  { options, motif }: Definition<G, Table>,
  host: Chosen<Table>,
  earlier: Chosen<Table>[],
): string {
  const setup = setupOf(options, host);
  const isTaken = earlier.some((other) => setupOf(options, other) === setup);
  return isTaken ? setupOf(options, host, { motif: idOf([motif!(host)]) }) : setup;
}
