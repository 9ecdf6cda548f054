// The replay format, as docs/replays.md describes it. Stored games depend on every detail.

import { refuse } from './refuse.js';

const VERSION = '1';
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const LONGEST_REPLAY = 1_000_000;

// Every number is an exponential-Golomb code. Its order is the number of bits that usual values need.
const LENGTH_ORDER = 2;
const CHARACTER_ORDER = 7;
const WAIT_ORDER = 9;
const ACTION_ORDER = 2;

/** The action code of a replay's last step, which only carries the time since the last real action. */
export const END = -1;

/** An action code and the game's clock when it was taken. */
export type Step = [time: number, action: number];

/** The bits of an unfinished character stand behind a leading 1, which tells how many there are. */
const NO_BITS = 1;

/** Writes a game down as it goes, so that reading the replay costs the same however long the game is. */
export class Recorder {
  #text: string;
  #spareBits = NO_BITS;
  #time = 0;

  constructor(letter: string, options: string[]) {
    this.#text = VERSION + letter;
    for (const option of options) {
      this.#write(option.length, LENGTH_ORDER);
      for (let i = 0; i < option.length; i++) this.#write(option.charCodeAt(i), CHARACTER_ORDER);
    }
  }

  record(time: number, action: number): void {
    this.#write(time - this.#time, WAIT_ORDER);
    this.#write(action - END, ACTION_ORDER);
    this.#time = time;
  }

  replayAt(time: number): string {
    const before = [this.#text, this.#spareBits, this.#time] as const;
    this.record(time, END);
    while (this.#spareBits !== NO_BITS) this.#writeBit(0);
    const replay = this.#text;
    [this.#text, this.#spareBits, this.#time] = before;
    return replay;
  }

  #write(value: number, order: number): void {
    let place = 1 << order;
    const code = value + place;
    for (; place * 2 <= code; place *= 2) this.#writeBit(0);
    for (; place >= 1; place /= 2) this.#writeBit((code / place) & 1);
  }

  #writeBit(bit: number): void {
    const bits = this.#spareBits * 2 + bit;
    this.#spareBits = bits < 64 ? bits : NO_BITS;
    if (bits >= 64) this.#text += ALPHABET[bits - 64];
  }
}

/** Reads a replay from the front: first its options, then its steps. */
export class ReplayReader {
  /** The replay without the spaces and line breaks that mail adds. */
  readonly text: string;
  /** Names the game. */
  readonly letter: string;
  #position = VERSION.length + 1;
  #character = 0;
  #bitsLeft = 0;
  #time = 0;

  constructor(replay: unknown) {
    if (typeof replay !== 'string') refuse('a replay is a string');
    if (replay.length > LONGEST_REPLAY) refuse(`a replay has at most ${LONGEST_REPLAY} characters`);
    this.text = replay.replace(/\s/g, '');
    const [, version, letter] = /^(\d{1,4})([a-z])[\w-]*$/.exec(this.text) ?? refuse('not a replay');
    if (version !== VERSION) refuse(`unknown replay version ${version}`);
    this.letter = letter;
  }

  option(): string {
    let text = '';
    for (let left = this.#read(LENGTH_ORDER); left > 0; left--) {
      text += String.fromCharCode(this.#read(CHARACTER_ORDER));
    }
    return text;
  }

  step(): Step {
    return [(this.#time += this.#read(WAIT_ORDER)), this.#read(ACTION_ORDER) + END];
  }

  #read(order: number): number {
    let width = order;
    while (!this.#readBit()) width++;
    let code = 1;
    while (width--) code = code * 2 + this.#readBit();
    return code - (1 << order);
  }

  #readBit(): number {
    if (!this.#bitsLeft) {
      this.#character = ALPHABET.indexOf(this.text[this.#position++] ?? refuse('the replay is cut short'));
      this.#bitsLeft = 6;
    }
    return (this.#character >> --this.#bitsLeft) & 1;
  }
}
