import { readValue, tidy, unlessBlank, type Reader } from '../core/readers.js';
import { linkOf, shareUrlOf } from './addresses.js';
import { galleryOf, LISTS } from './gallery.js';

const COLOURS = ['accent', 'accent-text', 'background', 'text'];
const STANDARD = ['lang', 'autofocus'];
const MESSAGES = ['start', 'win', 'game-over'];
const LINK = ['link', 'link-text'];

const readColour: Reader<string> = unlessBlank((text, reject) =>
  /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)
    ? text.replace(/^#?/, '#')
    : reject('use a hex colour, as 0f766e'),
);

function createMessage(slot: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement('span'), { slot, textContent, dir: 'auto' });
}

/** It opens a tab, which more sandboxes allow than leaving the page. */
function createLink(href: string, text = ''): HTMLElement {
  const textContent = text.trim() || new URL(href).hostname;
  return Object.assign(document.createElement('a'), {
    slot: 'actions',
    href,
    textContent,
    target: '_blank',
    rel: 'noreferrer',
  });
}

/** Gives a game the options that are allowed, and tells `report` of each of the frame's own that is unusable. */
export function applyOptions(
  game: HTMLElement,
  options: Map<string, string>,
  report: (message: string) => void,
): void {
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  const hasPictures = observedAttributes.includes('pictures');
  const others = ['game', ...LINK, ...(hasPictures ? Object.keys(LISTS) : [])];
  for (const [name, value] of options) {
    if (name === 'opponent' && observedAttributes.includes(name) && tidy(value) === 'remote') {
      // Only a host can start such a game, and the frame takes no messages.
      report('opponent="remote": a frame has no script to connect a player, so use 1 to 5 or friend');
    } else if (STANDARD.includes(name) || observedAttributes.includes(name)) {
      game.setAttribute(name, value);
    } else if (COLOURS.includes(name)) {
      game.style.setProperty(`--tileplay-${name}`, readValue(name, value, readColour, report) ?? null);
    } else if (MESSAGES.includes(name)) {
      if (value.trim()) game.append(createMessage(name, value.trim()));
    } else if (!others.includes(name)) {
      // Not an error, since hosts add parameters of their own to addresses.
      console.warn(`<${game.localName}> has no option "${name}"`);
    }
  }

  game.setAttribute('share-url', shareUrlOf(options.get('share-url'), report));
  const gallery = hasPictures && galleryOf(options, report);
  if (gallery) game.setAttribute('pictures', JSON.stringify(gallery));
  const link = linkOf(options.get('link'), report);
  if (link) game.append(createLink(link, options.get('link-text')));
}
