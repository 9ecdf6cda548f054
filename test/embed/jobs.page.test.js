import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { elsewhere, eventually, open, site } from '../support/page.js';
import { ADDRESSES, JOBS, prepare, share } from '../wordpress/jobs.js';

const ARTICLE = `${site.origin}/page.html`;
const FULL_REFERRER = 'referrerpolicy="no-referrer-when-downgrade"';
const COUPON = '/tileplay/embed.html?game=slide-puzzle&board=1+2+3/4+5+6/7+0+8&win=COUPON';
const RELAY = `<script>errors = []; addEventListener('message', ({ data }) => data.type === 'game-error' && errors.push(data.detail.message))</script>`;

const iframe = (src, attributes = '') =>
  `<iframe src="${src.replaceAll('&', '&amp;')}" width="480" height="600" ${attributes}></iframe>`;
const gameIn = (within) => within.frameLocator('iframe').locator('slide-puzzle, block-drop');
const errorsOn = (page) => page.evaluate(() => window.errors);
const embed = (t, address, attributes, options) =>
  open(t, iframe(elsewhere.origin + address, attributes), { head: RELAY, ...options });

async function sharedBy(puzzle) {
  await puzzle.locator('[part~=tile]', { hasText: '8' }).click();
  const { text, url } = await share(puzzle);
  assert.doesNotMatch(text, /COUPON|embed\.html/);
  return url || undefined;
}

describe("the recipes' jobs in embed.html", () => {
  Object.entries(JOBS).forEach(([name, play], index) => {
    it(name, async (t) => {
      let asked;
      const page = await embed(t, ADDRESSES[index], FULL_REFERRER, {
        prepare: async (page) => (asked = await prepare(page)),
      });
      await play(gameIn(page), ARTICLE, asked);
      assert.deepEqual(await errorsOn(page), []);
    });
  });
});

describe('two people in embed.html', () => {
  it('each play their own well', async (t) => {
    const page = await embed(
      t,
      '/tileplay/embed.html?game=block-drop&opponent=friend&win=First&game-over=Second',
    );
    const game = gameIn(page);
    await game.getByRole('button', { name: 'Start', exact: true }).click();
    const status = () => game.evaluate(({ state }) => state.status);
    await eventually(async () => assert.equal(await status(), 'playing'));
    while ((await status()) === 'playing') await page.keyboard.press('Space');
    await game.getByText('Second', { exact: true }).waitFor();
    assert.deepEqual(await errorsOn(page), []);
  });

  it('are told that a frame has nobody to connect a remote player, and get a game that starts', async (t) => {
    const page = await embed(t, '/tileplay/embed.html?game=block-drop&opponent=Remote');
    await eventually(async () => assert.match((await errorsOn(page)).join(), /^opponent="remote".*friend$/));
    await gameIn(page).getByRole('button', { name: 'Start', exact: true }).click();
    assert.equal(await gameIn(page).evaluate(({ state }) => state.status), 'playing');
  });
});

describe('Share in embed.html', () => {
  for (const [attributes, parameter, expected, error] of [
    ['', '', `${site.origin}/`],
    ['sandbox="allow-scripts"', '&share-url=', `${site.origin}/`],
    [FULL_REFERRER, '', ARTICLE],
    [FULL_REFERRER, '&share-url=%23game', `${ARTICLE}#game`],
    ['', '&share-url=/puzzle', `${site.origin}/puzzle`],
    ['', '&share-url=https://example.com/a', 'https://example.com/a'],
    ['', '&share-url=none', undefined],
    ['', '&share-url=ftp://example.com', `${site.origin}/`, /^share-url=.*web address/],
    ['', '&share-url=https://', `${site.origin}/`, /^share-url=.*web address/],
  ]) {
    it(`gives the right address for <iframe ${attributes}> and "${parameter}"`, async (t) => {
      const page = await embed(t, COUPON + parameter, attributes);
      assert.equal(await sharedBy(gameIn(page)), expected);
      assert.match((await errorsOn(page)).join(), error ?? /^$/);
    });
  }

  it("leaves out what the reader's link added to the page's address", async (t) => {
    const page = await open(t, '');
    for (const [parameter, ending] of [
      ['', ''],
      ['&share-url=%23game', '#game'],
    ]) {
      site.pages['/article'] = iframe(elsewhere.origin + COUPON + parameter, FULL_REFERRER);
      await page.goto(`${site.origin}/article?reader_token=abc&id=7&utm_source=mail`);
      assert.equal(await sharedBy(gameIn(page)), `${site.origin}/article?id=7${ending}`);
    }
  });

  it("gives the site's address through a site builder's own frame", async (t) => {
    elsewhere.pages['/builder.html'] = iframe(COUPON);
    const page = await embed(t, '/builder.html');
    assert.equal(await sharedBy(gameIn(page.frameLocator('iframe'))), `${site.origin}/`);
  });

  it('gives none where the game is not framed', async (t) => {
    const page = await open(t, `<a href="${COUPON}">Play</a>`);
    await page.getByRole('link').click();
    assert.equal(await sharedBy(page.locator('slide-puzzle')), undefined);
  });
});

describe("embed.html's link and gallery", () => {
  it("opens the link in a new tab, which isn't told the frame's address", async (t) => {
    site.pages['/shop'] = 'The shop';
    const page = await embed(t, `${COUPON}&link=${site.origin}/shop`);
    await gameIn(page).locator('[part~=tile]', { hasText: '8' }).click();
    const opened = page.waitForEvent('popup');
    await gameIn(page).getByRole('link', { name: '127.0.0.1' }).click();
    const shop = await opened;
    await shop.getByText('The shop').waitFor();
    assert.equal(await shop.evaluate(() => document.referrer), '');
  });

  for (const [parameters, message] of [
    ['link=javascript:history.back()', /^link=.*use a full web address$/],
    ['pictures=/cat.svg+/cat.svg&captions=One', /^captions: give one for each .*pictures: 2, captions: 1/],
    ['pictures=/cat.svg+/cat.svg&sizes=3|big', /^picture 2: size="big"/],
  ]) {
    it(`says what is wrong with ${parameters}, and plays`, async (t) => {
      const page = await open(t, iframe(`/tileplay/embed.html?game=slide-puzzle&${parameters}`), {
        head: RELAY,
      });
      await eventually(async () => assert.match((await errorsOn(page)).join(), message));
      assert.equal(await gameIn(page).locator('a').count(), 0);
      assert.equal(
        await gameIn(page).evaluate((puzzle) => puzzle.slide('left') || puzzle.slide('right')),
        true,
      );
    });
  }

  it("asks for the height that suits a picture's own shape", async (t) => {
    const listener = `<script>addEventListener('message', ({ data }) => data.type === 'height' && (window.height = data.detail.height))</script>`;
    const address =
      '/tileplay/embed.html?game=slide-puzzle&src=/pictures/bicycle.jpg&aspect=picture&controls=none';
    const page = await embed(t, address, '', { head: listener, prepare });
    await page.waitForFunction(() => window.height === (480 * 9) / 16);
  });
});
