// Types only: `import type {} from 'tileplay/svelte'` makes both tags known to Svelte's templates.
import type { HTMLAttributes } from 'svelte/elements';
import type { ElementOptions } from './element/element-options.js';
import type { VerbatimListeners } from './frameworks/listeners.js';
import type { DropTable } from './games/drop/options.js';
import type { SlideTable } from './games/slide/options.js';
import type { BlockDrop, BlockDropEvents, SlidePuzzle, SlidePuzzleEvents } from './tileplay.js';

type Attributes<Element extends EventTarget, Table, Events> = HTMLAttributes<Element> &
  ElementOptions<Table> &
  VerbatimListeners<Events> &
  VerbatimListeners<Events, 'on:'>;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'slide-puzzle': Attributes<SlidePuzzle, SlideTable, SlidePuzzleEvents>;
    'block-drop': Attributes<BlockDrop, DropTable, BlockDropEvents>;
  }
}
