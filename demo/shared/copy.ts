/** Copies text, and resolves to whether it could: a page on plain http has no clipboard. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Copies an element's text or else selects it, and resolves to what to tell the visitor. */
export async function copyFrom(element: Element): Promise<string> {
  if (await copy(element.textContent)) return 'Copied.';
  element.closest('details')?.setAttribute('open', '');
  getSelection()?.selectAllChildren(element);
  return 'This browser won’t let the page copy. The text is selected for you to copy.';
}
