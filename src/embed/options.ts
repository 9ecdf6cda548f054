import { readValue, unlessBlank, type Reader } from '../core/readers.js';

const COLOURS = ['accent', 'accent-text', 'background', 'text'];
const MESSAGES = ['win', 'game-over'];

const readColour: Reader<string> = unlessBlank((text, reject) =>
  /^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.test(text)
    ? text.replace(/^#?/, '#')
    : reject('use a hex colour, as 0f766e'),
);

function createMessage(slot: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement('p'), { slot, textContent, dir: 'auto' });
}

/** Gives a game the options that are allowed, and tells `report` of each colour that is unusable. */
export function applyOptions(
  game: HTMLElement,
  options: Map<string, string>,
  report: (message: string) => void,
): void {
  const { observedAttributes } = game.constructor as unknown as { observedAttributes: string[] };
  for (const [name, value] of options) {
    if (name === 'lang' || observedAttributes.includes(name)) {
      game.setAttribute(name, value);
    } else if (COLOURS.includes(name)) {
      game.style.setProperty(`--tileplay-${name}`, readValue(name, value, readColour, report) ?? null);
    } else if (MESSAGES.includes(name)) {
      if (value.trim()) game.append(createMessage(name, value.trim()));
    } else if (name !== 'game') {
      // Not an error, since hosts add parameters of their own to addresses.
      console.warn(`<${game.localName}> has no option "${name}"`);
    }
  }
}
