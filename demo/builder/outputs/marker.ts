// A snippet in which a host has nothing to spoil: a marker, and a script that puts the game in its place.
import { idOf, titleOf, type Design } from '../design.js';
import { escapeText } from './escape.js';

/**
 * Fills every marker of its game, also one that a site brings later by swapping pages. So a second run has nothing to
 * do, and neither has a run on a server, which is what VitePress makes of it.
 *
 * The code has no `<`, `>`, `&` or `"`, which some Markdown programs escape even in a script, and so no arrow function.
 */
const loader = (id: string, makeMarkup: string): string =>
  `(async function (id) {
    const { document } = globalThis;
    if (!document || Reflect.has(document, Symbol.for(id))) return;
    Reflect.set(document, Symbol.for(id), true);
    const nonce = document.currentScript?.nonce;
    ${makeMarkup}
    function fill() {
      for (const marker of document.querySelectorAll('.' + id)) {
        if (marker.parentNode.isContentEditable) continue;
        const game = document.createRange().createContextualFragment(markup);
        for (const tag of game.querySelectorAll('script, style')) tag.nonce = nonce;
        marker.replaceWith(game);
      }
    }
    new MutationObserver(fill).observe(document, { childList: true, subtree: true });
    fill();
  })('${id}');`.replace(/\n */g, ' ');

/** `makeMarkup` is code that declares `markup`, the HTML that takes the marker's place. It may await, and use `nonce`. */
export function withMarker(design: Design, makeMarkup: string): string {
  const id = idOf(design);
  return [
    // Editors drop an empty span, and would let the author type on inside an editable one.
    `<span class="${id}" contenteditable="false">${escapeText(titleOf(design))}</span>`,
    // Markdown leaves a script alone only if it starts a line.
    `<script>${loader(id, makeMarkup)}</script>`,
  ].join('\n');
}
