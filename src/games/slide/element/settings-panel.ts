import { Rebinding } from '../../../features/rebinding/rebinding.js';
import { hasKeyboard, isTouchOnly } from '../../../input/devices.js';
import { nameKey } from '../../../input/key-names.js';
import { Fold } from '../../../views/fold.js';
import { renderOptionFields, type OptionFields } from '../../../views/option-fields.js';
import type { SlideContext } from '../features/context.js';
import { DEFAULT_KEYS, type KeyCommand } from '../options.js';
import type { SlideKey } from '../views/words.js';

export interface SettingsTarget extends Pick<OptionFields, 'choose'> {
  /** The commands that have a key now. */
  commands(): KeyCommand[];
  hasPicture(): boolean;
}

/** The puzzle's groups in the settings panel. A setting that could do nothing is left out. */
export class SettingsPanel {
  readonly #context: SlideContext;
  readonly #target: SettingsTarget;
  readonly #rebinding: Rebinding<KeyCommand, SlideKey>;
  readonly #keys: Fold;

  constructor(context: SlideContext, target: SettingsTarget) {
    const { host, session, words } = context;
    this.#context = context;
    this.#target = target;
    this.#keys = new Fold(host);
    this.#rebinding = new Rebinding(context, {
      commands: target.commands,
      label: (command) => words.text(command === 'new' ? 'newGame' : command),
      keys: () => session.values.keys,
      defaults: () => session.hostValues.keys ?? DEFAULT_KEYS,
      nameKey: (code) => nameKey(code, words),
      choose: (keys) => session.choose({ keys }),
    });
  }

  render(): unknown[] {
    const { words, session } = this.#context;
    const { definition, values, hostValues, controls } = session;
    const { choose, hasPicture } = this.#target;
    // On a picture, only a number or a label takes a colour.
    const hasText = values.numbers === 'auto' ? Boolean(values.labels) : values.numbers;
    const shown = {
      reach: true,
      arrows: hasKeyboard(),
      hints: controls.hint,
      hover: !isTouchOnly(),
      scheme: !hasPicture() || hasText,
      clock: controls.stats && !session.game.limit.seconds,
    };
    return [
      renderOptionFields({ words, table: definition.options, values, host: hostValues, choose }, shown),
      hasKeyboard() && this.#keys.render(words.text('changeKeys'), () => this.#rebinding.render()),
    ];
  }
}
