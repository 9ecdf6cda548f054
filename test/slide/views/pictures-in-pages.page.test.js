// Pictures as real pages deliver them.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { board, button, cell, centreOf, elsewhere, eventually, heard } from '../../support/page.js';
import { open, scriptTag, site, TWO_FROM_WON } from '../../support/page.js';

const BLANK = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';
const plain = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="${fill}"/></svg>`;
Object.assign(site.pages, { '/red.svg': plain('#f00'), '/blue.svg': plain('#00f') });
const BLUE = [0, 0, 255];

const library = (file) => readFile(new URL(`../../../node_modules/${file}`, import.meta.url));
site.pages['/lazysizes.js'] = await library('lazysizes/lazysizes.js');
site.pages['/lazyload.js'] = await library('vanilla-lazyload/dist/lazyload.min.js');

const puzzle = (content, more = '') => `<slide-puzzle ${TWO_FROM_WON} ${more}>${content}</slide-puzzle>`;

/** The colour that the screen has at a point. */
async function colourAt(page, { x, y }) {
  const shot = await page.screenshot({ clip: { x, y, width: 1, height: 1 }, animations: 'disabled' });
  return page.evaluate(
    async (bytes) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d');
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
      return [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
    [...shot],
  );
}

const colourOf = async (page, tile) => colourAt(page, await centreOf(cell(page, tile)));
const becomes = (page, tile, colour) =>
  eventually(async () => assert.deepEqual(await colourOf(page, tile), colour));

/** Draws a picture in the page, and serves it from there on. */
async function serveDrawing(page, server, path, [width, height], draw) {
  const type = path.endsWith('jpg') ? 'image/jpeg' : 'image/png';
  const url = await page.evaluate(`{
    const canvas = Object.assign(document.createElement('canvas'), { width: ${width}, height: ${height} });
    (${draw})(canvas.getContext('2d'));
    canvas.toDataURL('${type}');
  }`);
  server.pages[path] = Buffer.from(url.split(',')[1], 'base64');
  await page.evaluate((src) => (window.game.src = src), server.origin + path);
  await button(page, 'Peek').waitFor();
}

const LOADERS = {
  lazysizes: ['lazyload', scriptTag('/lazysizes.js')],
  'vanilla-lazyload': ['lazy', `${scriptTag('/lazyload.js')}<script>new LazyLoad()</script>`],
};

for (const [name, [className, script]] of Object.entries(LOADERS)) {
  for (const [kind, markup] of Object.entries({
    'no address': `<img slot="picture" data-src="/blue.svg" class="${className}">`,
    'a placeholder': `<img slot="picture" src="${BLANK}" data-src="/blue.svg" class="${className}">`,
    'a set of sizes': `<img slot="picture" src="/red.svg" data-sizes="auto" data-srcset="/blue.svg 900w" class="${className}">`,
    sources: `<picture><source data-srcset="/blue.svg"><img slot="picture" data-src="/red.svg" class="${className}"></picture>`,
  })) {
    test(`under ${name}, a picture with ${kind} appears`, async (t) => {
      const other = `<img id="other" data-src="/red.svg" class="${className}" width="9" height="9">`;
      const page = await open(t, other + puzzle(markup) + script);
      await page.locator('#other[src]').waitFor();
      await becomes(page, 5, BLUE);
      assert.deepEqual(await heard(page, 'game-error'), []);
    });
  }
}

const SOURCES = `<source type="image/unheard-of" srcset="/red.svg"><source media="(max-width: 100px)" srcset="/red.svg">
  <source type="image/svg+xml" srcset="/blue.svg">`;

for (const [name, markup] of Object.entries({
  'on the image': `<picture>${SOURCES}<img slot="picture" src="/red.svg" alt="Blue"></picture>`,
  'on the wrapper': `<picture slot="picture">${SOURCES}<img src="/red.svg" alt="Blue"></picture>`,
  'on an image inside a link': `<a href="/"><picture>${SOURCES}<img slot="picture" src="/red.svg" alt="Blue"></picture></a>`,
})) {
  test(`a <picture> with the slot ${name} gives the browser's choice, and only as tiles`, async (t) => {
    const page = await open(t, puzzle(markup));
    await becomes(page, 5, BLUE);
    assert.ok(await page.getByAltText('Blue').isHidden());
    assert.match(await board(page).getAttribute('aria-label'), /Blue$/);
  });
}

test("around a JPEG's tiles, the gap and the seams have the board's colour", async (t) => {
  const page = await open(t, `<style>* { --tileplay-board: #00f }</style>${puzzle('')}`);
  await serveDrawing(page, site, '/opaque.jpg', [300, 300], (context) => context.fillRect(0, 0, 300, 300));
  await becomes(page, 'Gap', BLUE);
  const { x, y, height } = await cell(page, 5).boundingBox();
  const [red, , blue] = await colourAt(page, { x: Math.round(x), y: y + height / 2 });
  assert.ok(red === 0 && blue > 100, 'the seam is blue');
});

test('a logo on a transparent ground can be seen, be it white or black, and from another origin too', async (t) => {
  const page = await open(t, puzzle('', 'numbers="off"'));
  for (const [server, ink, least] of [
    [site, 'white', 150],
    [site, 'black', 250],
    [elsewhere, 'white', 40],
    [elsewhere, 'black', 150],
  ]) {
    const draw = `(context) => { context.fillStyle = '${ink}'; context.fillRect(100, 100, 100, 100); }`;
    await serveDrawing(page, server, `/${ink}.png`, [300, 300], draw);
    await eventually(async () => {
      const [logo, ground] = [await colourOf(page, 5), await colourOf(page, 2)];
      assert.equal(logo[1], ink === 'white' ? 255 : 0);
      assert.ok(Math.abs(logo[1] - ground[1]) > least, `${ink} on ${ground}`);
    });
  }
});

test("a large photograph's look-alikes are found without drawing it on the page's thread", async (t) => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const { prototype } = OffscreenCanvasRenderingContext2D;
      const { drawImage } = prototype;
      window.widest = 0;
      prototype.drawImage = function (source, ...place) {
        window.widest = Math.max(window.widest, source.width);
        drawImage.call(this, source, ...place);
      };
    });
  const page = await open(t, puzzle(''), { prepare });
  await serveDrawing(page, site, '/large.jpg', [2100, 2100], (context) => {
    for (const [home, colour] of ['red', 'lime', 'blue', 'yellow', 'cyan', 'gray'].entries()) {
      context.fillStyle = colour;
      context.fillRect((home % 3) * 700, Math.floor(home / 3) * 700, 700, 700);
    }
  });
  await eventually(async () => assert.deepEqual((await board(page).innerText()).match(/\d/g), ['7', '8']));
  assert.ok((await page.evaluate(() => window.widest)) < 500);
});
