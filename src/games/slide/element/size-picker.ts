import type { Requests } from '../../../element/requests.js';
import type { FocusController } from '../../../input/focus.js';
import type { SlideGame } from '../engine/game.js';
import type { SlideKeys } from '../input/keys.js';
import type { SlideTable } from '../options.js';
import type { SlideSession } from '../session/definition.js';
import type { SizePicker } from '../views/head.js';

/** What the list of sizes shows and does. */
export const sizePicker = (
  session: SlideSession,
  requests: Requests<SlideGame, SlideTable>,
  focusing: FocusController,
  keys: SlideKeys,
): SizePicker => ({
  size: session.game.options.size,
  pick: (size) => {
    requests.newGame({ before: () => session.choose({ size }) });
    if (focusing.byPointer) focusing.toBoard();
  },
  // A list that was opened by pointer and dismissed keeps the focus, and an arrow would deal the game away.
  onKeyDown: (event) => {
    if (!focusing.byPointer || !event.key.startsWith('Arrow')) return;
    event.preventDefault();
    focusing.toBoard();
    keys.press(event.key, event);
  },
});
