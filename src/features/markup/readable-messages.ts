// A theme's `span { color: #333 }` is made for the page's background, and reaches a message on a dark card too.
// No selector can tell it from a colour that the host gave on purpose, so the colours are compared.
import { detach } from '../../views/dom.js';

/** In OKLCH: the most chroma that a grey has, and how far from the card's lightness text must be to be read. */
const GREY = 0.06;
const READABLE = 0.35;

const corrections = new WeakMap<Element, Animation>();

/** The browser converts the colour, through a property that means nothing to a slot. */
function measure(colour: string, slot: HTMLElement): { lightness: number; chroma: number } {
  slot.style.floodColor = `color-mix(in oklch, ${colour}, ${colour})`;
  const [lightness, chroma] = getComputedStyle(slot)
    .floodColor.slice('oklch('.length)
    .split(' ')
    .map(parseFloat);
  return { lightness, chroma };
}

/** The colour that the page gives any tag of this kind, beside the game. */
function usualColour(element: Element, slot: HTMLElement): string {
  const sample = element.ownerDocument.createElement(element.localName);
  sample.toggleAttribute('href', element.hasAttribute('href'));
  (slot.getRootNode() as ShadowRoot).host.after(sample);
  const { color } = getComputedStyle(sample);
  detach(sample);
  return color;
}

function correct(element: HTMLElement, slot: HTMLElement): void {
  corrections.get(element)?.cancel();
  const { color, backgroundColor, backgroundImage } = getComputedStyle(element);
  // On a background of its own, it is not the card that it has to stand out from.
  if (backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none') return;
  const [text, card] = [measure(color, slot), measure('var(--_paper)', slot)];
  const isLost = Math.abs(text.lightness - card.lightness) < READABLE;
  if (isLost && !element.style.color && (text.chroma < GREY || color === usualColour(element, slot))) {
    // Unlike a style, an animation leaves the host's markup as it is.
    corrections.set(element, element.animate({ color: 'currentcolor' }, { fill: 'forwards' }));
  }
  for (const child of element.children) correct(child as HTMLElement, slot);
}

function correctSlot({ target }: Event): void {
  const slot = target as HTMLSlotElement;
  if (slot.name) for (const element of slot.assignedElements()) correct(element as HTMLElement, slot);
}

/** Where a theme's colour can't be read in a message, it gives the card's own, also after the card has changed colour. */
export function keepMessagesReadable(root: ShadowRoot): void {
  root.addEventListener('slotchange', correctSlot);
  // The second look is for a theme that fades to its new colours.
  for (const type of ['transitionstart', 'transitionend']) {
    root.addEventListener(type, (event) => {
      if ((event as TransitionEvent).propertyName === 'lighting-color') correctSlot(event);
    });
  }
}
