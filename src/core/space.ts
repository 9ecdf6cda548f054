// How high a frame is. The element sizes itself by this, and snippets hold its place by it.

import type { ControlTable, ShownControls } from './controls.js';
import { clamp } from './range.js';

/** In pixels, an element's width unless the host gives it another. */
export const DEFAULT_WIDTH = 480;
/** In pixels: a frame is no taller than the window, unless the window is lower than this. */
export const LEAST_WINDOW = 240;
/** Here block drop takes all the width that it can get, which puts its buttons under the thumbs. */
export const SIDEWAYS_PHONE = '(pointer: coarse) and (orientation: landscape) and (max-height: 480px)';
export const BAR_HEIGHTS = { head: 44, foot: 44, pad: 110 };

export type Bar = keyof typeof BAR_HEIGHTS;

/** What a game's frame holds. */
export interface FramePlan<Controls extends ControlTable = ControlTable> {
  controls: Controls;
  /** The board's height for its width, from the host's options as they were read. */
  ratio(options: object): number;
  /** The play area is as high for its width as the board, but no lower than this and no higher than a square. */
  lowest: number;
  /** A board of more rows a column than `from` has a play area of this shape instead. */
  tall?: { from: number; shape: number };
}

/** A frame is `width × shape + bars` high; on a touch screen it has `touchBars` instead. */
export interface Space {
  shape: number;
  bars: number;
  touchBars: number;
}

/** Where a bar shows: wherever one of its controls does. */
export function showsBar(bar: Bar, controls: ControlTable, shown: ShownControls): boolean | 'touch' {
  const places = Object.keys(controls).map((name) => controls[name].bar === bar && shown[name]);
  return places.includes(true) || (places.includes('touch') && 'touch');
}

/** `ratio` is the board's height for its width. */
export function spaceOf({ controls, lowest, tall }: FramePlan, ratio: number, shown: ShownControls): Space {
  const space = {
    shape: tall && ratio > tall.from ? tall.shape : clamp(ratio, lowest, 1),
    bars: 0,
    touchBars: 0,
  };
  for (const [bar, height] of Object.entries(BAR_HEIGHTS)) {
    const shows = showsBar(bar as Bar, controls, shown);
    if (shows) space.touchBars += height;
    if (shows === true) space.bars += height;
  }
  return space;
}
