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

function bitsOf(value: number, order: number): string {
  const bits = (value + 2 ** order).toString(2);
  return '0'.repeat(bits.length - order - 1) + bits;
}

const charactersOf = (bits: string): string =>
  bits.replace(/.{1,6}/g, (six) => ALPHABET[parseInt(six.padEnd(6, '0'), 2)]);

/** Writes a game down as it goes, so that reading the replay costs the same however long the game is. */
export class Recorder {
  #text: string;
  #spareBits = '';
  #time = 0;

  constructor(letter: string, options: string[]) {
    this.#text = VERSION + letter;
    for (const option of options) {
      this.#write(bitsOf(option.length, LENGTH_ORDER));
      for (let i = 0; i < option.length; i++) this.#write(bitsOf(option.charCodeAt(i), CHARACTER_ORDER));
    }
  }

  record(time: number, action: number): void {
    this.#write(this.#stepBits(time, action));
    this.#time = time;
  }

  replayAt(time: number): string {
    return this.#text + charactersOf(this.#spareBits + this.#stepBits(time, END));
  }

  #stepBits(time: number, action: number): string {
    return bitsOf(time - this.#time, WAIT_ORDER) + bitsOf(action - END, ACTION_ORDER);
  }

  #write(bits: string): void {
    for (bits = this.#spareBits + bits; bits.length >= 6; bits = bits.slice(6)) {
      this.#text += ALPHABET[parseInt(bits.slice(0, 6), 2)];
    }
    this.#spareBits = bits;
  }
}

/** Reads a replay from the front: first its options, then its steps. */
export class ReplayReader {
  /** The replay without the spaces and line breaks that mail adds. */
  readonly text: string;
  /** Names the game. */
  readonly letter: string;
  readonly #bits: string;
  #position = 0;
  #time = 0;

  constructor(replay: unknown) {
    if (typeof replay !== 'string') refuse('a replay is a string');
    if (replay.length > LONGEST_REPLAY) refuse(`a replay has at most ${LONGEST_REPLAY} characters`);
    this.text = replay.replace(/\s/g, '');
    const [, version, letter, body] = /^(\d{1,4})([a-z])([\w-]*)$/.exec(this.text) ?? refuse('not a replay');
    if (version !== VERSION) refuse(`unknown replay version ${version}`);
    this.letter = letter;
    this.#bits = body.replace(/./g, (character) => (ALPHABET.indexOf(character) + 64).toString(2).slice(1));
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
    const start = this.#bits.indexOf('1', this.#position);
    this.#position = 2 * start - this.#position + order + 1;
    if (start < 0 || this.#position > this.#bits.length) refuse('the replay is cut short');
    return parseInt(this.#bits.slice(start, this.#position), 2) - 2 ** order;
  }
}
