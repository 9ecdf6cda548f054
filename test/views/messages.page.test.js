// A host's messages under a theme that colours every span.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { board, eventually, open, press, TWO_FROM_WON } from '../support/page.js';

const INK = { light: 'rgb(32, 38, 46)', dark: 'rgb(238, 240, 243)' };
const GREY = 'rgb(51, 51, 51)';
const CODE = '<span slot="win">Code</span>';

async function winForCode(page) {
  await board(page).focus();
  await press(page, 'ArrowLeft', 'ArrowLeft');
  const code = page.locator('slide-puzzle > [slot]').getByText('Code', { exact: true });
  await code.waitFor();
  return code;
}

const getsColour = (code, expected) =>
  eventually(async () =>
    assert.equal(await code.evaluate((element) => getComputedStyle(element).color), expected),
  );

for (const [name, theme, style, message, expected] of [
  ['a dark grey on a dark card gives way', 'dark', 'span { color: #333 }', CODE, INK.dark],
  ['a light grey on a light card gives way', 'light', 'body span { color: #eee }', CODE, INK.light],
  [
    'a grey inside the message gives way',
    'dark',
    'b { color: #111 }',
    '<span slot="win">A <b>Code</b></span>',
    INK.dark,
  ],
  ['a theme’s navy on a dark card gives way', 'dark', 'span { color: navy }', CODE, INK.dark],
  [
    'a theme’s colour for links gives way',
    'dark',
    'a:link { color: navy }',
    '<span slot="win">A <a href="/shop">Code</a></span>',
    INK.dark,
  ],
  ['a theme’s navy on a light card stays', 'light', 'span { color: navy }', CODE, 'rgb(0, 0, 128)'],
  ['navy for the game’s messages stays', 'dark', 'slide-puzzle span { color: navy }', CODE, 'rgb(0, 0, 128)'],
  ['a grey that can be read stays', 'light', 'span { color: #333 }', CODE, GREY],
  [
    'a colour from the host’s rule stays',
    'dark',
    'span { color: #333 } [slot] { color: maroon }',
    CODE,
    'rgb(128, 0, 0)',
  ],
  [
    'a grey in the message’s own style stays',
    'dark',
    '',
    '<span slot="win" style="color: #333">Code</span>',
    GREY,
  ],
  ['a grey on a background of its own stays', 'dark', 'span { color: #333; background: gold }', CODE, GREY],
  [
    'white on the host’s dark card stays',
    'light',
    'body { --tileplay-background: #123 } span { color: #fff }',
    CODE,
    'rgb(255, 255, 255)',
  ],
]) {
  test(name, async (t) => {
    const page = await open(
      t,
      `<style>${style}</style><slide-puzzle ${TWO_FROM_WON} theme="${theme}">${message}</slide-puzzle>`,
    );
    await getsColour(await winForCode(page), expected);
    assert.equal(await page.evaluate(() => window.game.innerHTML), message);
  });
}

for (const [name, flip] of Object.entries({
  'the visitor’s preference': (page, colorScheme) => page.emulateMedia({ colorScheme }),
  'the site’s switch': (page, scheme) =>
    page.evaluate((scheme) => (window.game.style.colorScheme = scheme), scheme),
  'a script': (page, scheme) => page.evaluate((scheme) => (window.game.theme = scheme), scheme),
})) {
  test(`a message in view stays readable when ${name} changes the theme`, async (t) => {
    const style = '<style>:root { color-scheme: light dark } span { color: #333 }</style>';
    const page = await open(t, `${style}<slide-puzzle ${TWO_FROM_WON}>${CODE}</slide-puzzle>`, {
      reducedMotion: 'reduce',
    });
    const code = await winForCode(page);
    for (const [scheme, expected] of [
      ['dark', INK.dark],
      ['light', GREY],
    ]) {
      await flip(page, scheme);
      await getsColour(code, expected);
    }
  });
}

test('a message is readable once a theme has faded to its new colours', async (t) => {
  const style = `<style>
    :root { --tileplay-background: #222; --tileplay-text: #fff }
    :root.dark { --tileplay-background: #111 }
    span { color: #333; transition: color 0.3s }
    .dark span { color: #eee }
  </style>`;
  const page = await open(t, `${style}<slide-puzzle ${TWO_FROM_WON}>${CODE}</slide-puzzle>`);
  const code = await winForCode(page);
  for (const expected of ['rgb(238, 238, 238)', 'rgb(255, 255, 255)']) {
    await page.evaluate(() => document.documentElement.classList.toggle('dark'));
    await getsColour(code, expected);
  }
});
