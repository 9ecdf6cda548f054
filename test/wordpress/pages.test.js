import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { attributesOn, pluginFilesOf, solveByHints, useBlog } from './support.js';

const SHAPES = [
  '[slide-puzzle]Secret[/slide-puzzle]',
  '<!-- wp:tileplay/slide-puzzle {"size":"5x3"} --><p>Secret</p><!-- /wp:tileplay/slide-puzzle -->',
  ...[
    'size="３×６"',
    'size="２０ Ｘ ４"',
    'size="big"',
    'size=3 board="1 2 3 4/5 6 7 8/9 10 0 11"',
    'board="4x3:1,2,3,4,5,6,7,8,9,10,0,11"',
    'controls=none',
    'controls="stats, share"',
    'controls="size hint"',
    'controls=-stats',
    'controls=-stats size=3',
    'aspect=16:9 limit="40 moves" game-over=Secret link=/shop link-text=Secret',
    'aspect=1:2 daily controls="par records"',
    'labels="ABCDEFGHIJKLMN" size=5x3',
    'pictures="/a.png /b.png" sizes="5x3 4"',
  ].map((attributes) => `[slide-puzzle ${attributes}]`),
  ...[
    '',
    'size=10x20',
    'controls=+pad',
    'controls=-pad',
    'controls="next stats"',
    'opponent=2',
    'goal="9 garbage"',
  ].map((attributes) => `[block-drop ${attributes}]`),
];

const RUN = 'window.ran=1';
const BREAKOUTS = [
  `x" onfocus="${RUN}" autofocus tabindex="0`,
  `"><img src=x onerror=${RUN}>`,
  `[caption]</style><script>${RUN}</script>`,
];

const boxesOn = (page) =>
  page
    .locator('slide-puzzle, block-drop')
    .evaluateAll((games) =>
      games
        .map((game) => game.getBoundingClientRect())
        .map(({ x, width, height }) => [x, width, height].map(Math.round).join(' ')),
    );

const handlersOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *')].flatMap((element) =>
      [...element.attributes]
        .filter(({ name, value }) => /^on/.test(name) || /^javascript:/.test(value))
        .map(() => element.outerHTML),
    ),
  );

describe('published pages', () => {
  const blog = useBlog();

  for (const theme of ['classic', 'twentytwentythree']) {
    describe(`in the theme ${theme}`, () => {
      before(() => blog.site.php(`switch_theme('${theme}');`));

      it('load nothing of the plugin without a game', async () => {
        const page = await blog.show('No game here');
        assert.doesNotMatch(await page.content(), /plugins\/tileplay|\.tileplay/);
      });

      it("load only the game's script, which finds its lazy parts despite ?ver=", async () => {
        const page = await blog.show('[slide-puzzle scramble=2]');
        const [script] = await pluginFilesOf(page);
        assert.match(script, /^dist\/slide-puzzle\.js\?ver=[\d.]+$/);
        await solveByHints(page.locator('slide-puzzle'));
        const [, ...parts] = await pluginFilesOf(page);
        assert.ok(parts.length > 0);
        for (const part of parts) assert.match(part, /^dist\/tileplay-[\w-]+\.js$/);
      });

      for (const [device, options] of Object.entries({
        desktop: { viewport: { width: 1280, height: 800 } },
        phone: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
        'phone on its side': { viewport: { width: 700, height: 360 }, hasTouch: true, isMobile: true },
      })) {
        it(`hold each game's space and hide its message until the script arrives, on a ${device}`, async () => {
          const page = await blog.visitor(options);
          let release;
          const released = new Promise((resolve) => (release = resolve));
          await page.route(/plugins\/tileplay/, (route) => released.then(() => route.continue()));
          await page.goto(await blog.publish(SHAPES.join('\n\n')), { waitUntil: 'commit' });
          await page.locator('script[src*="plugins/tileplay"]').first().waitFor({ state: 'attached' });

          const reserved = await boxesOn(page);
          assert.equal(await page.locator('[slot=win]').count(), 2);
          assert.doesNotMatch(await page.locator('body').innerText(), /Secret/);
          assert.equal(await page.locator(':not(:defined)').count(), SHAPES.length);
          release();
          await page.waitForFunction(() => !document.querySelector(':not(:defined)'));
          const labelled = (boxes) => boxes.map((box, index) => `${SHAPES[index]} ${box}`);
          assert.deepEqual(labelled(reserved), labelled(await boxesOn(page)));
        });
      }
    });
  }

  it('request the first picture with the page, unless it depends on the day', async () => {
    const games = [
      'src=/a.png',
      'pictures="/b.png /c.png"',
      'pictures="/d.png /e.png" daily',
      'pictures="/f.png /g.png" date=2025-04-09',
      'src="/{date}.png" daily',
      'size=3',
    ];
    const page = await blog.show(games.map((attributes) => `[slide-puzzle ${attributes}]`).join('\n\n'));
    const early = await page
      .locator('link[as=image]')
      .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
    assert.deepEqual(early, ['/a.png', '/b.png']);
  });

  // Here WordPress runs wpautop() after the shortcode, on its output.
  it("play a shortcode in the theme's footer", async (test) => {
    const footer = `${blog.site.root}/wp-content/themes/twentytwentythree/parts/footer.html`;
    writeFileSync(
      footer,
      '<!-- wp:shortcode -->[slide-puzzle scramble=1 link=/shop link-text=Shop game-over=Lost]Secret[/slide-puzzle]<!-- /wp:shortcode -->',
    );
    test.after(() => writeFileSync(footer, ''));
    const page = await blog.show('No game here');
    assert.doesNotMatch(await page.locator('body').innerText(), /Secret|Shop|Lost/);
    assert.equal(await page.locator('slide-puzzle > [slot]').count(), 3);
    await solveByHints(page.locator('slide-puzzle'));
    await page.getByText('Secret').waitFor();
    await page.getByRole('link', { name: 'Shop' }).waitFor();
  });

  it('keep the win message out of feeds and excerpts', async () => {
    const link = await blog.publish(SHAPES.slice(0, 2).join('\n\n'));
    const { request } = await blog.visitor();
    const feed = await (await request.get('/?feed=rss2')).text();
    assert.ok(feed.includes(`<a href="${link}">Play the game</a>`));
    assert.doesNotMatch(feed, /Secret/);
    assert.doesNotMatch(await (await request.get('/?s=game')).text(), /Secret|plugins\/tileplay/);
  });

  // WordPress filters an Author's post first. It leaves an administrator's alone, which tests the plugin by itself.
  for (const user of ['author', 'admin']) {
    it(`run no script from the ${user}'s attributes or enclosed content`, async () => {
      const entities = (text) => text.replace(/[^\w ]/g, (character) => `&#${character.charCodeAt(0)};`);
      const unsafe = {
        onclick: RUN,
        style: 'position:fixed',
        id: 'x',
        src: `javascript:${RUN}`,
        accent: '#fff;position:fixed',
        text: 'red',
        link: `javascript:${RUN}`,
      };
      const block = (attributes) => `<!-- wp:tileplay/slide-puzzle ${JSON.stringify(attributes)} /-->`;
      const page = await blog.show(
        [
          ...BREAKOUTS.map((seed) => `[slide-puzzle seed="${entities(seed)}"]`),
          ...BREAKOUTS.map((seed) => block({ seed: entities(seed) })),
          `[slide-puzzle seed='${BREAKOUTS[0]}']`,
          block({ seed: BREAKOUTS[0] }),
          `[slide-puzzle ${Object.entries(unsafe)
            .map(([name, value]) => `${name}="${value}"`)
            .join(' ')}]`,
          block({ ...unsafe, size: [3], seed: { a: 1 } }),
          `[block-drop]<script>${RUN}</script><img src=x onerror="${RUN}"><a href="javascript:${RUN}">Prize</a>[/block-drop]`,
          ...BREAKOUTS.map(entities).map((text) =>
            block({ 'game-over': text, link: '/', 'link-text': text }),
          ),
          `<a title="[slide-puzzle seed=' onmouseover=${RUN} ']">In an attribute</a>`,
        ].join('\n\n'),
        blog[user],
      );
      const seeds = [...BREAKOUTS, ...BREAKOUTS, BREAKOUTS[0], BREAKOUTS[0]];
      assert.deepEqual(await attributesOn(page), [...seeds.map((seed) => ({ seed })), ...Array(6).fill({})]);
      assert.deepEqual(await page.locator('[slot=game-over]').allTextContents(), BREAKOUTS);
      assert.deepEqual(await handlersOn(page), []);
      assert.equal(
        await page.locator('.entry-content :is(script, [style*=fixed], [style*="--tileplay"])').count(),
        0,
      );
      assert.equal(await page.evaluate(() => window.ran), undefined);
    });
  }
});
