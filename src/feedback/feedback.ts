import type { MessageKey } from '../i18n/catalogue.js';
import type { Words } from '../i18n/translator.js';
import type { Announcer } from './announcer.js';
import type { Tunes } from './sound.js';

/** What a game's commentary can do: speak to a screen reader, and make a sound. */
export interface Feedback<Own extends MessageKey> {
  words: Words<Own>;
  announcer: Announcer;
  /** Sounds the most important of the cues, which are mostly the types of happenings, if sound is on. */
  sound(cues: string[], tunes?: Tunes): void;
}
