// Types only: `import type {} from 'tileplay/events'` types the games' events on `window` and `document`.
import type { BlockDropEvents, SlidePuzzleEvents } from './tileplay.js';

type EventOf<Events, Name> = Events extends unknown ? Events[Name & keyof Events] : never;

/** Where both games send an event, `detail.game` tells which did. */
type AnyGameEvents = {
  [Name in keyof SlidePuzzleEvents | keyof BlockDropEvents]: EventOf<
    SlidePuzzleEvents | BlockDropEvents,
    Name
  >;
};

/* eslint-disable @typescript-eslint/no-empty-object-type -- Only an interface merges with the DOM's own. */
declare global {
  interface WindowEventMap extends AnyGameEvents {}
  interface DocumentEventMap extends AnyGameEvents {}
}
