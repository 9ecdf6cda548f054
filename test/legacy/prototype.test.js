// Prototype.js replaces built-ins on many older shops and forums. This is Debian's libjs-prototype.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { verify } from 'tileplay/engine';
import { board, button, heard, ONE_FROM_LINE, open, press, reaches } from '../support/page.js';
import { scriptTag, site, stateOf } from '../support/page.js';

site.pages['/prototype.js'] = readFileSync('/usr/share/javascript/prototype/prototype.js', 'utf8');
const head = scriptTag('/prototype.js') + scriptTag();

async function assertKept(page) {
  const { replay } = (await heard(page, 'win'))[0];
  assert.equal(verify(replay).valid, true);
  assert.equal(await page.evaluate(() => window.game.watch(window.game.replay)), true);
  await page.reload();
  await reaches(page, 'won');
  for (const name of ['Records', 'Close', 'Settings', 'Close']) await button(page, name).last().click();
  assert.deepEqual(await heard(page, 'game-error'), []);
}

for (const options of [
  'size="4"',
  'labels="RATE YOUR MIND PAL"',
  'size="3" hints="teach" daily time-zone="UTC"',
]) {
  test(`with Prototype.js on the page, hints lead to a win of <slide-puzzle ${options}>`, async (t) => {
    const page = await open(t, `<slide-puzzle ${options} seed="a" persist></slide-puzzle>`, { head });
    assert.equal(await page.evaluate(() => Array.from === window.$A), true);
    await page.evaluate(async () => {
      for (let tile; (tile = await window.game.hint());) window.game.slide(tile);
    });
    await assertKept(page);
  });
}

test('with Prototype.js on the page, block drop is won by keys', async (t) => {
  const page = await open(t, `<block-drop ${ONE_FROM_LINE} goal="1 line" persist></block-drop>`, { head });
  await board(page).focus();
  await press(page, 'Enter', 'Space');
  await assertKept(page);
});

test('with Prototype.js on the page, the opponent plays', async (t) => {
  const page = await open(t, '<block-drop opponent="5"></block-drop>', { head });
  await button(page, 'Start').click();
  await page.waitForFunction(() => /\d/.test(window.game.state.opponent.well.join('')));
  assert.equal((await stateOf(page)).status, 'playing');
});
