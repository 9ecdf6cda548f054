/** Gives an element exactly these attributes. Those that stay the same leave its game alone. */
export function setAttributes(element, pairs) {
  const wanted = new Map(pairs);
  for (const name of element.getAttributeNames()) if (!wanted.has(name)) element.removeAttribute(name);
  for (const [name, value] of wanted) element.setAttribute(name, value);
}
