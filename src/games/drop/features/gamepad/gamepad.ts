import { css, html } from 'lit';
import type { Feature } from '../../../../features/feature.js';
import { Rebinding } from '../../../../features/rebinding/rebinding.js';
import { Fold } from '../../../../views/fold.js';
import { commandsOf } from '../../input/commands.js';
import type { KeyCommand } from '../../options.js';
import type { Binding } from '../../views/legend.js';
import type { DropKey } from '../../views/words.js';
import type { DropContext, PadsInUse } from '../context.js';
import { nameButton } from './buttons.js';
import { GamepadPoller } from './poller.js';

/** A and Start. */
const GO_BUTTONS = ['Pad0', 'Pad9'];

const gamepadStyles = css`
  .gamepad {
    display: grid;
    gap: inherit;
  }
`;

/** Ties a gamepad's buttons to the commands, and lets the player change them. */
export class Gamepads implements Feature, PadsInUse {
  readonly styles = [gamepadStyles];
  readonly views = { settings: (): unknown => this.#poller.isConnected && this.#renderSettings() };
  readonly #context: DropContext;
  readonly #poller: GamepadPoller;
  readonly #rebinding: Rebinding<KeyCommand, DropKey>;
  readonly #fold: Fold;
  /** The pad of each of two friends. */
  readonly #seats: (number | undefined)[] = [undefined, undefined];
  #lastUsed?: number;

  constructor(context: DropContext) {
    const { host, session, words, commands } = context;
    this.#context = context;
    this.#fold = new Fold(host);
    this.#rebinding = new Rebinding<KeyCommand, DropKey>(context, {
      commands: () => commandsOf(session),
      label: (command) => words.text(command),
      keys: () => session.values.buttons,
      defaults: () => session.definition.options.buttons.default,
      nameKey: nameButton,
      choose: (buttons) => session.choose({ buttons }),
      texts: { prompt: 'pressButton', reset: 'resetButtons' },
    });
    this.#poller = new GamepadPoller(host, {
      press: (pad, code, time) => this.#press(pad, code, time),
      release: (pad, code, time) => commands.release(`${pad} ${code}`, time),
      found: (pads) => this.#seatAll(pads),
      unplugged: (pad) => this.#unplugged(pad),
    });
  }

  get seatsTaken(): boolean[] {
    return this.#seats.map((pad) => pad !== undefined);
  }

  /** Browsers show a gamepad only once it is pressed, so one that is there is in the player's hands. */
  get bindings(): Binding[] | undefined {
    const { session } = this.#context;
    if (!this.#poller.isConnected) return undefined;
    return commandsOf(session).map((command) => ({
      command,
      names: session.values.buttons[command].map(nameButton),
    }));
  }

  #renderSettings(): unknown {
    const name = this.#context.words.text('gamepad');
    return this.#fold.render(
      name,
      () => html`<div class="gamepad" role="group" aria-label=${name}>${this.#rebinding.render()}</div>`,
    );
  }

  /** A friend keeps their seat when the other's pad goes. A device with no mapping may be no gamepad, so it waits for a press. */
  #seatAll(pads: Gamepad[]): void {
    this.#seats.forEach((pad, seat) => {
      if (pad === undefined || pads.some(({ index }) => index === pad)) return;
      this.#seats[seat] = undefined;
      this.#context.host.requestUpdate();
    });
    for (const { index, mapping } of pads) if (mapping === 'standard') this.#seat(index);
  }

  /** Gives a pad the first free seat, unless it has one. Returns its seat, or -1. */
  #seat(pad: number): number {
    const seats = this.#seats;
    if (!seats.includes(pad) && seats.includes(undefined)) {
      seats[seats.indexOf(undefined)] = pad;
      this.#context.host.requestUpdate();
    }
    return seats.indexOf(pad);
  }

  /** The game waits for a pad that was in use. */
  #unplugged(pad: number): void {
    const { session, friend } = this.#context;
    if (friend() ? this.#seats.includes(pad) : pad === this.#lastUsed) session.pause('player');
    if (pad === this.#lastUsed) this.#lastUsed = undefined;
  }

  #press(pad: number, code: string, time: number): void {
    const { session, dialogs, commands, friend } = this.#context;
    const seat = this.#seat(pad);
    const handling = friend()?.handlings[seat];
    if (friend() && !handling) return;
    this.#lastUsed = pad;
    const command = commands.commandOf('buttons', code);
    const isGo = GO_BUTTONS.includes(code);
    if (!dialogs.isOpen) return commands.press({ code: `${pad} ${code}`, command, handling, isGo, time });
    if (this.#rebinding.bind(code)) return;
    // A gamepad can't reach a dialog's buttons. So Restart answers its own question with yes, and Start goes back.
    if (session.values.buttons.restart.includes(code) && !dialogs.panel) dialogs.confirm();
    else if (isGo) dialogs.close();
  }
}
