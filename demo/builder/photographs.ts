// Pictures from the visitor's disk, scaled down and held as data URLs.
import type { Picture } from './design.js';

const LARGEST_FILE = 50_000_000;
/** In pixels: sharp on a dense screen, and small enough to mail. */
const SHORTER_SIDE = 1200;
const LONGER_SIDE = 3 * SHORTER_SIDE;
const STORE = 'tileplay builder photographs';

const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });

/** Drawing it afresh also leaves out what a camera noted, such as the place. */
function redraw(image: HTMLImageElement): string {
  const sides = [image.width, image.height];
  const scale = Math.min(1, SHORTER_SIDE / Math.min(...sides), LONGER_SIDE / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const isOpaque = context
    .getImageData(0, 0, width, height)
    .data.every((byte, at) => at % 4 < 3 || byte === 255);
  return canvas.toDataURL(isOpaque ? 'image/jpeg' : 'image/png', 0.88);
}

/** Resolves to a picture file as a data URL, scaled down if it is huge. Rejects with a message to show. */
export async function inlinePicture(blob: Blob): Promise<string> {
  if (blob.size > LARGEST_FILE) throw new Error('That file is over 50 MB. Choose a smaller picture.');
  const image = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  try {
    await image.decode();
    return blob.type.startsWith('image/svg') ? await dataUrlOf(blob) : redraw(image);
  } catch (cause) {
    throw new Error('This browser can’t read that picture. Try a JPEG, PNG, WebP or SVG.', { cause });
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function restore(): [string, string][] {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) ?? '[]');
  } catch {
    return [];
  }
}

/** The data URL of each, by its path from the folder of the files. */
export const photographs = new Map(restore());

/** Resolves to the path that a file gets. Rejects with a message to show. */
export async function addPhotograph(file: File): Promise<string> {
  const dataUrl = await inlinePicture(file);
  const words = file.name
    .replace(/\.\w+$/, '')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['picture'];
  const [, extension] = /^data:image\/(\w+)/.exec(dataUrl)!;
  // The length tells apart two files of one name, here and on the site that they are uploaded to.
  const path = `pictures/${words.join('-')}-${dataUrl.length.toString(36)}.${extension}`;
  photographs.set(path, dataUrl);
  return path;
}

/** Keeps those in use for a reload of this tab, since the address has no room for them. */
export function keepPhotographs(pictures: readonly Picture[]): void {
  const used = [...photographs].filter(([path]) => pictures.some(({ src }) => src === path));
  try {
    sessionStorage.setItem(STORE, JSON.stringify(used));
  } catch {
    // After a reload the builder then asks for the files again.
  }
}
