// "No hosting": one snippet with the script and the pictures inside it.
import { gzipSync, strFromU8, strToU8 } from 'fflate';
import { DEFAULT_WIDTH } from '../../../src/core/space.js';
import { hostOptionsOf, type Design } from '../design.js';
import { GAMES } from '../options.js';
import type { Fit } from '../scaling.js';
import { joinScripts, once, scriptsFor, withPicturesInside } from './contents.js';
import { withMarker } from './marker.js';
import { toElement } from './markup.js';
import { markerRules } from './placeholder.js';

/** Pixels of a picture for each pixel of the game's usual width. More would mainly make the snippet longer. */
const DENSITY = 1.5;

function fitFor(design: Design): Fit {
  const width = DEFAULT_WIDTH * DENSITY;
  const height = width * GAMES[design.game].frame.ratio(hostOptionsOf(design));
  return { width, height, quality: 0.75, transparentType: 'image/webp' };
}

/** Packed text is shorter, and has no sign that an editor or a template language would rewrite. */
const pack = (text: string): string => btoa(strFromU8(gzipSync(strToU8(text), { level: 9, mtime: 0 }), true));

/**
 * The marker holds the game's place while the code is unpacked and run. If the element were there already, another
 * snippet's script could start it before its language and features are.
 */
const unpacker = (style: string, code: string, element: string): string =>
  `function add(tag, textContent) {
    return document.head.appendChild(Object.assign(document.createElement(tag), { nonce, textContent }));
  }
  function unpack(packed) {
    const bytes = Uint8Array.from(atob(packed), function (byte) { return byte.charCodeAt(0); });
    return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream('gzip'))).text();
  }
  const style = add('style', atob('${btoa(style)}'));
  add('script', await unpack('${code}')).remove();
  const markup = await unpack('${element}');
  style.remove();`;

/** Rejects with a message to show. */
export async function toInline(design: Design): Promise<string> {
  const scripts = scriptsFor(design);
  const [code, pictured] = await Promise.all([
    once(scripts.join(), async () => pack(await joinScripts(scripts))),
    withPicturesInside(design, fitFor(design)),
  ]);
  return withMarker(design, unpacker(markerRules(design).join(' '), code, pack(toElement(pictured))));
}
