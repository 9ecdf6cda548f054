// Imports every entry in Node, and prints what each exports and what they compute.
const { SlideGame, verify } = await import('tileplay/engine');
const { solve } = await import('tileplay/solver');
// The elements bring Lit, which gives Node a stand-in for the registry. These two must not.
const hasRegistry = 'customElements' in globalThis;

const exported = {};
for (const entry of [
  '',
  '/slide-puzzle',
  '/block-drop',
  '/engine',
  '/solver',
  '/events',
  '/react',
  '/svelte',
  '/vue',
]) {
  exported[`tileplay${entry}`] = Object.keys(await import(`tileplay${entry}`));
}

const board = '1 2 3/4 5 6/7 0 8';
const game = new SlideGame({ board });
game.slide('left');

const { path } = await solve(board);
const { status } = verify(game.replay).state;
console.log(JSON.stringify({ exported, path, status, hasRegistry }));
