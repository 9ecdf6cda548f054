import { html, type ReactiveControllerHost } from 'lit';
import { when } from 'lit/directives/when.js';
import { swapIn, type KeyMap } from '../../../core/key-map.js';
import { KeyCapture } from '../../../input/key-capture.js';
import { nameKey } from '../../../input/key-names.js';
import { renderKeyFields } from '../../../views/key-fields.js';
import { DEFAULT_KEYS, type KeyCommand } from '../options.js';
import type { SlideSession } from '../session/definition.js';
import type { SlideFeedback } from '../views/words.js';

/** Each command by the key of its label. */
type Label = Exclude<KeyCommand, 'new'> | 'newGame';

/** The settings for rebinding keys. Few players want them, so they open on request. */
export class KeySettings {
  readonly #host: ReactiveControllerHost;
  readonly #session: SlideSession;
  readonly #feedback: SlideFeedback;
  readonly #capture: KeyCapture<Label>;
  #isOpen = false;

  constructor(host: ReactiveControllerHost, session: SlideSession, feedback: SlideFeedback) {
    this.#host = host;
    this.#session = session;
    this.#feedback = feedback;
    this.#capture = new KeyCapture(host, (label, code) =>
      this.#choose(swapIn(session.values.keys, label === 'newGame' ? 'new' : label, code)),
    );
  }

  render(commands: KeyCommand[]): unknown[] {
    const toggle = (): void => {
      this.#isOpen = !this.#isOpen;
      this.#host.requestUpdate();
    };
    const label = this.#feedback.words.text('changeKeys');
    return [
      html`<button
        part="button"
        aria-expanded=${this.#isOpen}
        .textContent=${label}
        @click=${toggle}
      ></button>`,
      when(this.#isOpen, () => this.#renderFields(commands)),
    ];
  }

  #renderFields(commands: KeyCommand[]): unknown[] {
    const { words, announcer } = this.#feedback;
    const { values, hostValues } = this.#session;
    const capture = this.#capture;
    return renderKeyFields<Label>({
      words,
      bindings: commands.map((command) => ({
        command: command === 'new' ? 'newGame' : command,
        names: values.keys[command].map((code) => nameKey(code, words)),
      })),
      waiting: capture.command,
      wasRefused: capture.wasRefused,
      waitFor: (label) => {
        capture.waitFor(label);
        if (label) announcer.say(words.text('pressKey'));
      },
      onKeyDown: capture,
      reset: () => this.#choose(hostValues.keys ?? DEFAULT_KEYS),
    });
  }

  #choose(keys: KeyMap<KeyCommand>): void {
    this.#session.choose({ keys });
  }
}
