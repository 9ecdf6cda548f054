import { refuse } from '../refuse.js';
import { BitReader } from './bits.js';
import { END, LONGEST_REPLAY, SMALL_ORDER, WAIT_ORDER } from './format.js';
import type { Header, ReplayFormat, Step } from './format.js';

/** Reads a replay from the front: first its header, then its steps. */
export class ReplayReader {
  /** The replay without the spaces and line breaks that mail adds. */
  readonly text: string;
  readonly version: number;
  /** Names the game. */
  readonly letter: string;
  readonly #bits: BitReader;
  #time = 0;

  constructor(replay: unknown) {
    if (typeof replay !== 'string') refuse('a replay is a string');
    if (replay.length > LONGEST_REPLAY) refuse(`a replay has at most ${LONGEST_REPLAY} characters`);
    this.text = replay.replace(/\s/g, '');
    const [, version, letter, bits] = /^(\d{1,4})([a-z])([\w-]*)$/.exec(this.text) ?? refuse('not a replay');
    if (version !== '1' && version !== '2') refuse(`unknown replay version ${version}`);
    this.version = Number(version);
    this.letter = letter;
    this.#bits = new BitReader(bits);
  }

  header(format: ReplayFormat): Header {
    const bits = this.#bits;
    if (this.version === 1) {
      const texts = format.version1Options.map((name) => [name, bits.text()]);
      return { options: Object.fromEntries(texts.filter(([, text]) => text)), revision: 0 };
    }
    const revision = bits.number(SMALL_ORDER);
    if (revision > format.revision) refuse(`unknown replay revision ${revision} of the rules`);
    const options: Header['options'] = {};
    for (let name = bits.text(); name; name = bits.text()) {
      if (!format.options.includes(name)) refuse(`unknown replay option "${name.slice(0, 80)}"`);
      options[name] = bits.text();
    }
    return { options, revision };
  }

  step(): Step {
    const bits = this.#bits;
    const time = (this.#time += bits.number(WAIT_ORDER));
    const action = this.#action();
    if (action !== END || this.version === 1) return { time, action };
    // In version 2 the code of the end is followed by itself, or else by an action with an argument.
    const escaped = this.#action();
    return escaped === END ? { time, action } : { time, action: escaped, argument: bits.number(SMALL_ORDER) };
  }

  #action(): number {
    return this.#bits.number(SMALL_ORDER) + END;
  }
}
