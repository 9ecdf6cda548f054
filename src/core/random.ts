/** Returns a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/**
 * The sfc32 generator, stirred with the seed. What a seed deals is promised to stay the same in every
 * release, so none of this arithmetic may change.
 */
export function seededRandom(seed: string): Random {
  let a = 0x9e3779b9;
  let b = 0x243f6a88;
  let c = 0xb7e15162;
  let counter = 1;
  const next = (): number => {
    const result = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return result >>> 0;
  };
  for (let i = 0; i < seed.length; i++) {
    a ^= seed.charCodeAt(i);
    for (let round = 0; round < 12; round++) next();
  }
  return (bound) => {
    // Draws from the last, incomplete run of `bound` values would favour small results.
    const limit = 2 ** 32 - (2 ** 32 % bound);
    let draw = next();
    while (draw >= limit) draw = next();
    return draw % bound;
  };
}

/** Shuffles in place, every order equally likely. */
export function shuffle<T>(items: T[], random: Random): T[] {
  for (let i = items.length - 1; i > 0; i--) {
    const other = random(i + 1);
    [items[i], items[other]] = [items[other], items[i]];
  }
  return items;
}
