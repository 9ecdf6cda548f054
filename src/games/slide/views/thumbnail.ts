// A small copy of a picture, from which to learn how to show it.

/** In pixels: enough to tell the tiles of the largest board apart. */
const SHORT_SIDE = 240;
const LONGEST_SIDE = 1600;
/** A picture of more pixels than this takes too long to decode on the page's own thread. */
const MANY_PIXELS = 2_000_000;

export const contextOf = (width: number, height: number): OffscreenCanvasRenderingContext2D =>
  Object.assign(new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!, {
    imageSmoothingQuality: 'high',
  });

/** Chromium decodes on another thread only what it is given as bytes. They come from the browser's cache. */
async function decodeAside(url: string, resizeWidth: number, resizeHeight: number): Promise<ImageBitmap> {
  const bytes = await (await fetch(url, { cache: 'force-cache' })).blob();
  return createImageBitmap(bytes, { resizeWidth, resizeHeight, resizeQuality: 'medium' });
}

export interface Thumbnail {
  canvas: OffscreenCanvas;
  /** Whether it is mostly white on a transparent ground, as a logo for dark pages is. */
  needsDarkBacking: boolean;
}

function needsDarkBacking(pixels: Uint8ClampedArray): boolean {
  const count = { clear: 0, light: 0, dark: 0, other: 0 };
  for (let at = 0; at < pixels.length; at += 4) {
    const brightness = 0.3 * pixels[at] + 0.6 * pixels[at + 1] + 0.1 * pixels[at + 2];
    count[pixels[at + 3] < 64 ? 'clear' : brightness > 215 ? 'light' : brightness < 64 ? 'dark' : 'other']++;
  }
  const { clear, light, dark, other } = count;
  return clear > light / 20 && light > 2 * dark && light > other / 4;
}

/** Rejects if the browser keeps the pixels from us. */
export async function thumbnailOf(image: HTMLImageElement): Promise<Thumbnail> {
  const shape = image.width / image.height || 1;
  const [width, height] = [shape, 1 / shape].map((ratio) =>
    Math.min(LONGEST_SIDE, Math.round(SHORT_SIDE * Math.max(1, ratio))),
  );
  // The size of a picture from a `srcset` says nothing of its pixels.
  const isLarge = image.width * image.height > MANY_PIXELS || image.currentSrc !== image.src;
  const source = isLarge ? await decodeAside(image.currentSrc, width, height).catch(() => image) : image;
  const context = contextOf(width, height);
  context.drawImage(source, 0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  return { canvas: context.canvas, needsDarkBacking: needsDarkBacking(data) };
}
