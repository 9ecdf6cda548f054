// A page keeps its choices in its fragment, so that a reload keeps them and a link shares them.

export const readAddress = (url = location.href): URLSearchParams =>
  new URLSearchParams(new URL(url).hash.slice(1));

export const writeAddress = (fields: URLSearchParams): void => history.replaceState(null, '', `#${fields}`);

/** Keeps a list or a group of radio buttons in the address, and calls `show` now and after each change. */
export function keepInAddress(
  name: string,
  field: HTMLSelectElement | RadioNodeList,
  show: () => void,
): void {
  const restore = (): void => {
    const choices = [...field] as (HTMLOptionElement | HTMLInputElement)[];
    field.value = (choices.find(({ value }) => value === readAddress().get(name)) ?? choices[0]).value;
    show();
  };
  const keep = (): void => {
    const fields = readAddress();
    fields.set(name, field.value);
    writeAddress(fields);
    show();
  };
  for (const input of field instanceof RadioNodeList ? field : [field])
    input.addEventListener('change', keep);
  addEventListener('hashchange', restore);
  restore();
}
