// The key presses that the measures of play share.

/** Puts the game where every press of the pattern moves something, and counts its moves. */
export function prepare() {
  const game = document.querySelector('block-drop, slide-puzzle');
  game?.start?.();
  for (let step = 0; game?.slide && step < 14; step++) game.slide(step < 9 ? 'left' : 'right');
  game?.focus();
  window.moves = game ? 0 : undefined;
  game?.addEventListener('move', () => window.moves++);
}

export const keyAt = (press) => (press % 4 < 2 ? 'ArrowLeft' : 'ArrowRight');
