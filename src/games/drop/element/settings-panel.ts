import type { TemplateResult } from 'lit/html.js';
import { clamp } from '../../../core/range.js';
import { codeOf } from '../../../ui/keyboard.js';
import { html, textButton } from '../../../ui/kit.js';
import type { Texts } from '../../../ui/locale.js';
import { checkbox, showSettings } from '../../../ui/settings-panel.js';
import type { DropShell } from './definition.js';
import { LONGEST_TIMING } from './handling.js';
import { commandsOf, DEFAULT_KEYS, labelsOf, rebind, type Command } from './key-map.js';

const TIMINGS = ['das', 'arr', 'softDrop', 'dropGuard'] as const;

export const texts = {
  ghost: ['Show landing place', '显示落点'],
  das: ['Repeat delay (ms)', '重复延迟（毫秒）'],
  arr: ['Repeat interval (ms)', '重复间隔（毫秒）'],
  softDrop: ['Soft drop (ms a row)', '下移间隔（毫秒）'],
  dropGuard: ['Drop guard (ms)', '防误落（毫秒）'],
  pressKey: ['Press a key', '请按键'],
  resetKeys: ['Reset keys', '重置按键'],
} satisfies Texts;

/** Lets the player tune the handling and rebind the keys. */
class SettingsPanel {
  readonly #shell: DropShell;
  /** The command that takes the next key. */
  #listening?: Command;

  constructor(shell: DropShell) {
    this.#shell = shell;
  }

  render(): TemplateResult {
    const shell = this.#shell;
    const { values, session } = shell;
    const { text } = shell.locale;
    const { rules } = session.game;
    const chooseUntimed = (isOn: boolean): void => {
      shell.choose({ gravity: !isOn });
      // A game under way keeps its rules, and the choice waits for the next.
      if (session.status === 'ready') session.askForNewGame();
    };
    const resetKeys = (): void => shell.choose({ keys: session.settings.host.keys ?? DEFAULT_KEYS });
    return html`${checkbox(text('untimed'), !values.gravity, chooseUntimed)}
      ${checkbox(text('ghost'), values.ghost ?? rules.showsGhost, (ghost) => shell.choose({ ghost }))}
      <hr />
      ${TIMINGS.map((name) => this.#renderTiming(name))}
      <hr />
      ${commandsOf(rules).map((command) => this.#renderKey(command))}
      ${textButton(text('resetKeys'), resetKeys)}`;
  }

  #renderTiming(name: (typeof TIMINGS)[number]): TemplateResult {
    const shell = this.#shell;
    const choose = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const ms = input.value ? clamp(Math.round(input.valueAsNumber), 0, LONGEST_TIMING) : shell.values[name];
      input.valueAsNumber = ms;
      shell.choose({ [name]: ms });
    };
    return html`<label>
      ${shell.locale.text(name)}
      <input
        type="number"
        min="0"
        max=${LONGEST_TIMING}
        .valueAsNumber=${shell.values[name]}
        @change=${choose}
      />
    </label>`;
  }

  #renderKey(command: Command): TemplateResult {
    const shell = this.#shell;
    const { text } = shell.locale;
    const isListening = command === this.#listening;
    const label = isListening ? text('pressKey') : labelsOf(shell, command).join(' ') || '–';
    const listen = (next?: Command): void => {
      this.#listening = next;
      shell.host.requestUpdate();
    };
    const onClick = ({ currentTarget }: Event): void => {
      // Safari does not focus a button that is clicked.
      (currentTarget as HTMLElement).focus();
      listen(command);
      shell.announcer.say(text('pressKey'));
    };
    const onKeyDown = (event: KeyboardEvent): void => {
      const code = codeOf(event);
      if (!isListening || code === 'Tab' || event.ctrlKey || event.altKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.repeat) return;
      if (code !== 'Escape') shell.choose({ keys: rebind(shell.values.keys, { [command]: [code] }) });
      listen();
    };
    return html`<label>
      ${text(command)}
      <button
        part="button"
        aria-label="${text(command)}: ${label}"
        .textContent=${label}
        @click=${onClick}
        @keydown=${onKeyDown}
        @blur=${() => isListening && listen()}
      ></button>
    </label>`;
  }
}

export function openSettings(shell: DropShell): void {
  const panel = new SettingsPanel(shell);
  showSettings(shell, texts, () => panel.render());
}
