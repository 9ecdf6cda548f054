import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from 'tileplay/solver';
import { button, cell, elsewhere, open, press, scriptTag, stateOf } from '../support/page.js';

const GAMES = `
  <slide-puzzle size="5" scramble="8"></slide-puzzle>
  <block-drop board="#####....#####" pieces="I"></block-drop>
  <ul></ul>
  <script>
    const note = (text) => document.querySelector('ul').appendChild(document.createElement('li')).append(text);
    document.querySelector('slide-puzzle').addEventListener('win', (event) => note(event.detail.moves + ' moves'));
    document.addEventListener('lines-cleared', (event) => note(event.detail.points + ' points'));
  </script>`;

const PLACES = {
  'opened from disk': { fromDisk: true, head: scriptTag('tileplay/tileplay.js') },
  'with the script on an origin without CORS': {
    head: scriptTag(`${elsewhere.origin}/tileplay/tileplay.js`),
  },
};

for (const [place, options] of Object.entries(PLACES)) {
  test(`a plain page ${place} hears a win and a cleared line`, async (t) => {
    const complaints = [];
    const prepare = (page) => page.on('console', (message) => complaints.push(message.text()));
    const page = await open(t, GAMES, { ...options, prepare });

    const { path } = await solve(`5x5:${(await stateOf(page)).tiles}`);
    for (const letter of path) {
      const { tiles } = await stateOf(page);
      await cell(page, tiles[tiles.indexOf(0) + { L: 1, R: -1, U: 5, D: -5 }[letter]]).click();
    }
    await page.getByRole('group', { name: 'Solved!' }).waitFor();

    await button(page, 'Start').click();
    await press(page, 'ArrowLeft', 'ArrowRight', 'Space');

    assert.deepEqual(await page.locator('body > ul > li').allTextContents(), [
      `${path.length} moves`,
      '100 points',
    ]);
    assert.deepEqual(
      complaints.filter((text) => !text.includes('404')),
      [],
    );
  });
}
