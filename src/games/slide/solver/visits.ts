const SLOT_BITS = 14;

/** Remembers recent positions exactly, so that one reached again by another route is not searched twice. */
export class Visits {
  private readonly slots = new Int32Array(4 << SLOT_BITS);

  clear(): void {
    this.slots.fill(0);
  }

  /** Notes a position, given as three group states and the gap. Returns whether it was met no deeper before. */
  repeats(a: number, b: number, c: number, gap: number, depth: number): boolean {
    const { slots } = this;
    const hash = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b) ^ Math.imul(c + gap, 0xc2b2ae35);
    const at = (hash >>> (32 - SLOT_BITS)) * 4;
    const isSame =
      slots[at] === a && slots[at + 1] === b && slots[at + 2] === c && slots[at + 3] % 16 === gap;
    if (isSame && slots[at + 3] >> 4 <= depth) return true;
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = depth * 16 + gap;
    return false;
  }
}
