// The page's dialog around a game, as the visitor meets it: through slots and shadow roots.

const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

function childrenOf(element: Element): Element[] {
  const assigned = (element as Partial<HTMLSlotElement>).assignedElements?.();
  return assigned?.length ? assigned : [...(element.shadowRoot ?? element).children];
}

/** The dialog or pop-up in which an element stands. */
export function dialogAround(element: Element): Element | undefined {
  const parent = parentOf(element);
  if (!parent || parent.matches('dialog, [popover], [role$=dialog], [aria-modal=true]')) return parent;
  return dialogAround(parent);
}

/** An element's parents, from the nearest to `last`. */
export function parentsUpTo(last: Element, element: Element): HTMLElement[] {
  const parent = parentOf(element) as HTMLElement;
  return parent === last ? [parent] : [parent, ...parentsUpTo(last, parent)];
}

/** All that is inside an element, in the order in which it is shown. */
export const contentsOf = (element: Element): Element[] =>
  childrenOf(element).flatMap((child) => (child.matches('[inert]') ? [] : [child, ...contentsOf(child)]));
