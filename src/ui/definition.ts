import type { Game, GameKind } from '../core/game.js';
import type { Read } from '../core/readers.js';
import type { Texts } from './locale.js';
import type { Figures } from './records.js';
import type { Session } from './session.js';
import type { CommonSettings, SettingsSpec } from './settings.js';
import type { Shell } from './shell.js';

/** What the shared machinery must be told about a game. @unexposed */
export interface Definition<G extends Game, S extends CommonSettings> extends GameKind<G> {
  /** Whether a game waits to be started or resumed, rather than beginning with a move. */
  waitsForStart: boolean;
  settings: SettingsSpec<S>;
  texts: Texts;
  loadSettings(): Promise<{ openSettings(shell: Shell<G, S>): void }>;
  /** Reads the host's game-defining options. */
  readOptions(read: Read): { seed?: string };
  /** The game-defining options that the player chose. */
  chosenOptions(session: Session<G, S>): object;
  /** The state of a game that has not been started, where it differs from the engine's. */
  stateBeforeStart?(game: G): object;
  /** The fields of `win` and `game-over`, apart from `elapsed` and `replay`. */
  result(game: G): object;
  /** Names the games whose results can be compared with this one's. */
  recordKind(game: G): string;
  recordFigures(game: G): Figures;
  /** Whether a finished daily game counts toward the streak. */
  keepsStreak(game: G): boolean;
}
