import type { Words } from '../i18n/translator.js';

const ARROWS: Record<string, string | undefined> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

/** What a key is called on screen. */
export const nameKey = (code: string, { text }: Words): string =>
  code === 'Space' ? text('space') : (ARROWS[code] ?? code.replace(/^(Key|Digit)/, ''));
