// What the table of boxes and games does not tell: how large things are, and what a pop-up does to a game.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  eventually,
  nextFrames,
  open,
  PHONE,
  press,
  reaches,
  site,
  stateOf,
  TWO_FROM_WON,
} from '../../support/page.js';
import { measure, viewportOf } from '../../support/thumbs.js';
import { GAMES, PAGES } from './cases.js';

Object.assign(site.pages, PAGES);

const phone = (size) => ({ ...PHONE, viewport: viewportOf(size), reducedMotion: 'reduce' });
const FILLED = '<style>body { margin: 0 } slide-puzzle, block-drop { width: 100vw; height: 100vh }</style>';
const SHOW = `<script>document.querySelector('dialog').showModal()</script>`;
const faultsIn = (page, state) =>
  page.evaluate(async (state) => (await import('/fit.js')).faultsOf(window.game, state), state);
const heightOf = (page) => page.evaluate(() => window.game.offsetHeight);

test('a game makes room for the rest of its pop-up, and takes it back when the phone is turned', async (t) => {
  const body = `<dialog class="limit"><button>Close</button><block-drop></block-drop></dialog>${SHOW}`;
  const page = await open(t, body, phone('667x375'));
  await eventually(async () => assert.deepEqual(await faultsIn(page, 'start'), []));
  await page.setViewportSize(viewportOf('375x667'));
  await eventually(async () => assert.ok((await heightOf(page)) > 480));
  assert.deepEqual(await faultsIn(page, 'start'), []);
});

test('in a pop-up with a long text, a game is as high as can be seen at once', async (t) => {
  const body = `<dialog><p style="height: 900px"></p><block-drop></block-drop></dialog>${SHOW}`;
  const page = await open(t, body, phone('667x375'));
  const shown = await page.evaluate(() => document.querySelector('dialog').clientHeight);
  await eventually(async () => assert.equal(await heightOf(page), shown - 1));
});

test('a pop-up that does not scroll is kept inside the window', async (t) => {
  const style = 'position: fixed; top: 50%; translate: 0 -50%; padding: 20px';
  const page = await open(
    t,
    `<div role="dialog" style="${style}"><slide-puzzle></slide-puzzle></div>`,
    phone('667x375'),
  );
  await eventually(async () => assert.equal(await heightOf(page), 375 - 40 - 1));
});

test("Escape on the coach's button leaves the focus in the game", async (t) => {
  const page = await open(
    t,
    `<dialog><slide-puzzle hints="teach" board="1 2 3/0 5 6/4 7 8"></slide-puzzle></dialog>${SHOW}`,
  );
  await board(page).focus();
  await press(page, 'ArrowUp');
  await button(page, 'Teach me').focus();
  await press(page, 'Escape');
  await reaches(page, 'paused');
  await nextFrames(page);
  assert.ok(await page.evaluate(() => window.game.shadowRoot.activeElement?.matches('[part~=board]')));
});

test('the clock stands while the pop-up is closed, and runs when it is open again', async (t) => {
  const puzzle = '<slide-puzzle board="1 2 3/0 5 6/4 7 8" limit="60 seconds"></slide-puzzle>';
  const page = await open(
    t,
    `<dialog>${puzzle}<form method="dialog"><button>Done</button></form></dialog>${SHOW}`,
  );
  await board(page).focus();
  await press(page, 'ArrowUp');
  await button(page, 'Done').click();
  await nextFrames(page);
  const { elapsed } = await stateOf(page);
  await nextFrames(page);
  assert.equal((await stateOf(page)).elapsed, elapsed);
  await page.evaluate(() => document.querySelector('dialog').showModal());
  await eventually(async () => assert.ok((await stateOf(page)).elapsed > elapsed));
});

test('a daily 3:2 picture keeps three quarters of its width when it is solved', async (t) => {
  const attributes =
    'daily persist src="/cat.svg" alt="A cat. Drawn for this page" aspect="3:2" controls="+par"';
  const page = await open(
    t,
    `<body style="margin: 16px"><slide-puzzle ${TWO_FROM_WON} ${attributes}></slide-puzzle>`,
    phone('390x664'),
  );
  await button(page, 'Peek').waitFor();
  const before = await board(page).boundingBox();
  await board(page).focus();
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await page.getByText('Perfect!', { exact: true }).waitFor();
  assert.ok((await board(page).boundingBox()).width >= before.width * 0.75);
});

test('the page stays where it is when a result takes the place of the figures', async (t) => {
  const page = await open(
    t,
    `<main style="padding: 200vh 0"><slide-puzzle ${TWO_FROM_WON}></slide-puzzle></main>`,
    phone('390x664'),
  );
  await board(page).focus();
  const top = await page.evaluate(() => (scrollBy(0, window.game.getBoundingClientRect().top + 80), scrollY));
  await nextFrames(page);
  await press(page, 'ArrowLeft', 'ArrowLeft');
  await button(page, 'Play again').waitFor();
  await nextFrames(page);
  assert.equal(await page.evaluate(() => scrollY), top);
});

test("a gallery's 16:9 picture takes over half of a large screen", async (t) => {
  const gallery =
    '<slide-puzzle aspect="picture" pictures="/pictures/bicycle.jpg /pictures/pond.jpg"></slide-puzzle>';
  const page = await open(t, FILLED + gallery, { viewport: viewportOf('1920x1080') });
  await button(page, 'Peek').waitFor();
  const { width, height } = await board(page).boundingBox();
  assert.ok(width * height > (1920 * 1080) / 2);
});

test("on a large touch screen block drop's buttons are large, and near the well", async (t) => {
  const page = await open(t, `${FILLED}<block-drop size="10x20"></block-drop>`, phone('1920x1080'));
  const { well, pad } = await measure(page.locator('block-drop'));
  assert.ok(well.left - pad.Right.right < 200 && pad.Drop.left - well.right < 400);
  assert.ok((await button(page, 'Drop').locator('svg').boundingBox()).width > 40);
});

test('a cover shows its picture, 190 characters of terms, its limit and Play on a phone', async (t) => {
  const terms = 'One code for each person, until the end of August. '.repeat(4).slice(0, 190);
  const page = await open(t, GAMES.promotion.replace('One code per person.', terms), phone('360x640'));
  assert.ok((await page.getByRole('img', { name: 'Our city bicycle' }).boundingBox()).height > 80);
  // A cover takes no press in its first moment.
  await eventually(async () => assert.deepEqual(await faultsIn(page, 'start'), []));
  const [limit, play] = [
    await page.getByText('40 moves', { exact: true }).boundingBox(),
    await button(page, 'Play').boundingBox(),
  ];
  assert.ok(limit.height < 24 && limit.y + limit.height <= play.y + play.height);
});

test("a quiz's question stays above the board, and a promotion's terms go", async (t) => {
  const page = await open(t, GAMES.quiz + GAMES.promotion, phone('360x640'));
  for (const game of await page.locator('slide-puzzle').all()) await button(game, 'Play').tap();
  const question = await page.locator('[slot=start]').first().boundingBox();
  assert.ok(
    question.height > 0 && question.y + question.height <= (await board(page).first().boundingBox()).y,
  );
  assert.equal(await page.getByText('One code per person.').isVisible(), false);
});

test("the label of New game goes before the puzzle's other buttons get too narrow", async (t) => {
  // French has the longest label.
  const games = ['', 'src="/cat.svg"', 'src="/cat.svg" persist controls="+records"'];
  const page = await open(t, games.map((more) => `<slide-puzzle lang="fr" ${more}></slide-puzzle>`).join(''));
  await page.getByText('Nouvelle partie').last().waitFor();
  await page.locator('.peek').nth(1).waitFor();
  for (let width = 240; width <= 360; width += 8) {
    await page.addStyleTag({ content: `slide-puzzle { width: ${width}px }` });
    const widths = await page
      .locator('[part~=controls] button')
      .evaluateAll((buttons) => buttons.map(({ offsetWidth }) => offsetWidth));
    assert.ok(widths.length === 4 + 5 + 6 && Math.min(...widths) >= 24, `at ${width} px: ${widths}`);
  }
});

test('the line about gestures is centred on a wide start panel', async (t) => {
  const terms = '<span slot="start">Win a free bottle. One for each customer.</span>';
  const page = await open(t, `<block-drop style="height: 460px">${terms}</block-drop>`, phone('390x664'));
  const middleOf = (thing) => thing.boundingBox().then(({ x, width }) => Math.round(x + width / 2));
  assert.equal(await middleOf(page.getByText('Drag to move')), await middleOf(button(page, 'Start')));
});

test('the rows of a fold that opens come into view', async (t) => {
  const page = await open(t, '<block-drop></block-drop>', phone('568x320'));
  await button(page, 'Settings').tap();
  await button(page, 'More settings').tap();
  const dialog = await page.getByRole('dialog').boundingBox();
  await eventually(async () => {
    const { y, height } = await page.getByLabel('Soft drop (ms a row)').boundingBox();
    assert.ok(y + height <= dialog.y + dialog.height);
  });
});

test('a page that is dark by its own meta tag takes the game along when it switches to light', async (t) => {
  const body = '<meta name="color-scheme" content="light dark"><slide-puzzle></slide-puzzle>';
  const page = await open(t, body, { colorScheme: 'dark', reducedMotion: 'reduce' });
  const paper = () =>
    page.locator('[part~=frame]').evaluate((frame) => getComputedStyle(frame).backgroundColor);
  await nextFrames(page);
  assert.equal(await paper(), 'rgb(36, 42, 51)');
  await page.addStyleTag({ content: ':root { color-scheme: light }' });
  await eventually(async () => assert.equal(await paper(), 'rgb(246, 243, 236)'));
});

test('max-height: none lets a game be higher than a parent of fixed height', async (t) => {
  const page = await open(
    t,
    '<div style="height: 400px; overflow: auto"><block-drop style="height: 900px"></block-drop></div>',
  );
  assert.equal(await heightOf(page), 400);
  await page.addStyleTag({ content: 'block-drop { max-height: none }' });
  assert.equal(await heightOf(page), 900);
});

for (const theme of ['auto', 'light', 'dark']) {
  test(`a browser that darkens pages leaves the colours of the theme ${theme} as they are`, async (t) => {
    const puzzle = (theme) =>
      `<slide-puzzle ${TWO_FROM_WON} theme="${theme}"></slide-puzzle><slide-puzzle ${TWO_FROM_WON} theme="${theme}" src="/cat.svg"></slide-puzzle>`;
    async function paint(body, enabled) {
      const prepare = async (page) =>
        (await page.context().newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled });
      const page = await open(t, body, { prepare, colorScheme: 'dark' });
      await button(page, 'Peek').waitFor();
      await page.locator('.pictured .number').first().waitFor();
      return Promise.all(
        (await board(page).all()).map(async (each) => (await each.screenshot()).toString('base64')),
      );
    }
    const plain = await paint(puzzle(theme === 'auto' ? 'dark' : theme), false);
    assert.deepEqual(
      (await paint(puzzle(theme), true)).map((shot, index) => shot === plain[index]),
      [true, true],
    );
  });
}
