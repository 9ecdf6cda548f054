// Types only: `import type {} from 'tileplay/vue'` makes both tags known to Vue's templates.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { ElementOptions } from './element/element-options.js';
import type { CamelListeners } from './frameworks/listeners.js';
import type { DropTable } from './games/drop/options.js';
import type { SlideTable } from './games/slide/options.js';
import type { BlockDrop, BlockDropEvents, SlidePuzzle, SlidePuzzleEvents } from './tileplay.js';

/** Vue's server takes `autoplay` and `controls` for a video's switches and drops their values, unless in capitals. */
type Capitals<Options> = {
  [Name in keyof Options & ('autoplay' | 'controls') as Uppercase<Name>]?: Extract<Options[Name], string>;
};

/** An element in the shape of a component, which is how Vue's tools read a tag. */
type Tag<Element, Table, Events> = new () => Element & {
  $props: HTMLAttributes &
    PublicProps &
    ElementOptions<Table> &
    Capitals<ElementOptions<Table>> &
    CamelListeners<Events>;
};

declare module 'vue' {
  interface GlobalComponents {
    'slide-puzzle': Tag<SlidePuzzle, SlideTable, SlidePuzzleEvents>;
    'block-drop': Tag<BlockDrop, DropTable, BlockDropEvents>;
  }
}
