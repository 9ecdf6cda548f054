import type { ReactiveController } from 'lit';
import { LANGUAGES } from './languages.js';
import type { ReactiveHost } from './reactive-host.js';

/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Catalog = Record<string, Message | undefined>;

/** The built-in texts, by key. */
export type Texts = Record<string, [english: Message, simplifiedChinese: string]>;

export type Values = Record<string, string | number>;

/** Formats are slow to make, so all elements share them. */
const formats = new Map<string, Intl.NumberFormat>();

function canonical(tag: string): string {
  try {
    return Intl.getCanonicalLocales(tag.trim().replaceAll('_', '-'))[0];
  } catch {
    return 'en';
  }
}

/** Gives texts and numbers in the language of the element's nearest `lang`, and follows it as it changes. */
export class Locale implements ReactiveController {
  readonly #host: ReactiveHost & { messages?: Catalog | null };
  readonly #builtIn: Texts = {};
  readonly #load: <T>(part: Promise<T>) => Promise<T | undefined>;
  readonly #observer = new MutationObserver(() => this.hostConnected());
  #tag = 'en';
  #isChinese = false;
  #loaded?: Catalog;

  constructor(host: ReactiveHost, load: <T>(part: Promise<T>) => Promise<T | undefined>) {
    this.#host = host;
    this.#load = load;
    host.addController(this);
  }

  /** The language that the texts are in. */
  get lang(): string {
    return this.#isChinese || this.#loaded || this.#host.messages ? this.#tag : 'en';
  }

  add(texts: Texts): void {
    Object.assign(this.#builtIn, texts);
  }

  readonly text = (key: string, values: Values = {}): string => {
    let message =
      this.#host.messages?.[key] ?? this.#loaded?.[key] ?? this.#builtIn[key][Number(this.#isChinese)];
    if (typeof message === 'object') {
      message = message[new Intl.PluralRules(this.lang).select(values.count as number)] ?? message.other;
    }
    return String(message).replace(/{(\w+)}/g, (placeholder, name: string) => {
      const value = values[name] ?? placeholder;
      return typeof value === 'number' ? this.number(value) : value;
    });
  };

  readonly number = (value: number, decimals = 0, digits = 1): string =>
    formats.size
      ? this.#format(decimals, digits).format(value)
      : value.toFixed(decimals).padStart(digits + (decimals && decimals + 1), '0');

  /** Minutes and seconds, rounded down. */
  readonly time = (ms: number, decimals = 0): string => {
    const seconds = Math.floor((ms % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
    return `${this.number(Math.floor(ms / 60_000))}:${this.number(seconds, decimals, 2)}`;
  };

  hostConnected(): void {
    this.hostDisconnected();
    let lang: string | null | undefined;
    for (let node: Element | undefined = this.#host; node;) {
      const root = node.getRootNode() as Partial<ShadowRoot> & Node;
      lang ??= node.closest('[lang]')?.getAttribute('lang');
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
      node = root instanceof ShadowRoot ? root.host : undefined;
    }
    void this.#use(canonical(lang ?? ''));
    if (formats.size) return;
    // A page's first format takes the browser as long as all else in a first render, so it gets a task of its
    // own. Until then numbers are plain.
    setTimeout(() => {
      this.#format(0, 1);
      this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #format(decimals: number, digits: number): Intl.NumberFormat {
    const key = `${this.#tag} ${decimals} ${digits}`;
    if (!formats.has(key)) {
      const shape = { minimumIntegerDigits: digits, minimumFractionDigits: decimals };
      formats.set(key, new Intl.NumberFormat(this.#tag, { ...shape, maximumFractionDigits: decimals }));
    }
    return formats.get(key)!;
  }

  async #use(tag: string): Promise<void> {
    if (tag === this.#tag) return;
    const language = /^zh-(Hant|TW|HK|MO)/.test(tag) ? 'zh-hant' : tag.split('-')[0];
    this.#tag = tag;
    this.#isChinese = language === 'zh';
    this.#loaded = undefined;
    this.#host.requestUpdate();
    const loaded = LANGUAGES[language] && (await this.#load(LANGUAGES[language]()));
    if (!loaded || tag !== this.#tag) return;
    this.#loaded = loaded.messages;
    this.#host.requestUpdate();
  }
}
