// Browsers pass over the standard `autofocus` on an element that is not focusable itself.
import { switchOf, tidy } from '../core/readers.js';

/** Like the games' own switches, it can be given as `off`. */
export const hasAutofocus = (game: Element): boolean =>
  switchOf(tidy(game.getAttribute('autofocus') ?? 'off')) !== false;

/** Whether nothing has the focus, in a page or in those around its frame that can be read. */
function isFocusFree({ activeElement, body, defaultView }: Document, ownFrame?: Element): boolean {
  const frame = defaultView?.frameElement;
  if (activeElement && activeElement !== body && activeElement !== ownFrame) return false;
  return !frame || isFocusFree(frame.ownerDocument, frame);
}

/** For a game that has just been drawn. One that has been scrolled away must not take the keys that scroll. */
export function autofocus(game: HTMLElement, board: HTMLElement): void {
  const page = game.ownerDocument;
  const view = page.defaultView;
  if (!view || !hasAutofocus(game) || !isFocusFree(page)) return;
  const { top, bottom } = board.getBoundingClientRect();
  const isScrolled = view.scrollY > 0;
  if (isScrolled && (bottom <= 0 || top >= view.innerHeight)) return;
  // A frame can't tell where the visitor is in the page around it.
  board.focus({ preventScroll: isScrolled || view !== view.parent });
}
