import { lastOf } from '../../../session/happenings.js';
import type { Action } from '../engine/rules.js';
import type { KeyCommand } from '../options.js';
import type { DropSession } from '../session/definition.js';
import type { Handling } from '../session/handling.js';

/** For this long after a game ends nothing starts another, because the player may not have noticed yet. */
const ENDING_MS = 700;
/** A key that also moves pieces starts another only once the player has let go of them all for this long. */
const CALM_MS = 1200;

/** Whether only the host may start the player's game, pause it or deal another. */
export const isRunByHost = ({ definition, game }: DropSession): boolean => definition.isRunByHost!(game);

/** The commands that have keys. A host who hides New game has no key for it either. */
export function commandsOf(session: DropSession): KeyCommand[] {
  const flow: KeyCommand[] = session.controls.new ? ['pause', 'restart'] : ['pause'];
  return [...session.game.rules.actions, ...(isRunByHost(session) ? [] : flow), 'heights'];
}

const isAction = (command: KeyCommand | undefined): command is Action =>
  command !== undefined && command !== 'pause' && command !== 'restart' && command !== 'heights';

/** What keys and buttons act on, besides the piece. */
export interface CommandTarget {
  readonly isWatching: boolean;
  /** Whether the game is being played, or counted down to. */
  readonly isLive: boolean;
  start(): void;
  resume(): void;
  restart(): void;
}

/** What a key or a gamepad's button stands for. */
export interface Meaning {
  command: KeyCommand | undefined;
  /** Whose it is, where two people play. */
  handling?: Handling;
}

/** One press of a key or of a gamepad's button. */
export interface Press extends Meaning {
  code: string;
  /** Whether it also starts a game that stands still. */
  isGo: boolean;
  time: number;
}

/** Turns presses into what they mean in the game's present status. */
export class Commands {
  readonly #session: DropSession;
  readonly #handling: Handling;
  readonly target: CommandTarget;
  readonly #sayHeights: () => void;
  /** Who holds each key or button that is down. */
  readonly #holders = new Map<string, Handling>();
  #endedAt = -Infinity;
  #lastActionAt = -Infinity;

  constructor(session: DropSession, handling: Handling, target: CommandTarget, sayHeights: () => void) {
    this.#session = session;
    this.#handling = handling;
    this.target = target;
    this.#sayHeights = sayHeights;
    session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'win', 'game-over')) {
        this.#endedAt = this.#lastActionAt = performance.now();
      }
    });
  }

  get isLive(): boolean {
    return this.target.isLive;
  }

  /** What a key or button is bound to under the present rules. */
  commandOf(map: 'keys' | 'buttons', code: string): KeyCommand | undefined {
    const { values } = this.#session;
    return commandsOf(this.#session).find((command) => values[map][command].includes(code));
  }

  press(press: Press): void {
    const { command, code, time, handling = this.#handling } = press;
    const target = this.target;
    if (target.isWatching) return;
    if (command === 'heights') return this.#sayHeights();
    if (command === 'restart') return target.restart();
    const wasLive = target.isLive;
    // Also before play, so that a held direction charges.
    if (isAction(command)) {
      this.#holders.set(code, handling);
      handling.press(command, time, code);
    }
    if (isRunByHost(this.#session)) return;
    if (!wasLive) this.#go(press);
    else if (command === 'pause') this.#session.pause('player');
    if (isAction(command)) this.#lastActionAt = time;
  }

  release(code: string, time: number): void {
    this.#holders.get(code)?.release(code, time);
    this.#holders.delete(code);
  }

  #go({ command, isGo, time }: Press): void {
    const { status } = this.#session;
    if (status === 'paused' && (isGo || command === 'pause')) return this.target.resume();
    if (!isGo) return;
    if (status === 'ready') return this.target.start();
    const isMeant = isAction(command)
      ? time - this.#lastActionAt > CALM_MS
      : time - this.#endedAt > ENDING_MS;
    if (isMeant) this.target.restart();
  }
}
