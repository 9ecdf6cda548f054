import type { LitElement, ReactiveController } from 'lit';
import { unquote } from '../../../core/readers.js';
import type { Report } from '../../../session/happenings.js';
import type { Board } from '../engine/board.js';
import { findLookAlikes } from '../views/look-alikes.js';

/** The host's options for the picture. */
type Options = () => { readonly src?: string; readonly alt?: string };

const load = (attributes: Partial<HTMLImageElement>): Promise<HTMLImageElement> =>
  new Promise((resolve, reject) => {
    const image: HTMLImageElement = Object.assign(new Image(), attributes);
    image.onload = (): void => resolve(image);
    image.onerror = reject;
  });

/** Loads the picture of `src` or of the slotted image, and finds the tiles that look alike in it. */
export class PictureController implements ReactiveController {
  /** The picture, once it has loaded. */
  image?: HTMLImageElement;
  alt = '';
  readonly #host: LitElement;
  readonly #options: Options;
  readonly #report: Report;
  readonly #observer: MutationObserver;
  #source = '';
  #readable?: HTMLImageElement;
  #lookAlikes: Record<string, boolean[] | undefined> = {};

  constructor(host: LitElement, options: Options, report: Report) {
    this.#host = host;
    this.#options = options;
    this.#report = report;
    this.#observer = new MutationObserver(() => host.requestUpdate());
    host.addController(this);
  }

  /** For each tile, whether another looks like it; nothing where the pixels can't be read. */
  lookAlikes(board: Board): boolean[] | undefined {
    const { image } = this;
    const size = `${board.columns}x${board.rows}`;
    if (!image || size in this.#lookAlikes) return this.#lookAlikes[size];
    try {
      return (this.#lookAlikes[size] = findLookAlikes(this.#readable ?? image, board));
    } catch {
      if (!this.#readable) void this.#askToRead(image);
      return (this.#lookAlikes[size] = undefined);
    }
  }

  hostConnected(): void {
    // The parser adds the child after the element is made, and lazy loaders fill in its `src` later still.
    this.#observer.observe(this.#host, {
      childList: true,
      subtree: true,
      attributeFilter: ['src', 'alt', 'slot'],
    });
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    const host = this.#host;
    const child = host.querySelector<HTMLImageElement>(':scope>img[slot=picture],:scope>[slot=picture] img');
    const { src: own, alt } = this.#options();
    const { src = '', srcset = '', sizes = '' } = own ? { src: own } : (child ?? {});
    this.alt = alt ?? unquote(child?.alt ?? '');
    if (src + srcset !== this.#source) void this.#show({ sizes, srcset, src }, (this.#source = src + srcset));
  }

  async #show(attributes: Partial<HTMLImageElement>, source: string): Promise<void> {
    this.image = this.#readable = undefined;
    this.#lookAlikes = {};
    if (!source) return;
    const image = await load(attributes).catch(() => undefined);
    if (source !== this.#source) return;
    if (!image)
      this.#report({ code: 'picture', message: `can't load the picture "${source.slice(0, 200)}"` });
    this.image = image;
    this.#host.requestUpdate();
  }

  /** Another origin may allow reading, but only says so when asked. */
  async #askToRead(image: HTMLImageElement): Promise<void> {
    this.#readable = image;
    const readable = await load({ crossOrigin: '', src: image.currentSrc }).catch(() => undefined);
    if (!readable || image !== this.image) return;
    this.#readable = readable;
    this.#lookAlikes = {};
    this.#host.requestUpdate();
  }
}
