// Types only: `import type {} from 'tileplay/react'` makes both tags known to React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOptions } from './element/element-options.js';
import type { DropTable } from './games/drop/options.js';
import type { SlideTable } from './games/slide/options.js';
import type { BlockDrop, BlockDropEvents, SlidePuzzle, SlidePuzzleEvents } from './tileplay.js';

/** React takes an event's name from the prop as it is spelled, as in `onlines-cleared`. */
type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

type Props<Element, Table, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  ElementOptions<Table> &
  Listeners<Events>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'slide-puzzle': Props<SlidePuzzle, SlideTable, SlidePuzzleEvents>;
      'block-drop': Props<BlockDrop, DropTable, BlockDropEvents>;
    }
  }
}
