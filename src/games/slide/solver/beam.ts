import type { Board } from '../engine/board.js';
import { BucketQueue } from './bucket-queue.js';
import { sourcesOf } from './grid.js';
import { Scoring } from './scoring.js';

// A position is a record of these 32-bit fields. `TILES` begins a byte for each cell.
const SCORE = 0;
const HASH = 1;
const GAP = 2;
const BACK = 3;
const TILES = 4;

/** Zobrist keys, at `tile * cells + cell`. The gap has them, and so does a target while it is not home. */
function makeKeys(cells: number, targets: number): Int32Array {
  const keys = new Int32Array(cells * cells);
  for (let at = 0, key = 1; at < (targets + 1) * cells; at++) {
    key = Math.imul(key + 1, 0x9e3779b1);
    keys[at] = key ^= key >>> 15;
  }
  for (let tile = 1; tile <= targets; tile++) keys[tile * cells + tile - 1] = 0;
  return keys;
}

/** The most promising positions after some number of moves, best first. A child is `parent * 4 + move`. */
export class Beam {
  size = 1;
  /** The index of a position whose hash says that every target is home, once there is one. */
  arrival = -1;
  /** Two levels of records: the current one begins at `current`, and the one being filled at `next`. */
  private readonly words: Int32Array;
  private readonly bytes: Uint8Array;
  private current = 0;
  private next: number;
  private kept = 0;
  private readonly stride: number;
  private readonly cells: number;
  private readonly sources: Int8Array;
  private readonly scoring: Scoring;
  private readonly children: BucketQueue;
  private readonly keys: Int32Array;
  /** Recent hashes, so that the beam neither circles nor fills with positions alike in all their targets. */
  private readonly seen: Int32Array;

  constructor(board: Board, targets: number, width: number) {
    const { tiles } = board;
    const cells = (this.cells = tiles.length);
    const keys = (this.keys = makeKeys(cells, targets));
    this.stride = TILES + Math.ceil(cells / 4);
    this.next = width * this.stride;
    this.words = new Int32Array(2 * this.next);
    this.bytes = new Uint8Array(this.words.buffer);
    this.sources = sourcesOf(board);
    this.scoring = new Scoring(board, targets);
    this.children = new BucketQueue(width * 4);
    this.seen = new Int32Array(1 << (32 - Math.clz32(width * 16 + 8000)));
    const hash = tiles.reduce((sum, tile, cell) => sum ^ (tile && keys[tile * cells + cell]), 0);
    this.words.set([0, hash, tiles.indexOf(0), -1]);
    this.bytes.set(tiles, TILES * 4);
    this.children.reset(0);
  }

  /** The best score, counted from the starting position's. */
  get score(): number {
    return this.words[this.current + SCORE];
  }

  /** Scores the children of a run of positions. */
  expand(from: number, to: number): void {
    const { words, bytes, current, stride, sources, scoring, children } = this;
    for (let parent = from; parent < to; parent++) {
      const at = current + parent * stride;
      const gap = words[at + GAP];
      for (let move = 0; move < 4; move++) {
        const source = sources[gap * 4 + move];
        if (source < 0 || move === words[at + BACK]) continue;
        children.add(
          parent * 4 + move,
          words[at + SCORE] + scoring.change(bytes, (at + TILES) * 4, source, gap),
        );
      }
    }
  }

  /** Keeps the best new children until there are `limit`, and lists them in `lineage`. */
  keep(limit: number, lineage: Uint16Array): void {
    const { words, bytes, current, next, stride, sources, keys, cells, children, seen } = this;
    for (let child; this.kept < limit && (child = children.take()) >= 0;) {
      const from = current + (child >> 2) * stride;
      const gap = words[from + GAP];
      const source = sources[gap * 4 + (child & 3)];
      const tile = bytes[(from + TILES) * 4 + source];
      const hash = words[from + HASH] ^ keys[tile * cells + gap] ^ keys[tile * cells + source];
      const hashWithGap = hash ^ keys[source];
      if (seen[hashWithGap & (seen.length - 1)] === hashWithGap) continue;
      seen[hashWithGap & (seen.length - 1)] = hashWithGap;

      const to = next + this.kept * stride;
      words[to + SCORE] = children.score;
      words[to + HASH] = hash;
      words[to + GAP] = source;
      words[to + BACK] = (child & 3) ^ 1;
      for (let field = TILES; field < stride; field++) words[to + field] = words[from + field];
      bytes[(to + TILES) * 4 + gap] = tile;
      bytes[(to + TILES) * 4 + source] = 0;
      if (!hash && this.arrival < 0) this.arrival = this.kept;
      lineage[this.kept++] = child;
    }
  }

  /** Makes the children that were kept the current level. */
  advance(): void {
    [this.current, this.next, this.size, this.kept] = [this.next, this.current, this.kept, 0];
    this.children.reset(this.score);
  }
}
