// Whole numbers as exponential-Golomb codes, six bits to a character. A code's order is the number of bits
// that usual values need.

import { refuse } from '../refuse.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LENGTH_ORDER = 2;
const CHARACTER_ORDER = 7;

/** The bits of an unfinished character stand behind a leading 1, which tells how many there are. */
const NO_BITS = 1;

export class BitWriter {
  #text: string;
  #spareBits: number;

  constructor(text: string, spareBits = NO_BITS) {
    this.#text = text;
    this.#spareBits = spareBits;
  }

  copy(): BitWriter {
    return new BitWriter(this.#text, this.#spareBits);
  }

  number(value: number, order: number): void {
    let place = 1 << order;
    const code = value + place;
    for (; place * 2 <= code; place *= 2) this.#bit(0);
    for (; place >= 1; place /= 2) this.#bit((code / place) & 1);
  }

  text(text: string): void {
    this.number(text.length, LENGTH_ORDER);
    for (let i = 0; i < text.length; i++) this.number(text.charCodeAt(i), CHARACTER_ORDER);
  }

  /** Fills the last character, and returns all that was written. */
  finish(): string {
    while (this.#spareBits !== NO_BITS) this.#bit(0);
    return this.#text;
  }

  #bit(bit: number): void {
    const bits = this.#spareBits * 2 + bit;
    this.#spareBits = bits < 64 ? bits : NO_BITS;
    if (bits >= 64) this.#text += ALPHABET[bits - 64];
  }
}

export class BitReader {
  readonly #text: string;
  #position = 0;
  #character = 0;
  #bitsLeft = 0;

  constructor(text: string) {
    this.#text = text;
  }

  number(order: number): number {
    let width = order;
    while (!this.#bit()) width++;
    let code = 1;
    while (width--) code = code * 2 + this.#bit();
    return code - (1 << order);
  }

  text(): string {
    let text = '';
    for (let left = this.number(LENGTH_ORDER); left > 0; left--) {
      text += String.fromCharCode(this.number(CHARACTER_ORDER));
    }
    return text;
  }

  #bit(): number {
    if (!this.#bitsLeft) {
      this.#character = ALPHABET.indexOf(this.#text[this.#position++] ?? refuse('the replay is cut short'));
      this.#bitsLeft = 6;
    }
    return (this.#character >> --this.#bitsLeft) & 1;
  }
}
