import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { describe, it } from 'node:test';
import { compile } from 'tailwindcss';
import {
  board,
  button,
  centreOf,
  eventually,
  nextFrames,
  ONE_FROM_LINE,
  open,
  panel,
  PHONE,
  press,
  scriptTag,
  TWO_FROM_WON,
} from '../support/page.js';

const STILL = { ...PHONE, reducedMotion: 'reduce' };
const SIDEWAYS = { ...STILL, viewport: { width: 640, height: 360 } };
const MESSAGE = '<p slot="win">You won ten per cent off. Use the code SUMMER10 at the checkout.</p>';
const link = (text = 'Shop now', more = '') => `<a slot="actions" href="#" ${more}>${text}</a>`;
const puzzle = (attributes, content) =>
  `<slide-puzzle ${TWO_FROM_WON} ${attributes}>${content}</slide-puzzle>`;
const packaged = (file) => readFile(new URL(import.meta.resolve(file)), 'utf8');

async function win(t, html, options = STILL) {
  const page = await open(t, html, options);
  await board(page).focus();
  await press(page, ...(html.includes('block-drop') ? ['Enter', 'Space'] : ['ArrowLeft', 'ArrowLeft']));
  await button(page, 'Play again').waitFor();
  return page;
}

/** The boxes of the host's actions and the game's. */
const actionsOf = (page) =>
  page
    .locator('[slot=actions], .actions button')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

describe("a promotion's link and every button are in full view", () => {
  const LONG = link('See all the bicycles in our summer sale');
  const GAMES = {
    '3:1': puzzle('src="/cat.svg" aspect="3:1"', MESSAGE + link()),
    '3:1 without controls': puzzle('src="/cat.svg" aspect="3:1" controls="none"', MESSAGE + link()),
    '16:9 with a long link': puzzle('src="/cat.svg" aspect="16:9"', MESSAGE + LONG),
    'a long message': puzzle('', MESSAGE.repeat(8) + LONG),
    'block drop': `<block-drop ${ONE_FROM_LINE} goal="1 line">${MESSAGE}${link()}</block-drop>`,
  };
  for (const [name, html] of Object.entries(GAMES)) {
    it(`in ${name}, on a phone held either way`, async (t) => {
      const page = await win(t, html);
      for (const { viewport } of [STILL, SIDEWAYS]) {
        await page.setViewportSize(viewport);
        const { y, height } = await panel(page).boundingBox();
        const boxes = await actionsOf(page);
        assert.ok(boxes.length >= 2);
        assert.deepEqual(
          boxes.filter(({ top, bottom }) => top < y || bottom > y + height),
          [],
        );
      }
    });
  }
});

describe('the result of a puzzle on a phone', () => {
  for (const [name, text, count] of [
    ['one row where all fits', 'Shop now', 1],
    ['two where it does not', 'See all the bicycles in our sale', 2],
  ]) {
    it(`has even rows of actions: ${name}`, async (t) => {
      const boxes = await actionsOf(await win(t, puzzle('', link(text))));
      const rows = [...new Set(boxes.map(({ top }) => top))].map((y) => boxes.filter(({ top }) => top === y));
      const spans = rows.map((row) => [
        Math.min(...row.map(({ left }) => left)),
        Math.max(...row.map(({ right }) => right)),
      ]);
      assert.equal(rows.length, count);
      assert.equal(new Set(spans.map((span) => span.map(Math.round).join())).size, 1);
      assert.equal(new Set(boxes.map(({ height }) => height)).size, 1);
    });
  }

  it("leaves the lower edge of the board's focus ring in view", async (t) => {
    const page = await win(t, puzzle('', link()));
    const { x, y, width, height } = await board(page).boundingBox();
    const clip = { x: x + width / 2, y: y + height + 1, width: 4, height: 2 };
    const withRing = await page.screenshot({ clip });
    await board(page).blur();
    assert.ok(!withRing.equals(await page.screenshot({ clip })));
  });

  it('shows the text to copy when the share sheet has no target', async (t) => {
    const sheet = `<script>navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))</script>`;
    const page = await win(t, puzzle('aspect="16:9"', MESSAGE + link()) + sheet);
    await button(page, 'Share').click();
    const text = await page.locator('output', { hasText: 'Sliding puzzle' }).boundingBox();
    const { y, height } = await panel(page).boundingBox();
    assert.ok(text.y >= y && text.y + text.height <= y + height);
  });
});

describe("the host's link and button look like the game's main button under", () => {
  const RESETS = {
    'no styles': () => '',
    Tailwind: async () => (await compile(await packaged('tailwindcss/index.css'))).build([]),
    Bootstrap: () => packaged('bootstrap/dist/css/bootstrap.css'),
  };
  const lookOf = (locator) =>
    locator.evaluate((node) => {
      const {
        padding,
        borderRadius,
        backgroundColor,
        color,
        fontSize,
        fontWeight,
        textDecorationLine,
        height,
      } = getComputedStyle(node);
      return {
        padding,
        borderRadius,
        backgroundColor,
        color,
        fontSize,
        fontWeight,
        textDecorationLine,
        height,
      };
    });

  for (const [name, load] of Object.entries(RESETS)) {
    it(name, async (t) => {
      const styles = `<style>${await load()} .own { border-radius: 1px; color: red }</style>`;
      const page = await win(t, puzzle('', ''), { ...STILL, head: styles + scriptTag() });
      const ours = await lookOf(button(page, 'Play again'));
      const actions = `${link()}<button slot="actions">More</button>${link('Own', 'class="own"')}`;
      await page.evaluate((actions) => (window.game.innerHTML = actions), actions);
      assert.deepEqual(await lookOf(page.getByText('Shop now')), ours);
      assert.deepEqual(await lookOf(button(page, 'More')), ours);
      const { borderRadius, color } = await lookOf(page.getByText('Own', { exact: true }));
      assert.deepEqual([borderRadius, color], ['1px', 'rgb(255, 0, 0)']);
    });
  }
});

it('the page stays where it is when a swipe goes past the end of the settings', async (t) => {
  const page = await open(t, '<block-drop></block-drop><p style="height: 2000px">', STILL);
  await button(page, 'Settings').tap();
  const dialog = page.getByRole('dialog');
  await dialog.evaluate((node) => (node.scrollTop = node.scrollHeight));
  await nextFrames(page);
  const cdp = await page.context().newCDPSession(page);
  async function swipeUp({ x, y }) {
    const touch = (type, touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', [{ x, y }]);
    for (let step = 1; step <= 5; step++) await touch('touchMove', [{ x, y: y - step * 30 }]);
    await touch('touchEnd', []);
    await nextFrames(page);
  }
  await swipeUp(await centreOf(dialog));
  assert.equal(await page.evaluate(() => scrollY), 0);
  await swipeUp({ x: 180, y: 630 });
  await eventually(async () =>
    assert.ok(await page.evaluate(() => scrollY), 'a swipe on the page scrolls it'),
  );
});
