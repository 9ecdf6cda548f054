// What a server sends has to be right by itself: the element starts before the framework hydrates it.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { BlockDrop, SlidePuzzle } from 'tileplay/react';
import { createSSRApp } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { board, button, heard, open, PHONE, press, stateOf } from '../support/page.js';

const render = (Game, props, ...children) => renderToString(createElement(Game, props, ...children));

describe("React's components, before hydration,", () => {
  it('deal the game that their props describe', async (t) => {
    const labels = ['a/b', 'c,d', '"e"', '<f>', 'G', 'H', 'I', 'J'];
    const page = await open(
      t,
      render(SlidePuzzle, {
        board: [
          [1, 2, 3],
          [4, 5, 6],
          [0, 7, 8],
        ],
        labels,
        controls: ['stats', 'solve'],
      }) +
        render(SlidePuzzle, {
          id: 'gallery',
          pictures: [{ src: '/cat.svg', size: 5 }],
          daily: true,
          timeZone: 'UTC',
        }) +
        render(BlockDrop, {
          size: '6x8',
          board: ['#....#'],
          pieces: ['I', 'O'],
          gravity: false,
          level: 3,
          seed: null,
        }),
    );
    const puzzle = page.locator('slide-puzzle').first();
    assert.deepEqual((await stateOf(page)).tiles, [1, 2, 3, 4, 5, 6, 0, 7, 8]);
    for (const label of labels) await puzzle.getByText(label, { exact: true }).waitFor();
    await button(puzzle, 'Solve').waitFor();
    const gallery = await stateOf(page, '#gallery');
    assert.deepEqual([gallery.columns, gallery.picture, typeof gallery.date], [5, 0, 'string']);
    await board(page.locator('block-drop')).focus();
    await press(page, 'Enter', 'Space');
    const { options, level, lines } = await stateOf(page, 'block-drop');
    assert.deepEqual([options.gravity, level, lines], [false, 3, 1]);
    assert.deepEqual(await heard(page, 'game-error'), []);
  });

  const GAMES = [
    [SlidePuzzle, {}],
    [SlidePuzzle, { size: '5x3', controls: 'none' }],
    [SlidePuzzle, { aspect: '16:9', controls: ['stats'] }],
    [SlidePuzzle, { size: 'nonsense' }],
    [SlidePuzzle, { className: 'narrow' }],
    [SlidePuzzle, { style: { height: 300 } }],
    [SlidePuzzle, { hidden: true }],
    [SlidePuzzle, {}, 'float: left'],
    [SlidePuzzle, {}, 'clear: left; height: 260px'],
    [BlockDrop, {}],
    [BlockDrop, { size: '10x20', controls: '+pad' }],
  ];
  const SIDEWAYS = { ...PHONE, viewport: { width: 802, height: 293 } };

  for (const [name, device] of Object.entries({
    'a desktop': {},
    'a phone': PHONE,
    'a phone held sideways': SIDEWAYS,
  })) {
    it(`hold their place on ${name}, under a policy with a nonce`, async (t) => {
      const nonce = 'c2VjcmV0';
      const message = createElement('span', { slot: 'win' }, 'Well done');
      const page = await open(
        t,
        GAMES.map(
          ([Game, props, parentStyle = '']) =>
            `<div style="${parentStyle}">${render(Game, { ...props, nonce }, message)}</div>`,
        ).join(''),
        {
          ...device,
          // A layer, such as Tailwind's, loses to any plain rule of the page.
          head: `<style nonce="${nonce}">@layer utilities { .narrow { width: 300px } }</style>`,
          headers: { 'Content-Security-Policy': `style-src-elem 'nonce-${nonce}'` },
        },
      );
      const boxes = () =>
        page
          .locator('slide-puzzle, block-drop')
          .evaluateAll((games) => games.map((game) => `${game.offsetWidth}x${game.offsetHeight}`));
      const held = await boxes();
      assert.equal(await page.getByText('Well done').filter({ visible: true }).count(), 0);
      await page.addScriptTag({ url: '/tileplay/tileplay.js' });
      await board(page).last().waitFor();
      assert.deepEqual(await boxes(), held);
    });
  }
});

describe("Vue's server", () => {
  it('keeps the values of AUTOPLAY and CONTROLS', async (t) => {
    const app = createSSRApp({ template: `<block-drop AUTOPLAY="off" :CONTROLS="'-sound'" />` });
    app.config.compilerOptions.isCustomElement = (tag) => tag === 'block-drop';
    const page = await open(t, await renderVue(app));
    assert.deepEqual(await page.evaluate(() => [window.game.autoplay, window.game.controls]), [
      'off',
      '-sound',
    ]);
  });
});
