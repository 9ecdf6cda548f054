/** A deep copy as plain JSON, without the fields that are `undefined`. */
export const plain = <T>(value: T): T => JSON.parse(JSON.stringify(value)) as T;

/** Whether two pieces of plain data, with their fields in one order, say the same. */
export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);
