import { html, type LitElement } from 'lit';
import { swapIn } from '../../../core/key-map.js';
import type { DialogController } from '../../../element/dialog-controller.js';
import { KeyCapture } from '../../../input/key-capture.js';
import { nameKey } from '../../../input/key-names.js';
import { KeyboardController } from '../../../input/keyboard.js';
import { renderKeyFields, type Binding } from '../../../views/key-fields.js';
import { commandsOf, type Commands } from '../input/commands.js';
import { GamepadController, nameButton } from '../input/gamepad.js';
import { keysFor } from '../input/keys.js';
import { DEFAULT_BUTTONS, DEFAULT_KEYS, type KeyCommand } from '../options.js';
import type { DropSession } from '../session/definition.js';
import type { DropFeedback } from '../views/words.js';

/** A keyboard or a gamepad, by the option that holds its bindings. */
type Device = 'keys' | 'buttons';

const LABELS = {
  keys: { prompt: 'pressKey', reset: 'resetKeys' },
  buttons: { prompt: 'pressButton', reset: 'resetButtons' },
} as const;

/** A and Start. */
const GO_BUTTONS = ['Pad0', 'Pad9'];

/** Ties the keyboard and the gamepad to the commands, names their keys, and lets the player change them. */
export class Bindings {
  readonly #session: DropSession;
  readonly #commands: Commands;
  readonly #dialogs: DialogController;
  readonly #feedback: DropFeedback;
  readonly #gamepad: GamepadController;
  readonly #captures: Record<Device, KeyCapture<KeyCommand>>;

  constructor(
    host: LitElement,
    session: DropSession,
    commands: Commands,
    dialogs: DialogController,
    feedback: DropFeedback,
  ) {
    this.#session = session;
    this.#commands = commands;
    this.#dialogs = dialogs;
    this.#feedback = feedback;
    this.#captures = {
      keys: new KeyCapture(host, (command, code) => this.#bind('keys', command, code)),
      // A key only ends the wait for a button.
      buttons: new KeyCapture(host, () => undefined),
    };
    new KeyboardController(host, keysFor(commands));
    this.#gamepad = new GamepadController(host, {
      press: (code, time) => this.#pressButton(code, time),
      release: (code, time) => commands.release(code, time),
      unplugged: () => session.pause(),
    });
  }

  get keys(): Binding<KeyCommand>[] {
    return this.#list('keys');
  }

  /** Browsers tell of a gamepad only once it is pressed, so one that is there is in the player's hands. */
  get inHand(): Binding<KeyCommand>[] {
    return this.#list(this.#gamepad.isConnected ? 'buttons' : 'keys');
  }

  /** The settings panel's groups. */
  renderFields(): unknown[] {
    const name = this.#feedback.words.text('gamepad');
    return [
      this.#renderFieldsOf('keys'),
      this.#gamepad.isConnected &&
        html`<div class="gamepad" role="group" aria-label=${name}>
          <b .textContent=${name}></b>${this.#renderFieldsOf('buttons')}
        </div>`,
    ];
  }

  #renderFieldsOf(device: Device): unknown {
    const { words, announcer } = this.#feedback;
    const session = this.#session;
    const capture = this.#captures[device];
    const defaults = device === 'keys' ? (session.hostValues.keys ?? DEFAULT_KEYS) : DEFAULT_BUTTONS;
    return renderKeyFields({
      words,
      labels: LABELS[device],
      bindings: this.#list(device),
      waiting: capture.command,
      wasRefused: capture.wasRefused,
      waitFor: (command) => {
        capture.waitFor(command);
        if (command) announcer.say(words.text(LABELS[device].prompt));
      },
      onKeyDown: capture,
      reset: () => session.choose({ [device]: defaults }),
    });
  }

  #list(device: Device): Binding<KeyCommand>[] {
    const { values } = this.#session;
    const name = (code: string): string =>
      device === 'keys' ? nameKey(code, this.#feedback.words) : nameButton(code);
    return commandsOf(this.#session).map((command) => ({
      command,
      names: values[device][command].map(name),
    }));
  }

  #bind(device: Device, command: KeyCommand, code: string): void {
    this.#session.choose({ [device]: swapIn(this.#session.values[device], command, code) });
  }

  #pressButton(code: string, time: number): void {
    const dialogs = this.#dialogs;
    const capture = this.#captures.buttons;
    const command = this.#commands.commandOf('buttons', code);
    const isGo = GO_BUTTONS.includes(code);
    if (!dialogs.isOpen) this.#commands.press({ code, command, isGo, time });
    else if (capture.command) {
      this.#bind('buttons', capture.command, code);
      capture.waitFor(undefined);
    }
    // A gamepad can't reach a dialog's buttons: the restart that asked confirms, and a start goes back.
    else if (command === 'restart' && !dialogs.panel) dialogs.confirm();
    else if (isGo) dialogs.close();
  }
}
