import type { messages as english } from './languages/en.js';

/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type MessageKey = keyof typeof english;

/** Every text in one language. */
export type Catalogue = Record<MessageKey, Message>;

/** A host's overrides. */
export type Messages = Partial<Catalogue>;
