import type { Words } from '../i18n/translator.js';
import type { Announcer } from './announcer.js';

/** What a game's commentary can do: speak to a screen reader, and make a sound. */
export interface Feedback {
  words: Words;
  announcer: Announcer;
  /** Sounds the weightiest of the cues, which are mostly the types of happenings, if sound is on. */
  sound(cues: string[]): void;
}
