import type { KeyHandler } from '../../../input/keyboard.js';
import { lastOf } from '../../../session/happenings.js';
import type { Action, Rules } from '../engine/rules.js';
import type { KeyCommand } from '../options.js';
import type { DropSession } from '../session/definition.js';
import type { Handling } from '../session/handling.js';

/** For this long after a game ends its keys start nothing, because the player may still be pressing them. */
const ENDING_MS = 700;

export const commandsOf = ({ actions }: Rules): KeyCommand[] => [...actions, 'pause', 'heights'];

/** What the keys act on, besides the piece. */
export interface KeyTarget {
  isWatching(): boolean;
  play(from: 'ready' | 'paused'): void;
  playAgain(): void;
  sayHeights(): void;
}

/** Turns keys into what they mean in the game's present status. */
export class DropKeys implements KeyHandler {
  readonly #session: DropSession;
  readonly #handling: Handling;
  readonly #target: KeyTarget;
  #endedAt = -Infinity;

  constructor(session: DropSession, handling: Handling, target: KeyTarget) {
    this.#session = session;
    this.#handling = handling;
    this.#target = target;
    session.happenings.listen((happenings) => {
      if (lastOf(happenings, 'win') ?? lastOf(happenings, 'game-over')) this.#endedAt = performance.now();
    });
  }

  press(code: string, { repeat, timeStamp }: KeyboardEvent): boolean {
    const isPlaying = this.#session.status === 'playing';
    const command = this.#commandOf(code) ?? (code === 'Escape' && isPlaying ? 'pause' : undefined);
    const isGo = code === 'Space' || code === 'Enter';
    // The system's own repeats do nothing, and a replay takes no orders; neither may scroll the page.
    if (!repeat && !this.#target.isWatching()) {
      this.#obey(command, isGo || (command === 'pause' && code !== 'Escape'), isGo, timeStamp);
    }
    return code === 'Escape' ? isPlaying : command !== undefined || isGo || code.startsWith('Arrow');
  }

  release(code: string, time: number): void {
    this.#handling.release(this.#commandOf(code) as Action, time);
  }

  #obey(command: KeyCommand | undefined, resumes: boolean, starts: boolean, time: number): void {
    const { status } = this.#session;
    if (command === 'heights') return this.#target.sayHeights();
    switch (status) {
      case 'playing':
        if (command === 'pause') this.#session.pause();
        else if (command && command !== 'restart') this.#handling.press(command, time);
        break;
      case 'paused':
        if (resumes) this.#target.play(status);
        break;
      case 'ready':
        if (starts) this.#target.play(status);
        break;
      default:
        if (starts && time - this.#endedAt > ENDING_MS) this.#target.playAgain();
    }
  }

  #commandOf(code: string): KeyCommand | undefined {
    const { values, game } = this.#session;
    return commandsOf(game.rules).find((command) => values.keys[command].includes(code));
  }
}
