import type { ReactiveController } from 'lit';
import { createDiv, setVariables } from '../../../ui/dom.js';
import type { Happening } from '../../../ui/session.js';
import type { Action } from '../engine/rules.js';
import { Commentary, nameClear } from './commentary.js';
import type { DropShell } from './definition.js';
import type { Clear } from './events.js';
import { Gestures } from './gestures.js';
import { Handling } from './handling.js';
import { commandsOf, type Command } from './key-map.js';
import { WellView } from './well-view.js';

/** For this long after a game ends its keys start nothing, because the player may still be pressing them. */
const ENDING_MS = 700;

/** The game as the player meets it: it turns input into actions, and actions into sight, sound and speech. */
export class Cabinet implements ReactiveController {
  readonly shell: DropShell;
  readonly handling: Handling;
  readonly gestures: Gestures;
  readonly #commentary: Commentary;
  #view?: WellView;
  #callout?: HTMLElement;
  /** All that the template shows of the game. While it stays the same, only the piece is drawn. */
  #rendered: unknown[] = [];
  #endedAt = -Infinity;
  #hasSentForBot = false;

  constructor(shell: DropShell) {
    this.shell = shell;
    this.handling = new Handling(shell);
    this.gestures = new Gestures(shell, this.handling);
    this.#commentary = new Commentary(shell);
    shell.keyboard.onPress = (code, event): boolean => this.#press(code, event);
    shell.keyboard.onRelease = (code, time): void =>
      this.handling.release(this.#commandOf(code) as Action, time);
    shell.session.onChange = (happenings): void => this.#onChange(happenings);
    shell.host.addController(this);
  }

  /** Takes a game out of `ready` or `paused`. */
  play(from: 'ready' | 'paused'): void {
    const { session, host } = this.shell;
    if (session.status !== from) return;
    host.focus();
    session.act((game) => {
      if (session.status !== from) return;
      session.setShow(undefined);
      session.standby = undefined;
      if (from === 'ready') game.onEvent?.('start', {});
    });
  }

  readonly playAgain = (): void => {
    if (this.shell.session.askForNewGame()) this.play('ready');
  };

  hostUpdated(): void {
    const { focus, session, values } = this.shell;
    const { columns, lines, hiddenRows } = session.shown.well;
    this.#view ??= new WellView(focus.board);
    // Where pieces start above the well, one more row shows them whole.
    setVariables(focus.board.closest('.frame')!, {
      columns,
      rows: lines.length - hiddenRows,
      lip: hiddenRows && 1,
    });
    this.#draw();
    if (values.autoplay && !this.#hasSentForBot) {
      this.#hasSentForBot = true;
      void session.load(import('./autoplay.js')).then((part) => part && new part.Autoplay(this.shell));
    }
  }

  #commandOf(code: string): Command | undefined {
    const { values, session } = this.shell;
    return commandsOf(session.game.rules).find((command) => values.keys[command].includes(code));
  }

  #press(code: string, { repeat, timeStamp }: KeyboardEvent): boolean {
    const { session } = this.shell;
    const { status } = session;
    const command =
      this.#commandOf(code) ?? (code === 'Escape' && status === 'playing' ? 'pause' : undefined);
    const isGo = code === 'Space' || code === 'Enter';
    if (repeat || session.show?.renderControls) {
      // The system's own repeats do nothing, and a replay takes no orders; neither may scroll the page.
    } else if (command === 'heights') this.#commentary.readHeights();
    else if (status === 'playing') {
      if (command === 'pause') session.pause();
      else if (command) this.handling.press(command, timeStamp);
    } else if (status === 'paused') {
      if (isGo || (command === 'pause' && code !== 'Escape')) this.play(status);
    } else if (isGo && status === 'ready') this.play(status);
    else if (isGo && timeStamp - this.#endedAt > ENDING_MS) this.playAgain();
    if (code === 'Escape') return status === 'playing';
    return command !== undefined || isGo || code.startsWith('Arrow');
  }

  #onChange(happenings: Happening[]): void {
    const { shell } = this;
    const { session } = shell;
    const { shown, status } = session;
    const fieldsOf = (event: string): object | undefined => happenings.find(([type]) => type === event)?.[1];
    const rendered = [
      shown,
      status,
      shown.current,
      shown.well,
      shown.score,
      Math.floor(shown.elapsed / 1000),
    ];
    if (rendered.some((value, index) => value !== this.#rendered[index])) shell.host.requestUpdate();
    if (status !== this.#rendered[1]) this.handling.reset();
    this.#rendered = rendered;
    this.#draw();
    if (!happenings.length) return;
    const { clearedRows = [] } = (fieldsOf('lines-cleared') ?? {}) as Partial<Clear>;
    const clear = fieldsOf('piece-locked') ? nameClear(shell, shown, clearedRows.length) : [];
    if (clearedRows.length) this.#view?.showClear(clearedRows);
    if (clear.length) this.#callOut(clear);
    if (fieldsOf('win') ?? fieldsOf('game-over')) this.#endedAt = performance.now();
    if (session.show) return;
    if (fieldsOf('win')) shell.cheer();
    this.#commentary.follow(happenings, clear);
  }

  #draw(): void {
    const { session, values } = this.shell;
    const { well, piece, current, rules } = session.shown;
    const hasStarted = session.show ?? session.status !== 'ready';
    this.#view?.draw(well, hasStarted ? piece : undefined, current.look, values.ghost ?? rules.showsGhost);
  }

  #callOut(names: string[]): void {
    if (!this.#view) return;
    this.#callout?.remove();
    const callout = (this.#callout = createDiv(this.shell.focus.board, {
      class: 'callout',
      'aria-hidden': 'true',
    }));
    callout.textContent = names.join('\n');
    callout.animate({ opacity: [0, 1, 1, 1, 1, 1, 0] }, 1400).onfinish = (): void => callout.remove();
  }
}
