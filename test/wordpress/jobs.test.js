import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { GALLERY, JOBS, prepare, share, SHORTCODES } from './jobs.js';
import { attributesOn, photograph, picture, solveByHints, toBlock, useBlog } from './support.js';

describe("an Author's games", () => {
  const blog = useBlog();
  const library = [];

  before(async () => {
    for (const [name, caption] of Object.entries(GALLERY)) {
      library.push(await blog.upload(picture(blog.site, name), { caption }));
    }
  });

  const asShortcode = (recipe) => recipe.replace('41, 42, 43', library.map(({ id }) => id).join(', '));

  /** What the editor saves for the same choices. */
  function asBlock(recipe) {
    const pairs = [...recipe.matchAll(/([\w-]+)="(.*?)"/g)].map(([, name, value]) => [name, value]);
    const { ids, sizes, ...attributes } = Object.fromEntries(pairs);
    const gallery = ids?.split(', ').map((_id, index) => ({
      src: library[index].source_url,
      alt: library[index].caption.raw,
      size: sizes.split(', ')[index],
    }));
    return toBlock(/[\w-]+/.exec(recipe)[0], { ...attributes, gallery }, /\](.*)\[\//.exec(recipe)?.[1]);
  }

  for (const [form, write] of Object.entries({ shortcode: asShortcode, block: asBlock })) {
    Object.entries(JOBS).forEach(([name, play], index) => {
      it(`do the recipes' ${name} as a ${form}`, async () => {
        const page = await blog.visitor();
        const asked = await prepare(page);
        const article = await blog.publish(write(SHORTCODES[index]));
        await page.goto(article);
        await play(page.locator('slide-puzzle, block-drop'), article, asked);
        await photograph(page, `${name}-${form}`);
      });
    });
  }

  it('take a gallery as people type it', async () => {
    const [first, second] = library;
    const page = await blog.show(
      [
        '[slide-puzzle pictures=“/a.jpg,\n<a href="/b.jpg">/b.jpg</a>” captions=“R&D, 1 &#124; 2 | ” sizes="3 x 4  5"]',
        '[slide-puzzle pictures="/a.jpg,/b.jpg javascript:x" sizes="|4|5" src="/c.jpg"]',
        `[slide-puzzle ids="${second.id} ${first.id}" captions="|Mine"]`,
        '[slide-puzzle daily pictures="/a.jpg /b.jpg /c.jpg" dates="2031-04-09,, 2031-04-10"]',
        '[slide-puzzle daily pictures="/a.jpg /b.jpg" dates=“April 9, 2031 | 10 Apr 2031”]',
        '[slide-puzzle daily pictures="/a.jpg /b.jpg" dates="April 9, 2031, 10 Apr 2031"]',
        '[slide-puzzle daily pictures="/a.jpg /b.jpg" dates="Wed, Apr 9, 2031\nThursday, 10 April 2031"]',
      ].join('\n\n'),
    );
    const large = ({ media_details: { sizes } }) => sizes.large.source_url;
    assert.deepEqual(
      (await attributesOn(page)).map(({ pictures, ...others }) => [others, ...JSON.parse(pictures)]),
      [
        [{}, { src: '/a.jpg', alt: 'R&D, 1 | 2', size: '3x4' }, { src: '/b.jpg', size: '5' }],
        [{}, { src: '/a.jpg' }, { src: '/b.jpg', size: '4' }],
        [{}, { src: large(second), alt: GALLERY.pond }, { src: large(first), alt: 'Mine' }],
        [
          { daily: '' },
          { src: '/a.jpg', date: '2031-04-09' },
          { src: '/b.jpg' },
          { src: '/c.jpg', date: '2031-04-10' },
        ],
        [{ daily: '' }, { src: '/a.jpg', date: 'April 9, 2031' }, { src: '/b.jpg', date: '10 Apr 2031' }],
        [{ daily: '' }, { src: '/a.jpg', date: 'April 9, 2031' }, { src: '/b.jpg', date: '10 Apr 2031' }],
        [
          { daily: '' },
          { src: '/a.jpg', date: 'Wed, Apr 9, 2031' },
          { src: '/b.jpg', date: 'Thursday, 10 April 2031' },
        ],
      ],
    );
  });

  it('tell the Author, and no visitor, what is wrong with a gallery', async () => {
    const link = await blog.publish(`[slide-puzzle ids="99999, ${library[0].id}" sizes="3 4 5"]`);
    await blog.author.goto(link);
    assert.deepEqual(await blog.author.locator('.tileplay-problem').allTextContents(), [
      'ids: the media library has no picture 99999.',
      'sizes: give one for each picture, with | between them (pictures: 2, sizes: 3).',
    ]);
    const page = await blog.visitor();
    await page.goto(link);
    assert.equal(await page.locator('.tileplay-problem').count(), 0);
    assert.equal(await page.locator('slide-puzzle').evaluate(({ state }) => state.columns), 4);
  });

  it("take block drop's pictures from the library or the web, and keep the start text as text", async () => {
    const [first, second] = library;
    const link = await blog.publish(
      [
        `[block-drop artwork="${first.id},${second.id}, 99999" backdrop=${second.id} start="1 &lt;b> 2 &#91;x&#93;"]`,
        `[block-drop artwork=“/a.png,\n<a href="/b.png">/b.png</a> javascript:x ${first.id}” backdrop="data:image/png,x"]`,
        '[block-drop artwork=none backdrop=Off opponent=friend game-over=Better start again]',
      ].join('\n\n'),
    );
    const page = blog.author;
    await page.goto(link);
    const copy = ({ media_details: { sizes } }, size) => sizes[size].source_url;
    assert.deepEqual(await attributesOn(page), [
      { artwork: `${copy(first, 'medium')} ${copy(second, 'medium')}`, backdrop: copy(second, 'large') },
      { artwork: `/a.png /b.png ${copy(first, 'medium')}` },
      { opponent: 'friend' },
    ]);
    assert.deepEqual(await page.locator('block-drop > [slot], .tileplay-problem').allTextContents(), [
      '1 <b> 2 [x]',
      'artwork: the media library has no picture 99999.',
      'Better start again',
    ]);
  });

  it('know the shape of a picture from the library, so that the page stands still', async () => {
    const { source_url: original, media_details: details } = library[0];
    const sources = [original, details.sizes.large.source_url, '/other-300x100.png'];
    const page = await blog.show(
      sources.map((src) => `[slide-puzzle aspect=picture src="${src}"]`).join('\n\n'),
    );
    assert.deepEqual(
      (await attributesOn(page)).map(({ aspect }) => aspect),
      ['1.3333', '1.3333', 'picture'],
    );
  });

  it("share their post's address from a list of posts", async () => {
    const link = await blog.publish('[slide-puzzle scramble=1]');
    blog.site.php(`switch_theme('classic');`);
    const page = await blog.visitor();
    await page.goto('/');
    await solveByHints(page.locator('slide-puzzle[scramble="1"]'));
    assert.equal((await share(page.locator('slide-puzzle[scramble="1"]'))).url, link);
  });
});
