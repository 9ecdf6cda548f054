import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, button, cell, heard, nextFrames, open, press, TWO_FROM_WON } from '../support/page.js';

const PUZZLE = '<slide-puzzle board="1 2 3/4 0 5/7 8 6"></slide-puzzle>';
const DROP = '<block-drop rules="modern" gravity="off"></block-drop>';
const TALL = '<div style="height: 3000px; width: 3000px"></div>';
/** A slide show's or a video player's keys, and a note of what reached them. */
const HOTKEYS = `<script>
  hotkeys = [];
  for (const type of ['keydown', 'keypress', 'keyup']) {
    document.addEventListener(type, (event) => hotkeys.push([type, event.code, event.defaultPrevented]));
  }
</script>`;

const hotkeys = (page) => page.evaluate(() => window.hotkeys.splice(0));
const focused = (page) => page.evaluate(() => document.activeElement.localName);

test('nothing takes focus or scrolls on load, and keys go to no game', async (t) => {
  const page = await open(t, `${TALL}${PUZZLE}${DROP}<block-drop autoplay></block-drop>`);
  await button(page, 'Start').nth(1).waitFor();
  assert.deepEqual([await focused(page), await page.evaluate(() => scrollY)], ['body', 0]);
  await press(page, 'ArrowLeft', 'Enter', 'Space');
  assert.deepEqual(await page.evaluate(() => window.heard), []);
});

test("what the host's script does to a game leaves the visitor's focus alone", async (t) => {
  const page = await open(t, `<input autofocus><slide-puzzle ${TWO_FROM_WON}></slide-puzzle>${DROP}`);
  await page.getByRole('textbox').focus();
  await page.evaluate(async () => {
    const games = document.querySelectorAll('slide-puzzle, block-drop');
    await games[0].solve();
    await games[0].watch(games[0].replay);
    for (const game of games) {
      game.seed = 'another';
      game.newGame();
      document.body.append(game);
    }
  });
  await nextFrames(page);
  assert.equal(await focused(page), 'input');
});

for (const [name, html] of [
  ['puzzle', PUZZLE],
  ['block drop', DROP],
]) {
  test(`the ${name}'s keys neither scroll nor reach the page's hotkeys, even when they move nothing`, async (t) => {
    const page = await open(t, html + TALL + HOTKEYS);
    await board(page).focus();
    await press(page, 'ArrowDown', 'Space', 'Space', 'ArrowUp');
    for (const key of ['ArrowDown', 'ArrowRight', 'Space']) {
      for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    }
    await nextFrames(page);
    assert.ok((await heard(page, 'move')).length > 0);
    assert.deepEqual(await hotkeys(page), []);
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY]), [0, 0]);
  });

  test(`shortcuts and unused keys pass through the ${name}`, async (t) => {
    const page = await open(t, html + HOTKEYS);
    await board(page).focus();
    await press(page, 'Enter');
    for (const key of [
      'Control+ArrowLeft',
      'Alt+ArrowUp',
      'Meta+ArrowDown',
      'Control+KeyC',
      'KeyQ',
      'F2',
      'Tab',
    ]) {
      await press(page, key);
      const code = key.split('+').pop();
      const arrived = (await hotkeys(page)).find((each) => each[0] === 'keydown' && each[1] === code);
      assert.deepEqual(arrived, ['keydown', code, false], key);
    }
    assert.deepEqual(await heard(page, 'move'), []);
  });

  test(`Tab leads through the ${name} and out of it, settings included`, async (t) => {
    const page = await open(t, `<input>${html}<textarea></textarea>`);
    const tabTo = async (tag, key) => {
      for (let stop = 0; stop < 40 && (await focused(page)) !== tag; stop++) await press(page, key);
      assert.equal(await focused(page), tag);
    };
    await tabTo('textarea', 'Tab');
    await tabTo('input', 'Shift+Tab');
    await button(page, 'Settings').click();
    await page.getByRole('dialog').getByRole('checkbox').first().waitFor();
    await tabTo('textarea', 'Tab');
    await tabTo('input', 'Shift+Tab');
  });
}

test("a form in the win slot takes typing, and the game's buttons submit no form around it", async (t) => {
  const page = await open(
    t,
    `<form onsubmit="submitted = true; return false">
      <slide-puzzle ${TWO_FROM_WON}><p slot="win"><input aria-label="Name"></p></slide-puzzle>
    </form>`,
  );
  await button(page, 'Sound').click();
  await cell(page, 7).click();
  await cell(page, 8).click();
  await page.getByLabel('Name').click();
  await page.keyboard.type('gr g');
  await press(page, 'ArrowLeft', 'KeyR');
  assert.equal(await page.getByLabel('Name').inputValue(), 'gr rg');
  assert.equal(await page.evaluate(() => window.submitted), undefined);
});

test("a game inside another component's shadow root gets keys, keeps focus and is heard", async (t) => {
  const page = await open(t, `<div><template shadowrootmode="open">${DROP}</template></div><input>`);
  await button(page, 'Start').click();
  await press(page, 'ArrowLeft');
  await button(page, 'Sound').click();
  await press(page, 'ArrowRight');
  await page.getByRole('textbox').click();
  assert.deepEqual(
    (await heard(page, 'move')).map(({ action }) => action),
    ['left', 'right'],
  );
  assert.deepEqual(
    (await heard(page, 'status-change')).map(({ state }) => state.status),
    ['playing', 'paused'],
  );
});
