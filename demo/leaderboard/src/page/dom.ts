/** An element that index.html is known to have. */
export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The contest's page lacks ${selector}.`);
  return found;
}

export const fromTemplate = (selector: string): HTMLElement =>
  document.importNode(find('*', find<HTMLTemplateElement>(selector).content), true);
