import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  comesToRest,
  eventually,
  open,
  panel,
  setHidden,
  watchActivity,
} from '../../../support/page.js';

const AUTOPLAY =
  '<block-drop autoplay seed="mine" controls="-pause"></block-drop><div style="height: 4000px"></div>';

const blocks = (page) =>
  board(page)
    .locator('[part~=block]')
    .evaluateAll((all) => all.map((block) => JSON.stringify(block.getBoundingClientRect())));

async function assertMoves(page) {
  const before = await blocks(page);
  await eventually(async () => assert.notDeepEqual(await blocks(page), before));
}

const RESTS = {
  'off screen': (page, isOn) => page.evaluate((y) => scrollTo(0, y), isOn ? 2000 : 0),
  'while it is not displayed': (page, isOn) => page.evaluate((isOn) => (window.game.hidden = isOn), isOn),
  'in a hidden page': setHidden,
  'when the visitor pauses it': (page, isOn) => button(page, isOn ? 'Pause' : 'Play').click(),
  'once the visitor asks for reduced motion': (page, isOn) =>
    page.emulateMedia({ reducedMotion: isOn ? 'reduce' : 'no-preference' }),
};

for (const [name, rest] of Object.entries(RESTS)) {
  test(`the bot rests ${name}, and plays on afterwards`, async (t) => {
    const page = await open(t, AUTOPLAY, { prepare: watchActivity });
    await button(page, 'Pause').waitFor();
    await assertMoves(page);
    await rest(page, true);
    await comesToRest(page);
    await rest(page, false);
    await assertMoves(page);
  });
}

test('under reduced motion the bot shows a still game until it is asked to play', async (t) => {
  const page = await open(t, AUTOPLAY, { prepare: watchActivity, reducedMotion: 'reduce' });
  await button(page, 'Play').waitFor();
  await comesToRest(page);
  assert.ok((await blocks(page)).length > 4);
  await button(page, 'Play').click();
  await assertMoves(page);
});

test("the invitation shows the host's terms and the limit", async (t) => {
  const page = await open(
    t,
    '<block-drop autoplay goal="10 lines" limit="90 seconds"><span slot="start">Our terms</span></block-drop>',
  );
  await button(panel(page), 'Pause').waitFor();
  await page.getByText('Our terms').waitFor();
  assert.match(await panel(page).innerText(), /10 lines.*1:30/);
});
