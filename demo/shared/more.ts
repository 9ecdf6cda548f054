import { find } from './dom.js';

/** A group of radio buttons hides its `.further` choices, unless one is chosen, until `.more` is pressed. */
export function offerMore(group: Element): void {
  const more = find('.more', group);
  more.addEventListener('click', () => {
    more.hidden = true;
    find('.further input', group).focus();
  });
}
