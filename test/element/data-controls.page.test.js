import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { SlidePuzzle } from 'tileplay/react';
import { board, button, heard, open } from '../support/page.js';

async function helpIn(scope) {
  await board(scope).waitFor();
  const counts = await Promise.all(['Hint', 'Solve'].map((name) => button(scope, name).count()));
  return ['Hint', 'Solve'].filter((_name, index) => counts[index]);
}

test('data-controls wins over controls in either order, until it is removed', async (t) => {
  for (const attributes of [
    'data-controls="-hint" controls="+solve"',
    'controls="+solve" data-controls="-hint"',
  ]) {
    const page = await open(t, `<slide-puzzle ${attributes}></slide-puzzle>`);
    assert.deepEqual(await helpIn(page), []);
    await page.evaluate(() => window.game.removeAttribute('data-controls'));
    assert.deepEqual(await helpIn(page), ['Hint', 'Solve']);
  }
});

test('what an editor makes of controls is no error beside data-controls', async (t) => {
  const page = await open(t, '<slide-puzzle controls="controls" data-controls="-hint"></slide-puzzle>');
  assert.deepEqual(await helpIn(page), []);
  assert.deepEqual(await heard(page, 'game-error'), []);
});

test('embed.html takes data-controls, with a plus sign as people type it', async (t) => {
  const address = '/tileplay/embed.html?game=slide-puzzle&data-controls=+solve&controls=-hint';
  const page = await open(t, `<iframe src="${address}" width="480" height="568"></iframe>`, { head: '' });
  assert.deepEqual(await helpIn(page.frameLocator('iframe')), ['Hint', 'Solve']);
});

test('React’s server writes data-controls for either prop', async (t) => {
  for (const props of [{ controls: '-hint' }, { 'data-controls': '-hint', controls: '+solve' }]) {
    const html = renderToString(createElement(SlidePuzzle, props));
    assert.doesNotMatch(html, / controls=/i);
    assert.deepEqual(await helpIn(await open(t, html)), []);
  }
});
