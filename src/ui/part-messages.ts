import type { Texts } from './locale.js';

/** Texts that several lazy parts need, and no script does. */
export const texts = {
  play: ['Play', '播放'],
  close: ['Close', '关闭'],
} satisfies Texts;
