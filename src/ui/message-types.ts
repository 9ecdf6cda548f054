import type { Message } from './locale.js';
import type { texts } from './messages.js';
import type { texts as settingsTexts } from './settings-panel.js';
import type { texts as shareTexts } from './share.js';
import type { texts as viewerTexts } from './viewer.js';

export type CommonKey =
  keyof typeof texts | keyof typeof settingsTexts | keyof typeof shareTexts | keyof typeof viewerTexts;

/** Overrides for the shared texts and a game's own. */
export type Messages<Key extends string> = Partial<Record<CommonKey | Key, Message>>;
