// Writes a design as a whole page. It needs no DOM.
import { LEAST_WINDOW } from '../../../src/core/space.js';
import { titleOf, type Design } from '../design.js';
import { escapeAttribute, escapeScript } from './escape.js';
import { toElement } from './markup.js';
import { UNATTENDED_SCRIPT } from './unattended.js';

export function page(design: Design, content: string, style = ''): string {
  const { values } = design;
  const title = escapeAttribute(titleOf(design));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${values.theme === 'dark' ? 'dark' : 'light'}">
<title>${title}</title>
<style>
  body { margin: 0; font-family: system-ui, sans-serif; }
  main { display: grid; place-items: center; min-height: 100svh; }${style}
</style>
<main aria-label="${title}">
${content}
</main>
</html>
`;
}

/** A page that the game fills. */
export function gamePage(design: Design, content: string, style = ''): string {
  const filled = `
  main { grid-template: 100% / 100%; height: 100svh; min-height: ${LEAST_WINDOW}px; }
  ${design.game} { width: 100%; height: 100%; }
  :not(:defined) > * { display: none; }`;
  return page(design, content, filled + style);
}

/** A whole page that needs no other file. `script` is the code of tileplay.all.js. */
export function toPage(design: Design, script: string): string {
  const scripts = [`<script>${escapeScript(script)}</script>`];
  if (design.values.unattended === 'on') scripts.push(UNATTENDED_SCRIPT);
  return gamePage(design, [toElement(design), ...scripts].join('\n'));
}
