import type { BlockDrop, SlidePuzzle } from 'tileplay';
import { setAttributes, type GameElement } from '../shared/dom.js';
import { isList, type Design, type Values } from './design.js';
import type { Tag } from './options.js';
import { toElement } from './outputs/markup.js';
import { designOn, withOnly } from './schedule.js';

export type Ending = 'win' | 'loss';

const STORE_NAME = 'builder preview';

/** Values that put an ending close, and the steps to it. */
interface Shortcut {
  values: Values;
  play(game: never): void;
}

const UNCOVERED: Values = { cover: '', start: '' };

const SHORTCUTS: Record<Tag, Record<Ending, Shortcut>> = {
  'slide-puzzle': {
    win: {
      values: { board: '', scramble: '1', ...UNCOVERED },
      play: (game: SlidePuzzle) => game.slide(game.state.tiles.at(-1)!),
    },
    loss: {
      values: { board: '', scramble: '12', limit: '12 moves', ...UNCOVERED },
      play: wasteMoves,
    },
  },
  'block-drop': {
    win: {
      values: { goal: '1 second', board: '', gravity: '', opponent: '', countdown: '' },
      play: (game: BlockDrop) => game.start(),
    },
    loss: { values: { goal: '', opponent: '', countdown: '' }, play: dropToTheEnd },
  },
};

function wasteMoves(game: SlidePuzzle): void {
  while (game.slide('up') || game.slide('down'));
}

function dropToTheEnd(game: BlockDrop): void {
  game.start();
  while (game.act('drop'));
}

/** The real element, made from the markup that the outputs hold. */
export class Preview {
  readonly #box: HTMLElement;
  #design!: Design;
  /** The day of a daily game that is on show, in place of today. */
  #day?: string;
  /** The ending that is on show. */
  #ending?: Ending;

  constructor(box: HTMLElement) {
    this.#box = box;
    // The game after a previewed ending is the chosen one again.
    box.addEventListener('before-new-game', (event) => {
      if (!this.#ending) return;
      event.preventDefault();
      this.show(this.#design, this.#day);
      (box.firstElementChild as GameElement).focus();
    });
  }

  /** A design that is on show already is left alone, with whatever has been played on it. */
  show(design: Design, day?: string): void {
    const isShown =
      this.#design && !this.#ending && day === this.#day && toElement(design) === toElement(this.#design);
    this.#ending = undefined;
    this.#design = design;
    this.#day = day;
    if (!isShown) this.#drawAfresh();
  }

  /** The game, or a previewed ending, stays in view while its words and colours are edited. */
  restyle(design: Design): void {
    this.#design = design;
    this.#dress(this.#box.firstElementChild as GameElement);
  }

  showEnding(ending: Ending): void {
    this.#ending = ending;
    SHORTCUTS[this.#design.game][ending].play(this.#drawAfresh() as never);
  }

  /** A new element with nothing saved, as a first visitor gets it. */
  #drawAfresh(): GameElement {
    const create = (): GameElement => document.createElement(this.#design.game);
    this.#box.replaceChildren();
    Object.assign(create(), { persist: STORE_NAME }).clearSaved();
    const game = create();
    this.#dress(game);
    this.#box.append(game);
    return game;
  }

  #dress(game: GameElement): void {
    const template = document.createElement('template');
    template.innerHTML = toElement(this.#shownDesign());
    const wanted = template.content.firstElementChild!;
    setAttributes(
      game,
      [...wanted.attributes].map(({ name, value }) => [name, value]),
    );
    if (game.innerHTML !== wanted.innerHTML) game.replaceChildren(...wanted.childNodes);
  }

  #shownDesign(): Design {
    const { game, values, pictures } = this.#design;
    const shown = {
      ...this.#design,
      // The keys stay with the form.
      values: { ...values, autofocus: '', persist: values.persist?.trim() && STORE_NAME },
    };
    if (!this.#ending) return this.#day ? designOn(shown, this.#day) : shown;
    const ofDay = pictures.find(({ date }) => date && date === this.#day);
    // A gallery's win message comes after its last picture.
    return {
      ...(isList(pictures) ? withOnly(shown, ofDay ?? pictures.at(-1)) : shown),
      values: { ...shown.values, ...SHORTCUTS[game][this.#ending].values },
    };
  }
}
