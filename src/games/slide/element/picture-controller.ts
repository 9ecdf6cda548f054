import type { LitElement, ReactiveController } from 'lit';
import type { Properties } from '../../../core/option-table.js';
import { isSame } from '../../../core/plain.js';
import { unquote } from '../../../core/readers.js';
import { today } from '../../../session/calendar.js';
import { DATE_MARK } from '../../../session/daily.js';
import type { Report } from '../../../session/happenings.js';
import type { SlideContext } from '../features/context.js';
import type { SlideTable } from '../options.js';
import type { SlideSession } from '../session/definition.js';
import { levelOf, pictureIndex } from '../session/levels.js';
import { LoadedPicture } from './loaded-picture.js';
import {
  candidatesOf,
  findImages,
  loadImage,
  slotWrappers,
  WATCHED,
  type Candidate,
  type Candidates,
} from './slotted-pictures.js';

/** Loads the picture that belongs to the game, wherever the host gave it, and in a gallery the next one too. */
export class PictureController implements ReactiveController {
  /** The picture, once it has loaded. */
  loaded?: LoadedPicture;
  /** Whether there is a picture that has neither loaded nor failed yet. */
  isLoading = false;
  alt = '';
  readonly #host: LitElement;
  readonly #session: SlideSession;
  readonly #report: Report;
  readonly #onChildren: () => void;
  readonly #observer = new MutationObserver(() => this.#followChildren());
  /** The slotted images, unless an option overrides them. */
  #images: HTMLImageElement[] = [];
  #followed?: { values: object; place: object };
  #wanted: Candidates = [];

  /** `onChildren` is called when the slotted pictures may have changed. */
  constructor({ host, session, report }: SlideContext, onChildren: () => void) {
    this.#onChildren = onChildren;
    this.#host = host;
    this.#session = session;
    this.#report = report;
    host.addController(this);
  }

  /** The host's options, in which slotted images that are several or dated stand for `pictures`. */
  withSlotted(options: Properties<SlideTable>): Properties<SlideTable> {
    this.#images = options.src || options.pictures?.length ? [] : findImages(this.#host);
    if (this.#images.length < 2 && !this.#images[0]?.dataset.date) return options;
    const pictures = this.#images.map(({ src, alt, dataset: { size, scramble, limit, date } }) => ({
      src,
      alt,
      size,
      scramble,
      limit,
      date,
    }));
    return Object.create(options, { pictures: { value: pictures } }) as Properties<SlideTable>;
  }

  hostConnected(): void {
    // The parser adds the children after the element is made, and scripts fill in their addresses later still.
    this.#observer.observe(this.#host, { childList: true, subtree: true, attributeFilter: WATCHED });
    this.#followChildren();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  hostUpdate(): void {
    const { values, place } = this.#session;
    // An address may hold a whole file, so it is not looked at again for every move.
    if (values !== this.#followed?.values || place !== this.#followed.place) this.#follow();
    this.#followed = { values, place };
  }

  #follow(): void {
    const { values, place } = this.#session;
    const index = values.pictures ? pictureIndex(values, place) : 0;
    const candidates = this.#candidatesAt(index);
    this.alt = this.#isShown(index)
      ? this.#withDate(
          values.pictures?.[index].alt || (values.alt ?? unquote(this.#images[index]?.alt ?? '')),
        )
      : '';
    if (!isSame(candidates, this.#wanted)) void this.#show((this.#wanted = candidates));
  }

  #followChildren(): void {
    slotWrappers(this.#host);
    this.#onChildren();
    this.#host.requestUpdate();
  }

  #withDate(text: string): string {
    const { date } = this.#session.place;
    return date ? text.replace(DATE_MARK, date) : text;
  }

  /** A day may have no picture. And a host who forgot `daily` must not give away those of later days. */
  #isShown(index: number | undefined): index is number {
    const { values } = this.#session;
    if (index === undefined) return false;
    const date = values.pictures?.[index].date;
    return values.daily || !date || date <= today(values);
  }

  #candidatesAt(index: number | undefined): Candidates {
    if (!this.#isShown(index)) return [{}];
    const { pictures, src } = this.#session.values;
    const image = this.#images[index];
    const candidates = image ? candidatesOf(image) : [{ src: pictures ? pictures[index].src : src }];
    return candidates.map((each: Candidate) => ({
      ...each,
      src: each.src && this.#withDate(each.src),
      srcset: each.srcset && this.#withDate(each.srcset),
    }));
  }

  async #show(candidates: Candidates): Promise<void> {
    const { src, srcset } = candidates.at(-1)!;
    const address = src || srcset;
    this.loaded = undefined;
    this.isLoading = Boolean(address);
    if (!address) return;
    const image = await loadImage(candidates).catch(() => undefined);
    if (candidates !== this.#wanted) return;
    this.isLoading = false;
    if (image) this.loaded = new LoadedPicture(image, () => this.#host.requestUpdate());
    else {
      const advice = address.search(DATE_MARK) < 0 ? '' : ': {date} is replaced only in a daily game';
      this.#report({
        code: 'picture',
        message: `can't load the picture "${address.slice(0, 200)}"${advice}`,
      });
    }
    this.#host.requestUpdate();
    this.#fetchAhead();
  }

  #fetchAhead(): void {
    const level = levelOf(this.#session.values, this.#session.place);
    // If it fails, that is told when its turn comes.
    if (level && !level.isLast) loadImage(this.#candidatesAt(level.index + 1)).catch(() => undefined);
  }
}
