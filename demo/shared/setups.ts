import { keepInAddress } from './address.js';
import { find, setAttributes, type GameElement } from './dom.js';

/** Lets a form's radio buttons set a game up. Each has the attributes in `data-options`, as a query string. */
export function followSetups(form: HTMLFormElement, game: GameElement): void {
  const { name } = find<HTMLInputElement>('[type=radio]', form);
  keepInAddress(name, form.elements.namedItem(name) as RadioNodeList, () =>
    setAttributes(game, new URLSearchParams(find(':checked', form).dataset.options)),
  );
}
