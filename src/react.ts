// Types only: `import type {} from 'tileplay/react'` makes both tags known to React's JSX.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementOptions } from './element-options.js';
import type { BlockDrop, BlockDropEvents, SlidePuzzle, SlidePuzzleEvents } from './tileplay.js';

/** React takes an event's name from the prop as it is spelled, as in `onlines-cleared`. */
type Listeners<Events> = { [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void };

type Props<Element, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  ElementOptions<Element> &
  Listeners<Events>;

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    interface IntrinsicElements {
      'slide-puzzle': Props<SlidePuzzle, SlidePuzzleEvents>;
      'block-drop': Props<BlockDrop, BlockDropEvents>;
    }
  }
}
