import { BitWriter } from './bits.js';
import { END, SMALL_ORDER, WAIT_ORDER } from './format.js';
import type { Header, ReplayFormat, Step } from './format.js';

/** One version of a replay, written as far as the game has come. */
class Draft {
  readonly version: number;
  readonly #bits: BitWriter;
  #time = 0;

  constructor(version: number, { letter, version1Options }: ReplayFormat, { options, revision }: Header) {
    const bits = (this.#bits = new BitWriter(version + letter));
    this.version = version;
    if (version === 1) {
      for (const name of version1Options) bits.text(options[name] ?? '');
      return;
    }
    bits.number(revision, SMALL_ORDER);
    for (const name of Object.keys(options).sort()) {
      bits.text(name);
      bits.text(options[name]);
    }
    bits.text('');
  }

  add(step: Step): void {
    this.#write(this.#bits, step);
    this.#time = step.time;
  }

  endedAt(time: number): string {
    const bits = this.#bits.copy();
    this.#write(bits, { time, action: END });
    return bits.finish();
  }

  #write(bits: BitWriter, { time, action, argument }: Step): void {
    bits.number(time - this.#time, WAIT_ORDER);
    if (this.version === 2 && (action === END || argument !== undefined)) bits.number(0, SMALL_ORDER);
    bits.number(action - END, SMALL_ORDER);
    if (argument !== undefined) bits.number(argument, SMALL_ORDER);
  }
}

/**
 * Writes a game down as it goes, so that reading the replay costs the same however long the game is. It writes
 * version 1 for as long as that can hold the game, since a site's server may be older than its pages.
 */
export class Recorder {
  readonly #format: ReplayFormat;
  readonly #header: Header;
  /** The steps so far, while they may yet have to be written again in version 2. */
  #steps: Step[] = [];
  #draft: Draft;

  constructor(format: ReplayFormat, header: Header) {
    const isOld = (name: string): boolean => format.version1Options.includes(name);
    const fitsVersion1 = header.revision === 0 && Object.keys(header.options).every(isOld);
    this.#format = format;
    this.#header = header;
    this.#draft = new Draft(fitsVersion1 ? 1 : 2, format, header);
  }

  record(step: Step): void {
    if (this.#draft.version === 1 && step.argument !== undefined) {
      this.#draft = new Draft(2, this.#format, this.#header);
      for (const earlier of this.#steps.splice(0)) this.#draft.add(earlier);
    }
    if (this.#draft.version === 1) this.#steps.push(step);
    this.#draft.add(step);
  }

  replayAt(time: number): string {
    return this.#draft.endedAt(time);
  }
}
