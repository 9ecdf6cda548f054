import type { Game } from '../core/game.js';
import { css, html } from './kit.js';
import type { Texts } from './locale.js';
import type { CommonSettings } from './settings.js';
import type { Shell } from './shell.js';

export const texts = { copied: ['Copied', '已复制'] } satisfies Texts;

const styles = css`
  output {
    font-size: 0.85em;
    -webkit-user-select: all;
    user-select: all;
  }
`;

/** Opens the system's share sheet, or else copies the result, or else shows it for the player to copy. */
export async function share<G extends Game, S extends CommonSettings>(
  shell: Shell<G, S>,
  result: string,
): Promise<void> {
  const text = `${result}\n${location.href}`;
  shell.locale.add(texts);
  try {
    return await navigator.share({ text });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(text);
    shell.tell('copied');
  } catch {
    shell.host.addStyles(styles);
    shell.unshared = { [result]: html`<output>${text}</output>` };
    shell.tell();
  }
}
