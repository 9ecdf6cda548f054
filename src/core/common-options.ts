import type { Messages } from '../i18n/catalogue.js';
import type { ControlTable } from './controls.js';
import { readDate, readTimeZone } from './day-readers.js';
import type { OptionTable } from './option-table.js';
import { readChoice, readSeed, readSwitch, switchOf, unlessBlank, type Reader } from './readers.js';

/** A name, or `true` for the page's path. */
const readStoreName: Reader<string | boolean, string | boolean> = (text, _reject, name) =>
  switchOf(text) ?? name.normalize();

/** A web address, which may be relative to the page, or `none`. */
const readShareUrl: Reader<string> = unlessBlank((text, reject, address) => {
  if (text === 'none' || switchOf(text) === false) return 'none';
  if (/^(?!https?:)[a-z][\w+-]*:/.test(text)) return reject('use a web address, or none');
  // A bare domain would pass for a file beside the page.
  return /^www\.|^[\w-]+(\.[\w-]+)*\.[a-z]{2,}\//.test(text) ? `https://${address}` : address;
});

/** The end of each game's controls. */
export const COMMON_CONTROLS = {
  share: {},
  records: { bar: 'foot', needs: 'persist' },
  fullscreen: { bar: 'foot', optional: true },
  settings: { bar: 'foot' },
  sound: { bar: 'foot' },
} as const satisfies ControlTable;

/** The end of each game's table. */
export const COMMON_OPTIONS = {
  /**
   * A past day's daily game, as `2031-04-09`, for archives. It implies `daily`, and leaves the streak alone.
   * @label The game of a past day
   * @help For an archive, as 2031-04-09.
   * @group daily
   */
  date: { read: readDate },
  /**
   * Switch: adds the day's date to the seed, so that everyone has the same game that day.
   * @label One game a day, the same for everyone
   * @group daily
   */
  daily: { read: readSwitch, default: false, deals: true, impliedBy: 'date' },
  /**
   * An IANA name, as `Europe/Berlin`: the daily game turns at midnight there. Default: the visitor's.
   * @label Time zone of the daily game
   * @help As Europe/Berlin. Empty for each visitor’s own.
   * @group daily
   */
  timeZone: { read: readTimeZone },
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
  /** Whether the figures behind the stopwatch are open. */
  details: { read: readSwitch, default: false, player: 'stats', host: 'never' },
  /**
   * A name under which the game, records and settings are kept in `localStorage`; with no value, the page's path with its query parameters `p`, `page_id` and `id`. Default: nothing is stored.
   * @label Save progress as
   * @help With a name here, the visitor’s browser keeps the game and the best results.
   * @group main
   */
  persist: { read: readStoreName },
  /**
   * The address that Share gives, or `none`. `{date}` is replaced in a daily game. Default: the page's canonical link, or else its origin and path with the query parameters `p`, `page_id` and `id`.
   * @label Address to share
   * @help Empty for the page’s own, or none.
   */
  shareUrl: { read: readShareUrl },
  /**
   * `panel`, or `none` to leave the finished board in full view and show the result yourself. It is still announced.
   * @label Result
   * @choice panel On a panel
   * @choice none Not shown
   */
  result: { read: readChoice('panel', 'none'), default: 'panel' },
  /** Overrides for any text, by key. */
  messages: { take: (messages: Messages): Messages => messages, host: 'property' },
} as const satisfies OptionTable;
