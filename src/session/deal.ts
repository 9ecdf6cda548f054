import type { Game } from '../core/game.js';
import type { Values } from '../core/option-table.js';
import { clamp } from '../core/range.js';
import { ReplayReader } from '../core/replay/reader.js';
import { restore } from '../core/restore.js';
import type { SavedGame } from '../storage/games.js';
import { dailySeed } from './daily.js';
import type { CommonTable, Definition, GameTable, Place } from './definition.js';
import type { Standby } from './runner.js';
import { levelToPlay } from './levels.js';
import { meansSetup } from './setup.js';

/** A game that is ready to be put on the clock. */
export interface Deal<G> {
  game: G;
  place: Place;
  /** The options that differ for its level or day, as JSON. */
  variant: string | undefined;
  standby: Standby;
  notes: Record<string, unknown>;
  /** Whether its day was past when it was first dealt. */
  isArchive: boolean;
  /** Whether it does not count. Only a saved game says. */
  isPractice?: boolean;
}

/** What the host asks for. */
export interface DealRequest<G extends Game, Table extends GameTable> {
  definition: Definition<G, Table>;
  values: Readonly<Values<Table> & Values<CommonTable>>;
  setup: string;
  /** The day of a daily game. */
  date: string | undefined;
  isArchive: boolean;
}

export const variantAt = <G extends Game, Table extends GameTable>(
  { definition, values }: DealRequest<G, Table>,
  place: Place,
): string | undefined => JSON.stringify(definition.optionsAt?.(values, place));

export const standbyAtStart = <G extends Game, Table extends GameTable>(
  { movesByItself, waitsForStart }: Definition<G, Table>,
  game: G,
): Standby => (movesByItself || waitsForStart?.(game) ? 'ready' : undefined);

export function freshDeal<G extends Game, Table extends GameTable>(
  request: DealRequest<G, Table>,
  level: number,
): Deal<G> {
  const { definition, values, date } = request;
  const place = { level, date };
  const seed = date ? dailySeed(values.seed, date) : values.seed;
  const game = definition.kind.create({ ...values, seed, ...definition.optionsAt?.(values, place) });
  return {
    game,
    place,
    variant: variantAt(request, place),
    standby: standbyAtStart(definition, game),
    isArchive: request.isArchive,
    notes: {},
  };
}

/** The saved game, if it is one that the host asks for. Throws if its replay does not play. */
export function savedDeal<G extends Game, Table extends GameTable>(
  request: DealRequest<G, Table>,
  saved: SavedGame,
): Deal<G> | undefined {
  const { definition, values } = request;
  const { setup, replay, date, variant, isPractice = false, isArchive = false, notes = {} } = saved;
  const { level, isSame } = levelToPlay(
    saved,
    definition.levelNames?.(values),
    definition.startLevel?.(values),
  );
  const place = { level, date };
  if (!replay || !isSame || !meansSetup(definition.options, setup, request.setup)) return undefined;
  const game = restore(new ReplayReader(replay), definition.kind);
  if (variant !== variantAt(request, place)) return undefined;
  // Another window has run the clock since it wrote this. That window also ends the game, when the time is up.
  if (saved.runningAt) game.advance(clamp(Math.round(Date.now() - saved.runningAt), 0, game.timeLeft));
  const isHeld =
    saved.status === 'paused' ||
    (saved.status === 'playing' && (definition.movesByItself || saved.runningAt));
  const standby = saved.status === 'ready' ? standbyAtStart(definition, game) : isHeld ? 'paused' : undefined;
  return { game, place, variant, isPractice, isArchive, notes, standby };
}
