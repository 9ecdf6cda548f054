import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { toShortcode } from '../demo/sources.js';
import { attributesOn, dropOnce, ONE_DROP, photograph, picture, solveByHints, useBlog } from './support.js';

/** The places where an author types a shortcode, each with its own order of filters. */
const EDITORS = {
  'the classic editor': (texts) => texts.join('\n\n'),
  'Shortcode blocks': (texts) =>
    texts.map((text) => `<!-- wp:shortcode -->\n${text}\n<!-- /wp:shortcode -->`).join('\n\n'),
  'Paragraph blocks': (texts) =>
    texts
      .map((text) => `<!-- wp:paragraph -->\n<p>${text.replaceAll('\n', '<br>')}</p>\n<!-- /wp:paragraph -->`)
      .join('\n\n'),
};

const AS_TYPED = [
  ['[slide-puzzle]', {}],
  ['[slide-puzzle size="5"]', { size: '5' }],
  ['[slide-puzzle SIZE = 5 Seed=Abc/]', { size: '5', seed: 'Abc' }],
  ['[slide-puzzle daily size=3 persist]', { daily: '', size: '3', persist: '' }],
  ['[block-drop autofocus]', { autofocus: '' }],
  ['[slide-puzzle size=“5” daily]', { size: '5', daily: '' }],
  ['[slide-puzzle size=”5″&nbsp;seed=„a b“]', { size: '5', seed: 'a b' }],
  ['[slide-puzzle size=&#8221;5&#8243; seed=&quot;a b&quot;]', { size: '5', seed: 'a b' }],
  ['[slide-puzzle seed="a b” size="3", daily]', { seed: 'a b', size: '3', daily: '' }],
  [
    '[slide-puzzle alt=“Our “big” daily cat” seed=‘the cats’ toy’]',
    { alt: 'Our “big” daily cat', seed: 'the cats’ toy' },
  ],
  [
    `[slide-puzzle alt="It's R&D -- 3x3..." seed='say "a=b"']`,
    { alt: "It's R&D -- 3x3...", seed: 'say "a=b"' },
  ],
  ['[slide-puzzle seed="C:\\new 猫" alt=""]', { seed: 'C:\\new 猫', alt: '' }],
  ['[slide-puzzle\n  board="1 2 3/4 5 6/7 0 8"\n  sound\n]', { board: '1 2 3/4 5 6/7 0 8', sound: '' }],
  ['[slide-puzzle seed= size=3]', { seed: '', size: '3' }],
  ['[slide-puzzle src="/a.png?b=1&c=2"]', { src: '/a.png?b=1&c=2' }],
  ['[slide-puzzle src="<a href="/a.png">/a.png</a>" size=3]', { src: '/a.png', size: '3' }],
  ['[block-drop goal=“40 lines” controls=“+pad -hold”]', { goal: '40 lines', 'data-controls': '+pad -hold' }],
  ['[slide-puzzle data-controls=-hint controls=+solve]', { 'data-controls': '-hint' }],
  ['[block-drop goal=40 lines ghost rules=modern]', { goal: '40 lines', ghost: '', rules: 'modern' }],
  [
    '[slide-puzzle src="/daily/{date}.jpg" date=2025-04-09]',
    { src: '/daily/{date}.jpg', date: '2025-04-09' },
  ],
  ['[slide-puzzle pictures="/a.png\n/b.png"]', { pictures: '/a.png\n/b.png' }],
  ['[slide-puzzle limit=60 seconds, 40 moves hover]', { limit: '60 seconds, 40 moves', hover: '' }],
  [
    '[block-drop opponent=3 countdown="2" auto-pause=off]',
    { opponent: '3', countdown: '2', 'auto-pause': 'off' },
  ],
  ['[block-drop goal=18 garbage]', { goal: '18 garbage' }],
  ['[block-drop scramble="3" level="2"]', { level: '2' }],
];

const messagesOn = (page) =>
  page
    .locator('slide-puzzle, block-drop')
    .evaluateAll((games) =>
      games.map((game) => game.querySelector(':scope > [slot=win]')?.innerHTML.replaceAll('\n', '') ?? null),
    );

describe("an Author's shortcodes", () => {
  const blog = useBlog();

  for (const [editor, write] of Object.entries(EDITORS)) {
    it(`take attributes as people type them in ${editor}`, async () => {
      const page = await blog.show(write(AS_TYPED.map(([text]) => text)));
      assert.deepEqual(
        await attributesOn(page),
        AS_TYPED.map(([, attributes]) => attributes),
      );
    });

    it(`keep each win message with its game, and the post outside, in ${editor}`, async () => {
      const page = await blog.show(
        write([
          '[slide-puzzle]',
          'Between the games',
          "[slide-puzzle size=3]You're <strong>done</strong>[/slide-puzzle]",
          '[block-drop /]',
          '[block-drop]\nOne\ntwo\n[/block-drop]',
          '[slide-puzzle] [/slide-puzzle]',
          'Type [[block-drop]] for more',
          '[block-drop]',
          'The end',
        ]),
      );
      assert.deepEqual(await messagesOn(page), [
        null,
        '<p>You’re <strong>done</strong></p>',
        null,
        '<p>One<br>two</p>',
        null,
        null,
      ]);
      assert.deepEqual(await page.locator('.entry-content > p').allTextContents(), [
        'Between the games',
        'Type [block-drop] for more',
        'The end',
      ]);
    });

    it(`take a message of several paragraphs in ${editor}`, async () => {
      const page = await blog.show(
        write([
          '[slide-puzzle]One',
          'Two[/slide-puzzle]',
          '[block-drop]',
          'Three',
          '[/block-drop]',
          'See [slide-puzzle]Four[/slide-puzzle] here',
        ]),
      );
      // Recent versions of WordPress give each Paragraph block this class.
      const messages = (await messagesOn(page)).map((html) =>
        html.replaceAll(' class="wp-block-paragraph"', ''),
      );
      assert.deepEqual(messages, ['<p>One</p><p>Two</p>', '<p>Three</p>', '<p>Four</p>']);
    });
  }

  it('leave no empty paragraphs around a game in a centred paragraph', async () => {
    const page = await blog.show(
      '<!-- wp:paragraph {"align":"center"} --><p class="has-text-align-center">[slide-puzzle]</p><!-- /wp:paragraph -->',
    );
    assert.deepEqual(await attributesOn(page), [{}]);
    assert.equal(await page.locator('.entry-content > p').count(), 0);
  });

  it('run other shortcodes in the message, and keep a stray end tag from ending it', async () => {
    const page = await blog.show(
      '[slide-puzzle]</div>[caption width="90"]<img src="/a.png"> Secret[/caption][/slide-puzzle]',
    );
    assert.equal(await page.locator('[slot=win] figcaption').textContent(), 'Secret');
  });

  it("play the snippet builder's puzzle to a win", async () => {
    const { source_url: src } = await blog.upload(picture(blog.site));
    const text = `Tom's "R&D" [b] <i> \\n &amp;`;
    const options = { size: '3', scramble: '4', seed: text, src, alt: text };
    const colours = { accent: '#b4432b', 'accent-text': '#fff', background: '#fdf0e0', text: '#321' };
    const page = await blog.show(toShortcode({ game: 'slide-puzzle', ...options, ...colours, win: text }));
    const puzzle = page.locator('slide-puzzle');

    assert.deepEqual(await attributesOn(page), [options]);
    for (const [name, colour] of Object.entries(colours)) {
      assert.equal(
        await puzzle.evaluate(({ style }, name) => style.getPropertyValue(`--tileplay-${name}`), name),
        colour,
      );
    }
    assert.equal(await page.getByText(text).isVisible(), false);
    assert.equal((await solveByHints(puzzle)).moves, 4);
    await page.getByText(text, { exact: true }).waitFor();
    await photograph(page, 'shortcode');
  });

  it("play the snippet builder's block drop to a cleared line", async () => {
    const page = await blog.show(toShortcode({ game: 'block-drop', ...ONE_DROP, win: 'Cleared' }));
    assert.equal((await dropOnce(page.locator('block-drop'))).count, 1);
    await page.getByText('Cleared', { exact: true }).waitFor();
  });
});
