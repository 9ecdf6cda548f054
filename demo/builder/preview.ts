import type { BlockDrop, SlidePuzzle } from 'tileplay';
import { setAttributes, type GameElement } from '../shared/dom.js';
import type { Design, Values } from './design.js';
import type { Tag } from './options.js';
import { toElement } from './outputs/markup.js';

export type Ending = 'win' | 'loss';

/** Values that put an ending close, and the steps to it. */
interface Shortcut {
  values: Values;
  play(game: never): void;
}

const SHORTCUTS: Record<Tag, Record<Ending, Shortcut>> = {
  'slide-puzzle': {
    win: {
      values: { board: '', scramble: '1' },
      play: (game: SlidePuzzle) => game.slide(game.state.tiles.at(-1)!),
    },
    loss: {
      values: { board: '', scramble: '12', limit: '1 move' },
      play: (game: SlidePuzzle) => game.slide('up') || game.slide('down'),
    },
  },
  'block-drop': {
    win: {
      values: { goal: '1 point', board: '', opponent: '', countdown: '' },
      play: dropToTheEnd,
    },
    loss: { values: { goal: '', opponent: '', countdown: '' }, play: dropToTheEnd },
  },
};

function dropToTheEnd(game: BlockDrop): void {
  game.start();
  while (game.act('drop'));
}

/** The real element, made from the markup that the outputs hold. */
export class Preview {
  readonly #box: HTMLElement;
  #design!: Design;
  /** The ending that is on show. */
  #ending?: Ending;

  constructor(box: HTMLElement) {
    this.#box = box;
    // The game after a previewed ending is the chosen one again.
    box.addEventListener('before-new-game', () => this.#ending && this.show(this.#design));
  }

  show(design: Design): void {
    this.#ending = undefined;
    this.#design = design;
    this.#draw();
  }

  /** A previewed ending stays in view while its words and colours are edited. */
  restyle(design: Design): void {
    this.#design = design;
    this.#draw();
  }

  showEnding(ending: Ending): void {
    this.#ending = ending;
    this.#box.replaceChildren();
    SHORTCUTS[this.#design.game][ending].play(this.#draw() as never);
  }

  #draw(): GameElement {
    const template = document.createElement('template');
    template.innerHTML = toElement(this.#shownDesign());
    const wanted = template.content.firstElementChild!;
    if (this.#box.firstElementChild?.localName !== wanted.localName) {
      this.#box.replaceChildren(document.createElement(wanted.localName));
    }
    const game = this.#box.firstElementChild as GameElement;
    setAttributes(
      game,
      [...wanted.attributes].map(({ name, value }) => [name, value]),
    );
    if (game.innerHTML !== wanted.innerHTML) game.replaceChildren(...wanted.childNodes);
    // What was played or set here would otherwise show, and no visitor would see it.
    game.clearSaved();
    return game;
  }

  #shownDesign(): Design {
    const { game, values, pictures } = this.#design;
    const shown = {
      ...this.#design,
      values: { ...values, persist: values.persist?.trim() && 'builder preview' },
    };
    if (!this.#ending) return shown;
    // A gallery's win message comes after its last picture.
    return {
      ...shown,
      values: { ...shown.values, ...SHORTCUTS[game][this.#ending].values },
      pictures: pictures.slice(-1),
    };
  }
}
