/** No more than three flashes come in this time, which is fewer than three a second. */
const WINDOW_MS = 1100;

/** Rations one well's flashes, however fast the play. */
export class Flashes {
  #times: number[] = [];

  /** Counts a flash, or returns `false` if it would be one too many. A minor one leaves room for a major one. */
  take(rank: 'major' | 'minor'): boolean {
    const now = performance.now();
    this.#times = this.#times.filter((time) => now - time < WINDOW_MS);
    const isAllowed = this.#times.length < (rank === 'major' ? 3 : 2);
    if (isAllowed) this.#times.push(now);
    return isAllowed;
  }
}
