/** Turns down input that cannot be used. */
export function refuse(reason: string): never {
  throw new RangeError(reason);
}
