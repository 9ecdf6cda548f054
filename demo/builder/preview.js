import { setAttributes } from '../shared/attributes.js';
import { attributesOf } from './snippets.js';

/** For each game, choices that put a win one step away, and that step. */
const QUICK_WINS = {
  'slide-puzzle': [{ scramble: 1 }, (game) => game.slide(game.state.tiles.at(-1))],
  'block-drop': [{ goal: '1 second' }, (game) => game.start()],
};

/** The real element, with the attributes that the snippet gives it. */
export class Preview {
  #box;
  #choices;
  /** What a previewed win has changed. */
  #changes = {};

  constructor(box) {
    this.#box = box;
    // The game after a previewed win is the chosen one again.
    box.addEventListener('before-new-game', () => this.show(this.#choices));
  }

  show(choices) {
    this.#changes = {};
    this.restyle(choices);
  }

  /** A previewed win stays in view while its words and colours are edited. */
  restyle(choices) {
    this.#choices = choices;
    this.#draw();
  }

  showWin() {
    const [changes, win] = QUICK_WINS[this.#choices.game];
    this.#changes = changes;
    const game = this.#draw();
    game.newGame();
    win(game);
  }

  #draw() {
    const choices = { ...this.#choices, ...this.#changes };
    const box = this.#box;
    if (box.firstChild?.localName !== choices.game) box.replaceChildren(document.createElement(choices.game));
    const game = box.firstChild;
    const message = Object.assign(document.createElement('p'), { slot: 'win', textContent: choices.win });
    setAttributes(game, attributesOf(choices));
    game.replaceChildren(choices.win.trim() && message);
    return game;
  }
}
