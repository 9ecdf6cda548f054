import type { Catalogue, Message, MessageKey, Messages } from './catalogue.js';
import { messages as english } from './languages/en.js';

/** Formats are slow to make, so all elements share them. */
const formats = new Map<string, Intl.NumberFormat>();
const momentFormats = new Map<string, Intl.DateTimeFormat>();

/** Gives texts and numbers in one element's language. */
export class Translator {
  readonly #overrides: () => Messages | undefined;
  #tag = 'en';
  #catalogue?: Catalogue;

  constructor(overrides: () => Messages | undefined) {
    this.#overrides = overrides;
  }

  /** The language that the texts are in. */
  get lang(): string {
    return (this.#catalogue ?? this.#overrides()) ? this.#tag : 'en';
  }

  /** Until this is true, numbers have plain digits. */
  get hasFormats(): boolean {
    return formats.size > 0;
  }

  /** Without a catalogue the texts are English, and only the numbers follow the tag. */
  use(tag: string, catalogue: Catalogue | undefined): void {
    this.#tag = tag;
    this.#catalogue = catalogue;
  }

  /** A page's first format takes the browser as long as all else in a first render, so its owner picks the time. */
  prepareFormats(): void {
    this.#format(0, 1);
  }

  readonly text = (key: MessageKey, values: Record<string, string | number> = {}): string => {
    let message: Message = this.#overrides()?.[key] ?? (this.#catalogue ?? english)[key];
    if (typeof message === 'object') {
      message = message[new Intl.PluralRules(this.lang).select(values.count as number)] ?? message.other;
    }
    return String(message).replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };

  readonly number = (value: number, decimals = 0, digits = 1): string =>
    this.hasFormats
      ? this.#format(decimals, digits).format(value)
      : value.toFixed(decimals).padStart(digits + (decimals && decimals + 1), '0');

  /** Minutes and seconds, rounded down. */
  readonly time = (ms: number, decimals = 0): string => {
    const seconds = Math.floor((ms % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
    return `${this.number(Math.floor(ms / 60_000))}:${this.number(seconds, decimals, 2)}`;
  };

  /** A day such as `2031-04-09`, in the calendar that its publisher goes by. */
  readonly date = (date: string): string =>
    this.#formatMoment(Date.parse(date), { dateStyle: 'medium', timeZone: 'UTC', calendar: 'gregory' });

  /** A moment within the next days, by the visitor's clock. */
  readonly moment = (time: number): string =>
    this.#formatMoment(time, { weekday: 'short', hour: 'numeric', minute: '2-digit' });

  #formatMoment(time: number, shape: Intl.DateTimeFormatOptions): string {
    const key = `${this.#tag} ${Object.keys(shape)}`;
    if (!momentFormats.has(key)) momentFormats.set(key, new Intl.DateTimeFormat(this.#tag, shape));
    return momentFormats.get(key)!.format(time);
  }

  #format(decimals: number, digits: number): Intl.NumberFormat {
    const key = `${this.#tag} ${decimals} ${digits}`;
    if (!formats.has(key)) {
      const shape = { minimumIntegerDigits: digits, minimumFractionDigits: decimals };
      formats.set(key, new Intl.NumberFormat(this.#tag, { ...shape, maximumFractionDigits: decimals }));
    }
    return formats.get(key)!;
  }
}

/** What views and speech use of a translator. */
export type Words = Pick<Translator, 'lang' | 'text' | 'number' | 'time' | 'date' | 'moment'>;
