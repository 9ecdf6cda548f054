'use client';

import { SLIDE_FRAME, SLIDE_OPTIONS, type SlideTable } from '../../games/slide/options.js';
import { firstPictureOf } from '../../games/slide/session/first-picture.js';
import { SlidePuzzle as Element, type SlidePuzzleEvents } from '../../slide-puzzle.js';
import { COMMON_EVENTS, componentFor } from './component.js';

/** `<slide-puzzle>`, with its options and events as props. */
export const SlidePuzzle = componentFor<Element, SlideTable, SlidePuzzleEvents>({
  tagName: 'slide-puzzle',
  displayName: 'SlidePuzzle',
  elementClass: Element,
  options: SLIDE_OPTIONS,
  events: { ...COMMON_EVENTS, onHint: 'hint' },
  frame: SLIDE_FRAME,
  pictureOf: firstPictureOf,
});
