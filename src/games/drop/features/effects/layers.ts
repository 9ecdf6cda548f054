import { createDiv, detach } from '../../../../views/dom.js';
import type { Cell } from '../../engine/pieces.js';
import type { WellView } from '../../views/well-view.js';

/** A new effect takes the place of the oldest of its kind beyond these numbers, which bounds the nodes. */
const MOST = { trail: 2, shine: 2, burst: 1, points: 1, quake: 1, attack: 1 };

type Kind = keyof typeof MOST;

/** Moves a node that is one cell large to a cell. */
export function place<Node extends HTMLElement>(node: Node, [x, y]: Cell): Node {
  node.style.left = `${x * 100}%`;
  node.style.top = `${y * 100}%`;
  return node;
}

/** The nodes that decorate one well. */
export class Layers {
  readonly board: HTMLElement;
  readonly stack: HTMLElement;
  readonly tint: HTMLElement;
  readonly danger: HTMLElement;
  readonly drain: HTMLElement;
  /** Over the stack, and under the falling piece. */
  readonly #passing: HTMLElement;
  readonly #running = new Map<HTMLElement, Kind>();
  #game?: object;

  constructor({ board, stack }: WellView) {
    this.board = board;
    this.stack = stack;
    this.tint = createDiv(board, { class: 'wash tint' });
    this.danger = createDiv(board, { class: 'wash danger' });
    this.drain = createDiv(board, { class: 'wash drain' });
    this.#passing = createDiv(board, { class: 'layer passing', 'aria-hidden': 'true' });
    stack.after(this.#passing);
  }

  /** What still moves of one game does not show in the next. */
  follow(game: object | undefined): void {
    if (game !== this.#game) for (const node of this.#running.keys()) this.#end(node);
    this.#game = game;
  }

  /** Adds a node for `animate` to fill and move, and takes it away when those animations are over. */
  play(kind: Kind, animate: (node: HTMLElement) => Animation[], parent = this.#passing): void {
    const others = [...this.#running.keys()].filter((node) => this.#running.get(node) === kind);
    if (others.length >= MOST[kind]) this.#end(others[0]);
    const node = createDiv(parent, { class: `layer ${kind}` });
    this.#running.set(node, kind);
    void Promise.allSettled(animate(node).map(({ finished }) => finished)).then(() => this.#end(node));
  }

  #end(node: HTMLElement): void {
    this.#running.delete(node);
    detach(node);
  }
}
