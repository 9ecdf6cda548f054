// How a game's card looks before its script is there. Whatever holds a game's place paints it with this.

export const CARD_RADIUS = 16;
export const CARD_COLOURS = { light: '#f6f3ec', dark: '#242a33' };

const PAPER = `var(--tileplay-background, light-dark(${CARD_COLOURS.light}, ${CARD_COLOURS.dark}))`;

const cardWith = (board: string): string =>
  `border-radius: var(--tileplay-radius, ${CARD_RADIUS}px); ` +
  `background: linear-gradient(#8882, #8882) center / ${board} no-repeat ${PAPER};`;

/** For each game, the declarations of an empty card with a faint board on it. */
export const EMPTY_CARDS = { 'slide-puzzle': cardWith('90% 72%'), 'block-drop': cardWith('48% 90%') };
