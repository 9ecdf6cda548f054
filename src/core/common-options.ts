import type { Messages } from '../i18n/catalogue.js';
import type { OptionTable } from './option-table.js';
import { readChoice, readSeed, readSwitch, switchOf, type Reader } from './readers.js';

/** A name, or `true` for the page's path. */
const readStoreName: Reader<string | boolean, string | boolean> = (text, _reject, name) =>
  switchOf(text) ?? name.normalize();

/** The end of each game's table. */
export const COMMON_OPTIONS = {
  /**
   * Switch: adds the visitor's date to the seed, so that everyone has the same game that day.
   * @label One game a day, the same for everyone
   * @group main
   */
  daily: { read: readSwitch, default: false, deals: true },
  /**
   * Any text up to 200 characters. The same seed and options always give the same game. Default: a fresh seed for each game.
   * @label Seed
   * @help The same text always deals the same game.
   * @group main
   */
  seed: { read: readSeed, rule: true },
  /**
   * `light`, `dark`, or `auto` for the page's `color-scheme`.
   * @label Theme
   * @choice auto As the page
   * @choice light Light
   * @choice dark Dark
   */
  theme: { read: readChoice('auto', 'light', 'dark'), default: 'auto' },
  /**
   * Switch: whether sound starts on.
   * @label Start with sound
   */
  sound: { read: readSwitch, default: false, player: 'sound' },
  /**
   * A name under which the game, records and settings are kept in `localStorage`; with no value, the page's path. Default: nothing is stored.
   * @label Save progress as
   * @help With a name here, the visitor’s browser keeps the game and the best results.
   */
  persist: { read: readStoreName },
  /** Overrides for any text, by key. */
  messages: { take: (messages: Messages): Messages => messages, host: 'property' },
} as const satisfies OptionTable;
