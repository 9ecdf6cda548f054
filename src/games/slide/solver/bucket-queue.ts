/** More than one move can change a score by. An item this much worse than the last best is hopeless. */
const REACH = 1024;

/** A priority queue of small whole numbers with whole scores: a linked list for each score. */
export class BucketQueue {
  private readonly heads = new Int32Array(2 * REACH);
  private readonly links: Int32Array;
  private base = 0;
  private bucket = 0;

  constructor(capacity: number) {
    this.links = new Int32Array(capacity);
  }

  /** The score of the item that was taken last. */
  get score(): number {
    return this.base + this.bucket;
  }

  /** Empties the queue, to be filled with scores near this one. */
  reset(score: number): void {
    this.heads.fill(-1);
    this.base = score - REACH;
    this.bucket = 2 * REACH;
  }

  add(item: number, score: number): void {
    const bucket = score - this.base;
    if (bucket >= 2 * REACH) return;
    this.links[item] = this.heads[bucket];
    this.heads[bucket] = item;
    if (bucket < this.bucket) this.bucket = bucket;
  }

  /** Removes the item with the lowest score. Returns -1 if there is none. */
  take(): number {
    for (const { heads } = this; this.bucket < 2 * REACH; this.bucket++) {
      const item = heads[this.bucket];
      if (item < 0) continue;
      heads[this.bucket] = this.links[item];
      return item;
    }
    return -1;
  }
}
