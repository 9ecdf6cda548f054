import { inPage, print } from './harness.js';

/** Times a first hint, and the next along its plan, with the solver already in the page. */
async function timeHints(size) {
  const game = Object.assign(document.createElement('slide-puzzle'), { size, seed: 'bench' });
  document.body.append(game);
  await new Promise((resolve) => setTimeout(resolve, 300));
  const times = [];
  for (let hint = 0; hint < 2; hint++) {
    const start = performance.now();
    const tile = await game.hint();
    times.push(Math.round(performance.now() - start));
    game.slide(tile);
  }
  return times;
}

export async function measure() {
  console.log('The first hint in a fresh page, and the second');
  for (const size of ['3', '4', '5', '7', '10', '3x10']) {
    const [first, second] = await inPage('/solver', ({ page }) => page.evaluate(timeHints, size));
    print(`size ${size}`, `${first} ms, ${second} ms`);
  }
}
