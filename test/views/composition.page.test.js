// How panels, figures and controls share the frame, from a phone to a full screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  cell,
  centreOf,
  nextFrames,
  open,
  panel,
  PHONE,
  press,
  stateOf,
  TWO_FROM_WON,
} from '../support/page.js';

const FULL_WIDTH = '<style>body { margin: 0 } slide-puzzle, block-drop { width: 100% }</style>';
const STILL = { reducedMotion: 'reduce' };
const SCREENS = [
  [240, 640],
  [320, 640],
  [480, 720],
  [640, 360],
  [1280, 800],
].map(([width, height]) => ({ width, height }));

const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

async function resize(page, screen) {
  await page.setViewportSize(screen);
  await nextFrames(page);
}

/** Runs in the page. Whether any of the figures or trays beside the well can be seen. */
function showsSides() {
  const root = window.game.shadowRoot;
  return [...root.querySelectorAll('[part~=stats] dd, [role=img]')].some((item) => {
    const { left, right, top, bottom } = item.getBoundingClientRect();
    return [left + 1, right - 1].some((x) => item.contains(root.elementFromPoint(x, (top + bottom) / 2)));
  });
}

const WELLS = [
  '',
  'rules="modern" size="10x20" goal="40 lines"',
  'rules="modern" controls="-next"',
  'size="6x30" dir="rtl" lang="ar"',
];

for (const attributes of WELLS) {
  test(`no panel cuts through the figures beside the well of <block-drop ${attributes}>`, async (t) => {
    const page = await open(t, `${FULL_WIDTH}<block-drop ${attributes}></block-drop>`, STILL);
    const steps = {
      ready: () => undefined,
      paused: () => (window.game.start(), window.game.pause()),
      over: () => {
        window.game.resume();
        while (window.game.act('drop'));
      },
    };
    for (const [status, step] of Object.entries(steps)) {
      await page.evaluate(step);
      assert.equal((await stateOf(page)).status, status);
      for (const screen of SCREENS) {
        await resize(page, screen);
        const [card, well] = [await panel(page).boundingBox(), await board(page).boundingBox()];
        const isInWell = card.x >= well.x && card.x + card.width <= well.x + well.width;
        assert.ok(isInWell || !(await page.evaluate(showsSides)), `${status} at ${screen.width} px`);
      }
    }
  });
}

test('the figures show beside a panel at the default size, and beside any narrow well in motion', async (t) => {
  const page = await open(t, '<block-drop rules="modern" size="10x20"></block-drop>', STILL);
  assert.ok(await page.evaluate(showsSides));
  await resize(page, SCREENS[0]);
  await press(page, 'Tab', 'Enter', 'Space');
  assert.ok(await page.evaluate(showsSides));
  const replay = await page.evaluate(() => window.game.replay);
  await page.evaluate(() => window.game.newGame());
  assert.ok(await page.evaluate((replay) => window.game.watch(replay), replay));
  assert.ok(await page.evaluate(showsSides));
});

test('a win leaves most of the board in view on a phone, and all of it in a wide frame', async (t) => {
  const page = await open(t, `${FULL_WIDTH}<slide-puzzle ${TWO_FROM_WON}></slide-puzzle>`, STILL);
  await press(page, 'Tab', 'ArrowLeft', 'ArrowLeft');
  for (const [screen, most] of [
    [PHONE.viewport, 0.45],
    [SCREENS[3], 0],
    [SCREENS[4], 0],
  ]) {
    await resize(page, screen);
    const tiles = await board(page).boundingBox();
    const covered = overlap(await panel(page).boundingBox(), tiles) / overlap(tiles, tiles);
    assert.ok(covered <= most, `${covered} is covered at ${screen.width} px`);
  }
});

test('in a wide frame the figures stay while no result repeats them, and a bare board is centred', async (t) => {
  const page = await open(
    t,
    `${FULL_WIDTH}<slide-puzzle ${TWO_FROM_WON} src="/cat.svg"></slide-puzzle>`,
    STILL,
  );
  await press(page, 'Tab', 'ArrowLeft', 'ArrowLeft');
  await button(page, 'Close').click();
  assert.ok(await page.locator('[part~=stats] dd').first().isVisible());
  await page.evaluate(() => (window.game.controls = 'none'));
  assert.ok(Math.abs((await centreOf(board(page))).x - page.viewportSize().width / 2) < 1);
});

test('Tab and Shift+Tab keep each setting clear of the heading and of the edge', async (t) => {
  const page = await open(t, '<block-drop rules="modern" persist></block-drop>', { viewport: SCREENS[3] });
  await button(page, 'Settings').click();
  for (const fold of ['Change keys', 'More settings']) await button(page, fold).click();
  await button(page, 'Reset keys').waitFor();
  await button(page, 'Close').focus();
  await page.getByRole('dialog').evaluate((dialog) => (dialog.scrollTop = 0));
  const fields = await page.getByRole('dialog').locator('button, input').count();
  for (const key of ['Tab', 'Shift+Tab'].flatMap((key) => Array(fields - 1).fill(key))) {
    await press(page, key);
    const isInView = await page.evaluate(() => {
      const root = window.game.shadowRoot;
      const { x, y, width, height } = root.activeElement.getBoundingClientRect();
      return root.activeElement.contains(root.elementFromPoint(x + width / 2, y + height / 2));
    });
    assert.ok(isInView);
  }
});

for (const tag of ['slide-puzzle', 'block-drop']) {
  test(`on a full screen the controls of <${tag}> grow, and its settings stay a card`, async (t) => {
    const page = await open(t, `${FULL_WIDTH}<${tag}></${tag}>`, { viewport: SCREENS[2] });
    const usual = await button(page, 'Settings').boundingBox();
    await resize(page, SCREENS[4]);
    assert.ok((await button(page, 'Settings').boundingBox()).height > usual.height * 1.2);
    await button(page, 'Settings').click();
    assert.ok((await page.getByRole('dialog').boundingBox()).width < SCREENS[4].width / 2);
  });
}

test('a click beside the settings closes them, and moves no tile under it', async (t) => {
  const page = await open(t, `<slide-puzzle ${TWO_FROM_WON}></slide-puzzle>`);
  const { x, y, height } = await cell(page, 7).boundingBox();
  await button(page, 'Settings').click();
  await page.getByRole('dialog').waitFor();
  await page.mouse.click(x + 20, y + height - 6);
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.equal((await stateOf(page)).moves, 0);
  await press(page, 'ArrowLeft');
  assert.equal((await stateOf(page)).moves, 1);
});

test('focus that comes by key draws a ring, and focus that comes by a tap does not', async (t) => {
  const page = await open(t, '<slide-puzzle board="1 2 3/0 5 6/4 7 8"></slide-puzzle>', PHONE);
  const hasRing = () => board(page).evaluate((board) => getComputedStyle(board).outlineStyle !== 'none');
  await cell(page, 4).tap();
  assert.equal((await stateOf(page)).moves, 1);
  assert.equal(await hasRing(), false);
  await press(page, 'Tab', 'Shift+Tab');
  assert.equal(await hasRing(), true);
});
