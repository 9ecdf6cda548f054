import type { Listenable } from '../../../core/emitter.js';
import type { DialogController } from '../../../element/dialog-controller.js';
import type { Context } from '../../../features/feature.js';
import type { Device } from '../../../features/rebinding/rebinding.js';
import type { Result } from '../../../views/result.js';
import type { DrawnWell, WellController } from '../views/well-controller.js';
import type { DropGame, ReadonlyDropGame } from '../engine/game.js';
import type { Commands, Meaning } from '../input/commands.js';
import type { DropTable, FriendCommand } from '../options.js';
import type { Countdown } from '../session/countdown.js';
import type { Handling } from '../session/handling.js';
import type { RaceStanding } from '../views/figures.js';
import type { Binding } from '../views/legend.js';
import type { Side } from '../views/well-view.js';
import type { DropKey } from '../views/words.js';
import type { BestScore } from './best/best-score.js';

/** What the element and other features need of a match between two people at one device. */
export interface FriendMatch {
  /** By seat. */
  readonly handlings: Handling[];
  readonly keyboard: Device<FriendCommand, DropKey>;
  /** How the match ended. */
  readonly result: Result;
  /** What a key does, and for which player. */
  meaningOf(code: string): Meaning;
  sayHeights(): void;
}

/** What they need of the gamepads. */
export interface PadsInUse {
  /** Whether each of two friends has a pad. */
  readonly seatsTaken: boolean[];
  /** The commands with the names of their buttons, while a pad is connected. */
  readonly bindings: Binding[] | undefined;
}

/** What block drop's features get of the element. */
export interface DropContext extends Context<DropGame, DropTable, DropKey> {
  dialogs: DialogController;
  commands: Commands;
  handling: Handling;
  countdown: Pick<Countdown, 'left'>;
  /** The commands with the names of their keys, on the device that the player holds. */
  bindings(): Binding[];
  /** What a key is called on this keyboard. */
  nameKey(code: string): string;
  hasKeyboard(): boolean;
  gamepads(): PadsInUse | undefined;
  /** Only while the player's game is a match with a friend. */
  friend(): FriendMatch | undefined;
  raceStanding(): RaceStanding | undefined;
  bestScore: BestScore;
  /** Tells of each well as it is drawn. */
  drawnWells: Listenable<DrawnWell>;
  /** Keeps another side's well drawn, in the element that `selector` finds. */
  addWell(selector: string, side: () => Side | undefined): WellController;
  /** What the host last showed of a remote player, for each deal. */
  remoteSides: WeakMap<ReadonlyDropGame, Omit<Side, 'look'>>;
}
