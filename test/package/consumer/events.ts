// A project of its own, since the import changes the global types.
import type {} from 'tileplay/events';

window.addEventListener('win', ({ detail }) => {
  detail.elapsed satisfies number;
  // @ts-expect-error The puzzle has no score.
  void detail.score;
  if (detail.game === 'block-drop') detail.score satisfies number;
  else detail.state.tiles satisfies readonly number[];
});
document.addEventListener('lines-cleared', ({ detail }) => detail.game satisfies 'block-drop');
document.addEventListener('hint', ({ detail }) => detail.tile satisfies number);
document.addEventListener('click', (event) => event.clientX);
// @ts-expect-error There is no such event.
document.addEventListener('victory', (event) => event.detail);
