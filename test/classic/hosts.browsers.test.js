// The main cases of the tests of whole pages, for every engine.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  click,
  DROP,
  eventually,
  heard,
  newOrigin,
  open,
  play,
  press,
  PROBE_SOURCE,
  PUZZLE,
} from '../support/browsers.js';
import { scriptTag, shortDrop, shortPuzzle, stateOf, until, winBoth } from '../support/browsers.js';

const GAMES = shortPuzzle() + shortDrop();
const POLICY = "default-src 'none'; img-src 'self'; require-trusted-types-for 'script'";

describe('both games play with', () => {
  const single = (name) => scriptTag(`/tileplay/${name}.js`);
  for (const [name, [head, body]] of Object.entries({
    'the script in the head': [scriptTag(), GAMES],
    'the script at the end': ['', GAMES + scriptTag()],
    'an async script': [scriptTag(undefined, 'async'), GAMES],
    'the script loaded as a module': [scriptTag(undefined, 'type="module"'), GAMES],
    'the script twice': [scriptTag(), GAMES + scriptTag()],
    'the two single scripts': [single(PUZZLE) + single(DROP), GAMES],
    'tags cloned from a template': [
      scriptTag(),
      `<template>${GAMES}</template>
      <script>document.body.append(document.querySelector('template').content.cloneNode(true))</script>`,
    ],
    'properties set before the script': [
      '',
      `<slide-puzzle></slide-puzzle>${shortDrop()}<script>puzzle.board = '1 2 3/4 5 6/0 7 8'</script>${scriptTag()}`,
    ],
  })) {
    it(name, async (t) => winBoth(await open(t, body, { head })));
  }
});

describe('the games are styled and their lazy parts load', () => {
  const strict = (source, policies) => ({
    'Content-Security-Policy': `${POLICY}; script-src ${PROBE_SOURCE} ${source}; trusted-types ${policies}`,
  });
  const from = (origin, more) => scriptTag(`${origin}/tileplay/tileplay.js`, more);
  const withCors = (t) => newOrigin(t, { headers: { 'Access-Control-Allow-Origin': '*' } });

  for (const [place, optionsFor] of Object.entries({
    'from an origin without CORS': async (t) => ({ head: from(await newOrigin(t)) }),
    'under a strict policy with Trusted Types': () => ({ headers: strict("'self'", 'lit-html') }),
    'under that policy from an origin with CORS': async (t) => {
      const origin = await withCors(t);
      return { headers: strict(origin, 'lit-html'), head: from(origin, 'crossorigin') };
    },
    'under that policy with a nonce, from an origin without CORS': async (t) => ({
      headers: strict("'nonce-c2VjcmV0'", 'lit-html tileplay'),
      head: from(await newOrigin(t), 'nonce="c2VjcmV0"'),
    }),
  })) {
    it(place, async (t) => {
      const page = await open(t, GAMES, await optionsFor(t));
      await click(page, PUZZLE, 'Settings');
      await until(page, () => window.shown('slide-puzzle', '[type=checkbox]').length);
      await click(page, PUZZLE, 'Close');
      const { width, height } = await page.evaluate(() =>
        window.named('slide-puzzle', '5').getBoundingClientRect().toJSON(),
      );
      assert.ok(width > 100 && Math.abs(width - height) < 1, `a cell is ${width} by ${height}`);
      assert.equal(await page.evaluate(() => window.puzzle.hint()), 7);
      await winBoth(page);
      assert.equal(await page.evaluate(() => window.puzzle.watch(window.puzzle.replay)), true);
      await page.evaluate(() => (window.drop.lang = 'de'));
      await until(page, () => window.named('block-drop', 'Einstellungen') !== undefined);
    });
  }
});

describe('a reload', () => {
  it('right after a move keeps both games', async (t) => {
    const page = await open(t, `${shortPuzzle('persist')}<block-drop gravity="off" persist></block-drop>`);
    await play(page, DROP, 'Enter', 'ArrowLeft', 'Space');
    await play(page, PUZZLE, 'ArrowLeft');
    const { well, piece } = await stateOf(page, DROP);
    await page.reload();
    const [puzzle, drop] = [await stateOf(page, PUZZLE), await stateOf(page, DROP)];
    assert.deepEqual([puzzle.tiles, puzzle.moves], [[1, 2, 3, 4, 5, 6, 7, 0, 8], 1]);
    assert.deepEqual([drop.status, drop.locked, drop.well, drop.piece], ['paused', 1, well, piece]);
  });

  it('after a win keeps the record and the settings, and brings no second win', async (t) => {
    const page = await open(t, shortPuzzle('persist'));
    await play(page, PUZZLE, 'ArrowLeft', 'ArrowLeft');
    for (const name of ['Close', 'Sound']) await click(page, PUZZLE, name);
    await page.reload();
    await until(page, () => window.named('slide-puzzle', 'Sound').getAttribute('aria-pressed') === 'true');
    const bests = await page.evaluate(() => Object.values(window.puzzle.records.best));
    assert.deepEqual([bests.map(({ moves }) => moves), await heard(page, 'win')], [[2], []]);
  });
});

describe('keys', () => {
  const PAGE = `<input><slide-puzzle board="1 2 3/4 0 5/7 8 6"></slide-puzzle>
    <block-drop rules="modern" pieces="T" gravity="off"></block-drop><textarea></textarea><div style="height: 3000px"></div>
    <script>
      hotkeys = [];
      for (const type of ['keydown', 'keyup']) document.addEventListener(type, ({ code }) => hotkeys.push(code));
    </script>`;
  const movers = async (page) => (await heard(page, 'move')).map(({ game }) => game);

  it('go to the focused game alone, and typing is untouched', async (t) => {
    const page = await open(t, PAGE);
    await play(page, PUZZLE, 'ArrowLeft');
    await play(page, DROP, 'Enter', 'ArrowUp');
    await page.evaluate(() => document.querySelector('input').focus());
    await page.keyboard.type('xz cap');
    await press(page, 'ArrowLeft', 'r');
    assert.equal(await page.evaluate(() => document.querySelector('input').value), 'xz carp');
    assert.deepEqual(await movers(page), [PUZZLE, DROP]);
    assert.equal((await stateOf(page, DROP)).status, 'paused');
  });

  for (const tag of [PUZZLE, DROP]) {
    it(`of <${tag}> neither scroll nor reach the page's hotkeys, and others pass`, async (t) => {
      const page = await open(t, PAGE);
      await page.evaluate((tag) => document.querySelector(tag).scrollIntoView({ block: 'center' }), tag);
      await play(page, tag);
      const scrolled = await page.evaluate(() => scrollY);
      await press(page, 'Space', 'ArrowDown', 'ArrowDown', 'Space', 'ArrowUp', 'q');
      assert.ok((await movers(page)).includes(tag));
      assert.deepEqual(await page.evaluate(() => [scrollY, window.hotkeys]), [scrolled, ['KeyQ', 'KeyQ']]);
    });
  }

  it('lead through both games and out of them with Tab', async (t) => {
    const page = await open(t, PAGE);
    await page.evaluate(() => document.querySelector('input').focus());
    const stops = [];
    while (stops.length < 40 && stops.at(-1) !== 'textarea') {
      await press(page, 'Tab');
      stops.push(await page.evaluate(() => document.activeElement.localName));
    }
    assert.deepEqual([...new Set(stops)], [PUZZLE, DROP, 'textarea']);
  });
});

describe('embed.html, sandboxed on another origin under a strict policy,', () => {
  for (const [tag, query, keys] of [
    [PUZZLE, 'board=1+2+3/4+5+6/0+7+8', ['ArrowLeft', 'ArrowLeft']],
    [DROP, 'size=6x8&board=%23....%23&pieces=I&gravity=off&goal=1+line', ['Enter', 'Space']],
  ]) {
    it(`asks for the height of <${tag}>, and relays its win`, async (t) => {
      const headers = {};
      const origin = await newOrigin(t, { headers });
      // In a sandboxed frame, WebKit matches nothing to 'self'.
      headers['Content-Security-Policy'] =
        `${POLICY}; style-src ${origin}; script-src ${origin}; trusted-types lit-html tileplay`;
      const page = await open(
        t,
        `<script>messages = {}; addEventListener('message', ({ data }) => (messages[data.type] = data))</script>
        <input><iframe sandbox="allow-scripts" width="400" height="600"
          src="${origin}/tileplay/embed.html?game=${tag}&${query}"></iframe>`,
        { head: '' },
      );
      const { detail } = await until(page, () => window.messages.height);
      assert.ok(detail.height > 300, `it asks for ${detail.height} px`);
      await page.evaluate(() => document.querySelector('input').focus());
      await press(page, 'Tab');
      await until(page, () => document.activeElement.localName === 'iframe');
      await press(page, ...keys);
      assert.equal((await until(page, () => window.messages.win)).detail.game, tag);
    });
  }
});

describe("the page's styles", () => {
  it('leave every box and text of the games as it was', async (t) => {
    const page = await open(
      t,
      `<style>body { margin: 0 } body > * { position: absolute; top: 0 } block-drop { left: 500px }</style>${GAMES}`,
    );
    await until(
      page,
      () => window.named('block-drop', 'Start') && !window.drop.shadowRoot.getAnimations().length,
    );
    const look = () =>
      ['slide-puzzle', 'block-drop']
        .flatMap((tag) => window.shown(tag, '.frame, .frame *'))
        .map((node) => {
          const { fontSize, fontStyle, fontWeight, color, letterSpacing, textTransform } =
            getComputedStyle(node);
          const box = [node.offsetLeft, node.offsetTop, node.offsetWidth, node.offsetHeight];
          return [...box, fontSize, fontStyle, fontWeight, color, letterSpacing, textTransform].join();
        });
    const plain = await page.evaluate(look);
    assert.ok(plain.length > 50);
    await page.evaluate(() => {
      document.head.appendChild(document.createElement('style')).textContent = `
        html { font-size: 1px; --accent: red; --paper: red; --cell: 3px; --columns: 12 }
        * { margin: 0; padding: 0; border: 0; box-sizing: border-box }
        body { font-size: 40px; font-style: italic; font-weight: 900; line-height: 4; color: red; letter-spacing: 9px;
          text-transform: uppercase; text-indent: 50px; text-align: right; text-decoration: underline }`;
    });
    assert.deepEqual(await page.evaluate(look), plain);
  });

  it("don't turn clicks away under a scaled, right-to-left ancestor", async (t) => {
    const page = await open(t, `<div dir="rtl" style="scale: 0.6">${shortPuzzle()}</div>`);
    await click(page, PUZZLE, '7');
    await click(page, PUZZLE, '8');
    await eventually(async () => assert.equal((await stateOf(page, PUZZLE)).status, 'won'));
  });

  it('give the games their usual width in any parent that has room', async (t) => {
    const page = await open(t, '');
    for (const [style, expected] of [
      ['width: 240px', 240],
      ['display: flex; width: 900px', 480],
      ['display: grid; place-items: center', 480],
      ['float: left', 480],
      ['display: table-cell', 480],
    ]) {
      for (const tag of [PUZZLE, DROP]) {
        await page.evaluate(
          (html) => void (document.body.innerHTML = html),
          `<div style="${style}"><${tag}></${tag}></div>`,
        );
        const board = await until(page, (tag) => window.shown(tag, '[part~=board]')[0].offsetWidth, tag);
        const width = await page.evaluate((tag) => document.querySelector(tag).offsetWidth, tag);
        assert.ok(width === expected && board > width / 3, `${tag}, ${style}: ${board} of ${width}`);
      }
    }
  });
});
