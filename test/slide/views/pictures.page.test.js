import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  board,
  button,
  elsewhere,
  eventually,
  heard,
  open,
  press,
  reaches,
  site,
  stateOf,
  withCors,
} from '../../support/page.js';

const PUZZLE = `<style>::part(panel) { display: none } slide-puzzle { --tileplay-radius: 0px }</style>
  <slide-puzzle numbers="off" board="1 2 3 4/0 6 7 8/5 9 10 11"></slide-puzzle>`;
const WINNING_KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft'];

/** Soft rings off the centre: a turn, stretch or shift changes most pixels, and resampling changes none. */
const rings = (width, height, { root = `width="${width}" height="${height}"`, opacity = 1 } = {}) =>
  `<svg xmlns="http://www.w3.org/2000/svg" ${root}>
    <radialGradient id="g" gradientUnits="userSpaceOnUse" spreadMethod="reflect" cx="${width * 0.4}" cy="${height * 0.45}" r="30">
      <stop stop-color="#d00"/><stop offset="1" stop-color="#00d" stop-opacity="${opacity}"/>
    </radialGradient>
    <rect width="${width}" height="${height}" fill="url(#g)"/>
  </svg>`;

/** Runs in the page. A camera held sideways stores its picture turned. */
async function rasterize({ svg, isTurned }) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const { width, height } = image;
  const canvas = Object.assign(
    document.createElement('canvas'),
    isTurned ? { width: height, height: width } : { width, height },
  );
  const context = canvas.getContext('2d');
  if (isTurned) context.setTransform(0, -1, 1, 0, 0, width);
  context.drawImage(image, 0, 0);
  return canvas.toDataURL(isTurned ? 'image/jpeg' : 'image/png', 1).split(',')[1];
}

/** An EXIF segment with one field: orientation 6, a quarter turn clockwise. */
const EXIF = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000',
  'hex',
);

async function encode(page, svg, isTurned) {
  const bytes = Buffer.from(await page.evaluate(rasterize, { svg, isTurned }), 'base64');
  return isTurned ? Buffer.concat([bytes.subarray(0, 2), EXIF, bytes.subarray(2)]) : bytes;
}

/** Runs in the page. The share of a screenshot's pixels that differ from the picture's, `inset` pixels inside each tile. */
async function mismatch({ shot, svg, state: { tiles, columns, status }, inset }) {
  const images = [`data:image/png;base64,${shot}`, `data:image/svg+xml,${encodeURIComponent(svg)}`].map(
    (src) => Object.assign(new Image(), { src }),
  );
  await Promise.all(images.map((image) => image.decode()));
  const { width, height } = images[0];
  const [seen, wanted] = images.map((image) => {
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    const scale = Math.max(width / image.width, height / image.height);
    const [w, h] = [image.width * scale, image.height * scale];
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
    context.drawImage(image, (width - w) / 2, (height - h) / 2, w, h);
    return context;
  });
  const side = width / columns;
  const pixelsOf = (context, cell) =>
    context.getImageData(
      (cell % columns) * side + inset,
      Math.floor(cell / columns) * side + inset,
      side - 2 * inset,
      side - 2 * inset,
    ).data;
  const shares = tiles.map((tile, cell) => {
    if (!tile && status !== 'won') return 0;
    const [a, b] = [pixelsOf(seen, cell), pixelsOf(wanted, (tile || tiles.length) - 1)];
    return a.filter((value, i) => Math.abs(value - b[i]) > 40).length / a.length;
  });
  return Math.max(...shares);
}

const assertShows = (page, svg, inset) =>
  eventually(async () => {
    const { x, y, width, height } = await board(page).boundingBox();
    const [left, top] = [Math.ceil(x), Math.ceil(y)];
    const clip = {
      x: left,
      y: top,
      width: Math.floor(x + width) - left,
      height: Math.floor(y + height) - top,
    };
    const shot = (await page.screenshot({ clip, animations: 'disabled' })).toString('base64');
    const share = await page.evaluate(mismatch, { shot, svg, state: await stateOf(page), inset });
    assert.ok(share < 0.002, `${share} of a tile is wrong`);
  }, 10_000);

const PICTURES = {
  'a wide picture': { svg: rings(900, 300) },
  'a tall picture': { svg: rings(400, 900) },
  'a photo that EXIF turns upright': { svg: rings(400, 600), file: 'turned.jpg' },
  'a transparent picture': { svg: rings(400, 400, { opacity: 0 }) },
  'an SVG with a size and no viewBox': { svg: rings(900, 300), file: 'sized.svg' },
  'an SVG with a viewBox and no size': {
    svg: rings(400, 900),
    file: 'free.svg',
    body: rings(400, 900, { root: 'viewBox="0 0 400 900"' }),
  },
  'a picture from an origin without CORS': { svg: rings(600, 300), server: elsewhere },
  'a picture from an origin with CORS': { svg: rings(600, 300), server: withCors },
};

for (const [name, { svg, file = 'picture.png', body = svg, server = site }] of Object.entries(PICTURES)) {
  test(`${name} is upright, cropped, unstretched, and seamless when solved`, async (t) => {
    const page = await open(t, PUZZLE);
    server.pages[`/${file}`] = file.endsWith('svg') ? body : await encode(page, svg, file.endsWith('jpg'));
    await page.evaluate((src) => (window.game.src = src), `${server.origin}/${file}`);
    await button(page, 'Peek').waitFor();
    await assertShows(page, svg, 10);
    await press(page, 'Tab', ...WINNING_KEYS);
    await reaches(page, 'won');
    await page.evaluate(() => window.game.blur());
    await assertShows(page, svg, 0);
    assert.deepEqual(await heard(page, 'game-error'), []);
  });
}

test("`auto` numbers every tile of a picture that it can't read, and none of a varied one that it can", async (t) => {
  const page = await open(t, PUZZLE, { reducedMotion: 'reduce' });
  const noise = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300">${Array.from(
    { length: 12 },
    (_, i) =>
      `<rect x="${(i % 4) * 100}" y="${(i >> 2) * 100}" width="100" height="100" fill="rgb(${(i % 3) * 127} ${((i / 3) & 1) * 255} ${i < 6 ? 0 : 255})"/>`,
  ).join('')}</svg>`;
  const picture = await encode(page, noise);
  for (const [server, numbers] of [
    [elsewhere, 'on'],
    [withCors, 'off'],
  ]) {
    server.pages['/varied.png'] = picture;
    await page.evaluate((options) => void Object.assign(window.game, options), {
      src: `${server.origin}/varied.png`,
      numbers,
    });
    await button(page, 'Peek').waitFor();
    await eventually(async () => {
      await page.evaluate((numbers) => (window.game.numbers = numbers), numbers);
      const expected = await board(page).screenshot();
      await page.evaluate(() => (window.game.numbers = 'auto'));
      assert.ok(expected.equals(await board(page).screenshot()), `it looks as with numbers ${numbers}`);
    }, 10_000);
  }
});

for (const allowed of ["'self'", "'none'"]) {
  test(`\`auto\` numbers just the look-alike tiles of a large picture, under connect-src ${allowed}`, async (t) => {
    const headers = { 'Content-Security-Policy': `connect-src ${allowed}` };
    const page = await open(t, '<slide-puzzle board="1 2 3/4 5 6/0 7 8"></slide-puzzle>', { headers });
    const redCorner = `<svg xmlns="http://www.w3.org/2000/svg" width="1500" height="1500">
      <rect width="1500" height="1500" fill="navy"/><rect width="500" height="500" fill="red"/></svg>`;
    site.pages['/large.png'] = await encode(page, redCorner);
    await page.evaluate(() => (window.game.src = '/large.png'));
    await button(page, 'Peek').waitFor();
    const numbers = board(page).locator('[part~=tile] > :visible');
    await eventually(async () => assert.deepEqual(await numbers.allTextContents(), [...'2345678']));
    assert.deepEqual(await heard(page, 'game-error'), []);
  });
}

test('a slotted picture shows without JavaScript, and only as tiles with it', async (t) => {
  site.pages['/rings.svg'] = rings(400, 300);
  const html = '<slide-puzzle><img slot="picture" src="/rings.svg" alt="Rings"></slide-puzzle>';
  assert.ok(await (await open(t, html, { javaScriptEnabled: false })).locator('img').isVisible());
  const page = await open(t, html);
  await button(page, 'Peek').waitFor();
  assert.ok(await page.getByAltText('Rings').isHidden());
});
