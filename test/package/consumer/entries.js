// Imports every entry in Node, and prints what each exports and what they compute.
const exported = {};
for (const entry of ['', '/slide-puzzle', '/block-drop', '/engine', '/solver', '/react', '/svelte', '/vue']) {
  exported[`tileplay${entry}`] = Object.keys(await import(`tileplay${entry}`));
}

const { SlideGame, verify } = await import('tileplay/engine');
const { solve } = await import('tileplay/solver');
const board = '1 2 3/4 5 6/7 0 8';
const game = new SlideGame({ board });
game.slide('left');

const { path } = await solve(board);
const { status } = verify(game.replay).state;
console.log(JSON.stringify({ exported, path, status, hasRegistry: 'customElements' in globalThis }));
