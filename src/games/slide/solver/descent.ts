import { range } from '../../../core/range.js';
import type { Board } from '../engine/board.js';
import { sourcesOf, type Moves } from './grid.js';
import { distanceAfter, type PatternTables } from './pattern-tables.js';
import { pack, viewOf, type PatternView } from './pattern-view.js';
import { Visits } from './visits.js';

const NODES_PER_STEP = 4096;

// What the stack holds for each move made. A view's slack is the moves that are left, less its bound.
const CHOICE = 0;
const SLACK = 1;
const IMAGE_SLACK = 2;
const STATE = 3;
const IMAGE_STATE = 4;
const FRAME = 5;

const FIRST_CHOICE = 64 * 4;

/** From `way * 4` on, the ways that may follow that one, ended by -1. From `FIRST_CHOICE`, those to begin with. */
function listChoices(sources: Int8Array, firstGap: number): Int8Array {
  const choices = new Int8Array(FIRST_CHOICE + 5).fill(-1);
  const waysFrom = (gap: number, lastGap = -1): number[] =>
    range(4)
      .map((move) => gap * 4 + move)
      .filter((way) => sources[way] >= 0 && sources[way] !== lastGap);
  sources.forEach((source, way) => choices.set(waysFrom(source, way >> 2), way * 4));
  choices.set(waysFrom(firstGap), FIRST_CHOICE);
  return choices;
}

/** A depth-first search for a solution of exactly `length` moves. It keeps its own stack, so it can pause. */
export class Descent {
  /** This is `length` at a solution, and -1 once there is none. */
  depth = 0;
  private length = 0;
  private horizon = 0;
  private stack = new Int32Array();
  /** For each cell, its tile's group in both views: `image * 4 + direct`. */
  private readonly tiles: Uint8Array;
  private readonly sources: Int8Array;
  private readonly choices: Int8Array;
  private readonly direct: PatternView;
  private readonly image: PatternView;
  private readonly visits = new Visits();

  constructor(
    board: Board,
    private readonly tables: PatternTables,
  ) {
    this.sources = sourcesOf(board);
    this.choices = listChoices(this.sources, board.tiles.indexOf(0));
    this.direct = viewOf(board, tables, false);
    this.image = viewOf(board, tables, board.columns === board.rows);
    this.tiles = Uint8Array.from(
      board.tiles,
      (tile) => this.image.groupOf[tile] * 4 + this.direct.groupOf[tile],
    );
  }

  /**
   * Starts a search, at first or after one has failed. Farther than `horizon` moves from the end, the two views
   * must keep some slack between them: one for every two moves. So only a horizon of `length` misses nothing.
   */
  begin(length: number, horizon: number): void {
    this.depth = 0;
    this.length = length;
    this.horizon = horizon;
    this.visits.clear();
    this.stack = new Int32Array((length + 1) * FRAME);
    this.stack.set([FIRST_CHOICE, length - this.direct.bound, length - this.image.bound]);
  }

  get moves(): Moves {
    return range(this.depth).map((depth) => this.choices[this.stack[depth * FRAME + CHOICE] - 1] & 3);
  }

  /** Searches on for a while, and counts the nodes. The look-ups are written out twice, as calls are slow here. */
  step(): number {
    const { stack, tiles, sources, choices, visits } = this;
    const { links, shifts, digest, starts, orderCount } = this.tables;
    const { states } = this.direct;
    const { states: imageStates, ways: imageWays } = this.image;
    const end = this.length * FRAME;
    const horizonTop = end - (this.horizon + 1) * FRAME;
    let top = this.depth * FRAME;
    let choice = stack[top + CHOICE];
    let nodes = 0;
    while (nodes < NODES_PER_STEP && top < end) {
      const way = choices[choice++];
      if (way < 0) {
        top -= FRAME;
        if (top < 0) break;
        choice = stack[top + CHOICE];
        const lastWay = choices[choice - 1];
        const tile = (tiles[sources[lastWay]] = tiles[lastWay >> 2]);
        states[tile & 3] = stack[top + STATE];
        imageStates[tile >> 2] = stack[top + IMAGE_STATE];
        continue;
      }
      nodes++;
      const tile = tiles[sources[way]];

      const group = tile & 3;
      const state = states[group];
      const link = links[((state >> 10) & 0x7fff) * 64 + way];
      const order = shifts[(link & 63) * orderCount + (state & 0x3ff)];
      const distance = distanceAfter(state >> 25, digest, starts[group] + (link >> 6) * orderCount + order);
      const slack = stack[top + SLACK] - 1 - distance + (state >> 25);
      if (slack < 0) continue;

      const imageGroup = tile >> 2;
      const imageState = imageStates[imageGroup];
      const imageLink = links[((imageState >> 10) & 0x7fff) * 64 + imageWays[way]];
      const imageOrder = shifts[(imageLink & 63) * orderCount + (imageState & 0x3ff)];
      const imageAt = starts[imageGroup] + (imageLink >> 6) * orderCount + imageOrder;
      const imageDistance = distanceAfter(imageState >> 25, digest, imageAt);
      const imageSlack = stack[top + IMAGE_SLACK] - 1 - imageDistance + (imageState >> 25);
      if (imageSlack < 0 || (slack + imageSlack) * 2 * FRAME < horizonTop - top) continue;

      states[group] = pack(distance, link >> 6, order);
      // With no slack, a position is quicker to search again than to look up.
      if (slack + imageSlack > 0 && visits.repeats(states[0], states[1], states[2], sources[way], top)) {
        states[group] = state;
        continue;
      }
      imageStates[imageGroup] = pack(imageDistance, imageLink >> 6, imageOrder);
      tiles[way >> 2] = tile;
      stack[top + CHOICE] = choice;
      stack[top + STATE] = state;
      stack[top + IMAGE_STATE] = imageState;
      top += FRAME;
      choice = way * 4;
      stack[top + SLACK] = slack;
      stack[top + IMAGE_SLACK] = imageSlack;
    }
    if (top >= 0) stack[top + CHOICE] = choice;
    this.depth = (top / FRAME) | 0;
    return nodes;
  }
}
