import { when } from 'lit/directives/when.js';
import type { Context } from '../../../features/feature.js';
import type { Rebinding } from '../../../features/rebinding/rebinding.js';
import { hasKeyboard } from '../../../input/devices.js';
import { Fold } from '../../../views/fold.js';
import { renderOptionFields, type OptionFields } from '../../../views/option-fields.js';
import type { DropGame } from '../engine/game.js';
import type { DropTable, KeyCommand } from '../options.js';
import type { DropKey } from '../views/words.js';
import { keyRebinding } from './bindings.js';

/** Block drop's groups in the settings panel: the few that anyone may want, and then the rest, folded. */
export class SettingsPanel {
  readonly #context: Context<DropGame, DropTable, DropKey>;
  readonly #choose: OptionFields['choose'];
  readonly #rebinding: Rebinding<KeyCommand, DropKey>;
  readonly #keys: Fold;
  readonly #timings: Fold;

  constructor(context: Context<DropGame, DropTable, DropKey>, choose: OptionFields['choose']) {
    this.#context = context;
    this.#choose = choose;
    this.#rebinding = keyRebinding(context);
    this.#keys = new Fold(context.host);
    this.#timings = new Fold(context.host);
  }

  render(): unknown[] {
    const { words, session } = this.#context;
    const { definition, values, game, hostValues } = session;
    const fields = {
      words,
      table: definition.options,
      values,
      host: hostValues,
      choose: this.#choose,
    };
    // The drop guard matters only where a piece can lock by itself.
    const timings = { das: true, arr: true, softDrop: true, dropGuard: game.options.gravity };
    return [
      renderOptionFields(fields, { gravity: true, ghost: true, effects: true, countdown: true }),
      [
        when(hasKeyboard(), () =>
          this.#keys.render(words.text('changeKeys'), () => this.#rebinding.render()),
        ),
        this.#timings.render(words.text('moreSettings'), () => renderOptionFields(fields, timings)),
      ],
    ];
  }
}
