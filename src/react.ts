// The components. Any import, also `import type {} from 'tileplay/react'`, makes both tags known to React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOptions } from './element/element-options.js';
import type { VerbatimListeners } from './frameworks/listeners.js';
import type { DropTable } from './games/drop/options.js';
import type { SlideTable } from './games/slide/options.js';
import type { BlockDrop, BlockDropEvents, SlidePuzzle, SlidePuzzleEvents } from './tileplay.js';

export { BlockDrop } from './frameworks/react/block-drop.js';
export { SlidePuzzle } from './frameworks/react/slide-puzzle.js';

type Props<Element, Table, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  ElementOptions<Table> &
  VerbatimListeners<Events>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'slide-puzzle': Props<SlidePuzzle, SlideTable, SlidePuzzleEvents>;
      'block-drop': Props<BlockDrop, DropTable, BlockDropEvents>;
    }
  }
}
