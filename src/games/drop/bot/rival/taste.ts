/** What the bot thinks each feature is worth. A row of attack is about 100. */
export type Taste = typeof ATTACKING;

export const ATTACKING = {
  // What a piece does.
  /** For each row that is sent or cancelled. */
  attack: 100,
  /** A clear that is neither a quad nor a T-spin, and each of its rows. */
  plainClear: -120,
  plainRow: -10,
  /** Each row of a T-spin single or of a mini. */
  smallSpinRow: -100,
  /** A T that clears nothing by a spin. */
  wastedT: -130,

  // What it leaves in hand.
  chained: 80,
  spareT: 40,
  spareI: 15,

  // The stack.
  /** Each row of its height, and the square of those that reach into the top half of the well. */
  height: -20,
  danger: -20,
  /** A covered cell that a piece can be tucked into, and one that it cannot. */
  overhang: -50,
  hole: -110,
  rowWithHole: -60,
  /** Each block that lies on top of either. */
  cover: -15,
  /** Each change between block and gap along a row. */
  rowChange: -10,
  /** Each row of difference between neighbouring columns, and the square of it. The shaft is left out. */
  step: -18,
  stepSquared: -6,
  /** Each row that is full but for the shaft, which is the lowest column. */
  readyRow: 40,
  /** Where the shaft is. */
  shaftAtWall: -30,
  shaftNearWall: -40,
  /** A slot for a T-spin, by the rows that it would clear. */
  emptySlot: 60,
  singleSlot: 150,
  doubleSlot: 280,
};

/** Clears rows as they come, as a beginner does. */
export const TIDY: Taste = {
  ...ATTACKING,
  attack: 0,
  plainClear: 60,
  smallSpinRow: 0,
  wastedT: 0,
  chained: 0,
  readyRow: 0,
  shaftAtWall: 0,
  shaftNearWall: 0,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
};
