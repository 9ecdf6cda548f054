import type * as en from './languages/en.js';

/** A text with `{name}` placeholders, or one for each plural form of its `{count}`. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type MessageKey = keyof typeof en.messages;

/** The texts that both games have. */
export type CommonKey = keyof typeof en.common;

/** The same texts in another language. */
export type Translated<English> = Record<keyof English, Message>;

/** Every text in one language. */
export type Catalogue = Record<MessageKey, Message>;

/** Some of the texts, in the languages that need no loading. */
export type BuiltIn<Key extends MessageKey> = Record<'en' | 'zh', Record<Key, Message>>;

/** A host's overrides. */
export type Messages = Partial<Catalogue>;
