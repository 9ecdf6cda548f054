import type { Board } from '../engine/board.js';
import type { Cover } from '../views/cover.js';
import { findLookAlikes } from '../views/look-alikes.js';
import { thumbnailOf, type Thumbnail } from '../views/thumbnail.js';
import { loadImage } from './slotted-pictures.js';

/** What shows through a transparent picture. Where its pixels can't be read, a grey on which white and black both show. */
const BACKINGS = { light: '#fff', dark: '#3a4350', unknown: '#c3c9d2' };

/** A picture that has loaded, and what its pixels tell once they have been read. */
export class LoadedPicture {
  readonly url: string;
  /** Its width for its height. A drawing may have none. */
  readonly shape: number | undefined;
  #thumbnail?: Thumbnail;
  #isUnreadable = false;
  #lookAlikes?: { key: string; tiles: boolean[] };

  constructor(image: HTMLImageElement, onRead: () => void) {
    this.url = image.currentSrc;
    this.shape = image.width / image.height || undefined;
    void this.#read(image, onRead);
  }

  get backing(): string {
    if (this.#isUnreadable) return BACKINGS.unknown;
    return this.#thumbnail?.needsDarkBacking ? BACKINGS.dark : BACKINGS.light;
  }

  /** For each tile, whether another looks like it. Where there is no telling, all of them may. */
  lookAlikes(board: Board, cover: Cover): boolean[] | boolean {
    if (!this.#thumbnail) return this.#isUnreadable;
    const key = [board.columns, board.rows, cover.width, cover.height].join();
    if (key !== this.#lookAlikes?.key) {
      this.#lookAlikes = { key, tiles: findLookAlikes(this.#thumbnail.canvas, this.backing, board, cover) };
    }
    return this.#lookAlikes.tiles;
  }

  async #read(image: HTMLImageElement, onRead: () => void): Promise<void> {
    const use = (thumbnail: Thumbnail | undefined): void => {
      this.#thumbnail = thumbnail;
      this.#isUnreadable = !thumbnail;
      onRead();
    };
    use(await thumbnailOf(image).catch(() => undefined));
    // Another origin may allow reading, but only says so when asked.
    if (this.#isUnreadable)
      await loadImage([{ src: this.url }], '')
        .then(thumbnailOf)
        .then(use, () => undefined);
  }
}
