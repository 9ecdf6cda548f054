import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { verify } from 'tileplay/engine';
import { toHtml, toIframe } from '../demo/sources.js';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

/** The block of code in the manual that holds that text. */
const documented = (text) =>
  [...readFileSync('docs/site-owners/embedding.md', 'utf8').matchAll(/^```\w+\n(.*?)^```/gms)]
    .map(([, code]) => code.trim())
    .find((code) => code.includes(text));

const STRICT_CSP = `default-src 'none'; style-src 'self'; ${documented('trusted-types').replaceAll('\n', ' ')}`;
const NEARLY_WON = 'game=slide-puzzle&board=1+2+3/4+5+6/7+0+8';
const NEARLY_CLEARED = 'game=block-drop&size=6x8&board=%23....%23&pieces=I&gravity=off&goal=1+lines';
const ELEMENTS = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap(
  (module) => module.declarations,
);

let browser, site, files;

before(async () => {
  // Real scrollbars take room, which the test of the frame's height needs.
  browser = await launchBrowser({ ignoreDefaultArgs: ['--hide-scrollbars'] });
  site = await serve({ folders: { '/tileplay/': 'dist' } });
  files = await serve({ folders: { '/': 'dist' }, headers: { 'Content-Security-Policy': STRICT_CSP } });
});
after(() => Promise.all([browser.close(), site.close(), files.close()]));

async function openPage(t, html, options) {
  const page = await browser.newPage(options);
  t.after(() => page.close());
  await page.addInitScript(() => {
    Object.assign(window, { messages: [], violations: [] });
    addEventListener('message', ({ data }) => window.messages.push(data));
    addEventListener('securitypolicyviolation', (event) => window.violations.push(event.violatedDirective));
  });
  site.pages['/'] = `<!doctype html><body style="margin: 0">${html}`;
  await page.goto(site.origin);
  return page;
}

/** Opens a page that holds embed.html from another origin, sandboxed and under a strict CSP. */
async function embed(t, query, { style = 'width: 400px; height: 500px', extra = '', ...options } = {}) {
  const src = `${files.origin}/embed.html?${query}`.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const page = await openPage(
    t,
    `${extra}<iframe sandbox="allow-scripts" src="${src}" style="display: block; border: 0; ${style}"></iframe>`,
    options,
  );
  const [, frame] = page.frames();
  const all = (type) => page.evaluate((type) => window.messages.filter((m) => m.type === type), type);
  async function heard(type, index = 0) {
    await page.waitForFunction(
      ([type, n]) => window.messages.filter((m) => m.type === type)[n],
      [type, index],
    );
    return (await all(type))[index];
  }
  return { page, frame, game: frame.locator('slide-puzzle, block-drop'), all, heard };
}

const attributesOf = (game) =>
  game.evaluate(({ attributes }) => Object.fromEntries([...attributes].map((a) => [a.name, a.value])));

/** Lets some frames be drawn, in which a loop between the two pages would show. */
async function drawFrames(...frames) {
  for (let i = 0; i < 15; i++) {
    for (const frame of frames) await frame.evaluate(() => new Promise(requestAnimationFrame));
  }
}

describe('embed.html in a sandboxed frame under a strict CSP', () => {
  it('plays the puzzle with a hint, shows the win message and relays the events', async (t) => {
    const { frame, game, page, heard } = await embed(t, `${NEARLY_WON}&win=Well+done!`);
    assert.equal(await frame.getByText('Well done!').isVisible(), false);
    assert.equal(await game.evaluate((puzzle) => puzzle.hint()), 8);
    await frame.locator('[part~=tile]', { hasText: '8' }).click();

    const { tileplay, detail } = await heard('win');
    assert.deepEqual([tileplay, detail.game, detail.moves, detail.assisted], [1, 'slide-puzzle', 1, true]);
    assert.equal(verify(detail.replay).state.status, 'won');
    await heard('status-change');
    const types = await page.evaluate(() => window.messages.map(({ type }) => type));
    assert.deepEqual(types.slice(0, 5), ['height', 'hint', 'start', 'move', 'win']);
    await frame.getByText('Well done!').waitFor();
    assert.deepEqual(await frame.evaluate(() => window.violations), []);
  });

  it('plays block drop by keyboard, with storage refused', async (t) => {
    const { frame, page, heard } = await embed(t, `${NEARLY_CLEARED}&persist=mine`);
    assert.equal((await heard('game-error')).detail.code, 'storage');
    await frame.getByRole('button', { name: /^(start|play)$/i }).click();
    await heard('start');
    await page.keyboard.press('Space');
    assert.equal((await heard('lines-cleared')).detail.count, 1);
    assert.equal((await heard('win')).detail.lines, 1);
    assert.deepEqual(await frame.evaluate(() => window.violations), []);
  });

  it('relays what is heard and saved', async (t) => {
    const { frame, heard } = await embed(t, `${NEARLY_WON}&persist=mine&sound=off`);
    await frame.getByRole('button', { name: /sound/i }).click();
    assert.equal((await heard('sound-change')).detail.on, true);
    await frame.locator('[part~=tile]', { hasText: '8' }).click();
    assert.match((await heard('before-sound')).detail.name, /^(move|home|win)$/);
    assert.equal((await heard('save')).detail.game, 'slide-puzzle');
  });

  it('shows the message for a lost game', async (t) => {
    const { frame, game, heard } = await embed(
      t,
      'game=block-drop&size=6x8&pieces=OOOOOO&game-over=Next+time',
    );
    await game.evaluate((drop) => {
      drop.start();
      while (drop.act('drop'));
    });
    await heard('game-over');
    await frame.getByText('Next time').waitFor();
  });

  for (const { tagName, attributes, events } of ELEMENTS) {
    it(`passes on every documented attribute of ${tagName}, and no other`, async (t) => {
      const others = ['style', 'onclick', 'hidden', 'id', 'messages', 'keys', 'innerHTML', '__proto__'];
      const everyGames = ELEMENTS.flatMap((element) => element.attributes.map(({ name }) => name));
      const query = [...others, ...everyGames].map((name) => `${name}=x`).join('&');
      const { game, heard } = await embed(t, `game=${tagName}&${query}`);
      await heard('height');
      const { style = '', ...given } = await attributesOf(game);
      // The frame makes an address to share relative to the page around it.
      const passed = Object.fromEntries(attributes.map(({ name }) => [name, 'x']));
      assert.deepEqual(given, { ...passed, 'share-url': `${site.origin}/x` });
      assert.equal(style, '');
    });

    it(`relays every documented event of ${tagName}`, async (t) => {
      const { game, heard } = await embed(t, `game=${tagName}`);
      for (const { name } of events) {
        await game.evaluate((element, type) => {
          element.dispatchEvent(new CustomEvent(type, { bubbles: true, detail: { type } }));
        }, name);
        assert.deepEqual(await heard(name), { tileplay: 1, type: name, detail: { type: name } });
      }
    });
  }
});

describe("embed.html's address", () => {
  for (const query of [
    'game=slide-puzzle&amp;size=5&amp;amp;seed=a',
    'game=slide-puzzle&#038;size=5&#38;seed=a',
    'GAME=Slide%20Puzzle&Size=“5”&seed=a&utm_source=mail&',
  ]) {
    it(`reads ${query} as meant`, async (t) => {
      const { game, all } = await embed(t, query);
      const { columns, seed } = await game.evaluate(({ state }) => state);
      assert.deepEqual([columns, seed, await all('game-error')], [5, 'a', []]);
    });
  }

  for (const [controls, shown] of [
    ['+solve', 'hint new solve'],
    ['%2Bsolve+-hint', 'new solve'],
    ['+solve%20-hint', 'new solve'],
    ['-hint+solve', 'new solve'],
    ['-hint,+solve', 'new solve'],
    ['hint+solve', 'hint solve'],
  ]) {
    it(`shows ${shown} for controls=${controls}`, async (t) => {
      const { frame, heard } = await embed(t, `game=slide-puzzle&controls=${controls}`);
      await heard('height');
      const found = [];
      for (const name of ['hint', 'new', 'solve']) {
        if (await frame.getByRole('button', { name }).count()) found.push(name);
      }
      assert.equal(found.join(' '), shown);
    });
  }

  it('takes a # that was not escaped', async (t) => {
    const { game } = await embed(t, 'game=block-drop&size=6x8&board=##..##&level=3');
    const { well, level } = await game.evaluate(({ state }) => state);
    assert.deepEqual([well.at(-1).replace(/[^.]/g, '#'), level], ['##..##', 3]);
  });

  it('takes hex colours, and reports any other', async (t) => {
    const query = 'accent=C2410C&accent-text=%23fff&background=#102030&text=red;background:url(/x)';
    const { frame, game, heard } = await embed(t, `game=slide-puzzle&${query}`);
    const { detail } = await heard('game-error');
    assert.match(`${detail.code} ${detail.message}`, /^option text=".*": use a hex colour/);
    assert.equal(
      (await attributesOf(game)).style,
      '--tileplay-accent: #c2410c; --tileplay-accent-text: #fff; --tileplay-background: #102030;',
    );
    const paper = await frame
      .locator('[part~=frame]')
      .evaluate((card) => getComputedStyle(card).backgroundColor);
    assert.equal(paper, 'rgb(16, 32, 48)');
  });

  for (const [query, scheme] of [
    ['', 'normal'],
    ['&theme=auto', 'light dark'],
    ['&theme=dark', 'dark only'],
  ]) {
    it(`has the scheme ${scheme} for game=slide-puzzle${query}, on a clear backdrop`, async (t) => {
      const { frame } = await embed(t, `game=slide-puzzle${query}`, { colorScheme: 'dark' });
      const schemeOf = (selector) =>
        frame.locator(selector).evaluate((node) => getComputedStyle(node).colorScheme);
      assert.deepEqual([await schemeOf('html'), await schemeOf('[part~=frame]')], ['normal', scheme]);
    });
  }

  it('keeps markup as text', async (t) => {
    const text = `"'><b id=bold>&amp;</b>);`;
    const query = new URLSearchParams({ seed: text, alt: text, start: `${text}!`, win: text });
    const { frame, game } = await embed(t, `${NEARLY_WON}&cover&${query}`);
    await frame.getByText(`${text}!`, { exact: true }).waitFor();
    await frame.getByRole('button', { name: 'Play', exact: true }).click();
    await frame.locator('[part~=tile]', { hasText: '8' }).click();
    await frame.getByText(text, { exact: true }).waitFor();
    assert.equal(await game.evaluate(({ state }) => state.seed), text);
    assert.equal(await frame.locator('#bold').count(), 0);
  });

  for (const [query, cause] of [
    ['size=5', 'This address names no game.'],
    ['game=%3Cb%3Echess%3C/b%3E', 'There is no game "<b>chess</b>".'],
  ]) {
    it(`says what is wrong with ${query}`, async (t) => {
      const { frame } = await embed(t, query);
      assert.equal(
        await frame.getByRole('alert').textContent(),
        `${cause} Use embed.html?game=slide-puzzle or embed.html?game=block-drop.`,
      );
    });
  }

  it('says so when the script was not copied', async (t) => {
    files.pages['/tileplay.js'] = { status: 404 };
    t.after(() => delete files.pages['/tileplay.js']);
    const { frame } = await embed(t, 'game=slide-puzzle');
    assert.match(await frame.getByRole('alert').textContent(), /keep it beside embed\.html/);
  });
});

describe("embed.html's size", () => {
  const APPLY_HEIGHT = `<script>
    addEventListener('message', ({ data }) => {
      if (data.type === 'height') document.querySelector('iframe').style.height = data.detail.height + 'px';
    });
  </script>`;

  for (const [game, width, height] of [
    ['slide-puzzle', 240, 600],
    ['slide-puzzle', 900, 300],
    ['block-drop', 320, 300],
  ]) {
    it(`fits ${game} to a frame of ${width} by ${height}`, async (t) => {
      const { frame } = await embed(t, `game=${game}`, { style: `width: ${width}px; height: ${height}px` });
      const card = await frame.locator('[part~=frame]').boundingBox();
      const page = await frame.locator('html').evaluate((root) => [root.scrollWidth, root.scrollHeight]);
      assert.deepEqual([card.width, card.height, ...page], [width, height, width, height]);
    });
  }

  for (const [tag, options, hasTouch = false] of [
    ['slide-puzzle', {}],
    ['slide-puzzle', { size: '7x3', controls: 'none' }],
    ['block-drop', {}, true],
    ['block-drop', { size: '10x20' }],
  ]) {
    const query = new URLSearchParams({ game: tag, ...options });
    it(`asks once for the height that ${query} has in a page${hasTouch ? ' on a phone' : ''}`, async (t) => {
      const attributes = Object.entries(options).map(([name, value]) => `${name}="${value}"`);
      const { page, frame, heard, all } = await embed(t, query, {
        style: 'width: 433px; height: 150px',
        extra: `${APPLY_HEIGHT}<script src="/tileplay/tileplay.js"></script>
          <${tag} ${attributes.join(' ')} style="width: 433px"></${tag}>`,
        viewport: { width: 800, height: 2000 },
        hasTouch,
      });
      const { detail } = await heard('height');
      assert.deepEqual(detail, {
        game: tag,
        height: Math.ceil((await page.locator(tag).boundingBox()).height),
      });
      await frame.waitForFunction((height) => innerHeight === height, detail.height);
      await drawFrames(page, frame);
      assert.equal((await all('height')).length, 1);
    });
  }

  it('asks again when the width or the shape changes', async (t) => {
    const { page, game, heard } = await embed(t, 'game=slide-puzzle&controls=none', { extra: APPLY_HEIGHT });
    assert.equal((await heard('height')).detail.height, 400);
    await page.locator('iframe').evaluate(({ style }) => (style.width = '300px'));
    assert.equal((await heard('height', 1)).detail.height, 300);
    await game.evaluate((puzzle) => (puzzle.size = '6x3'));
    assert.equal((await heard('height', 2)).detail.height, 150);
  });

  it('asks when a hidden frame is shown', async (t) => {
    const style = 'display: none; width: 300px';
    const { page, heard } = await embed(t, 'game=slide-puzzle&controls=none', { style });
    await page.locator('iframe').evaluate(({ style }) => (style.display = 'block'));
    assert.equal((await heard('height')).detail.height, 300);
  });

  it("comes to rest when its height brings the parent's scrollbar", async (t) => {
    const { page, frame, all } = await embed(t, 'game=slide-puzzle&controls=none', {
      style: 'width: 100%; height: 150px',
      extra: APPLY_HEIGHT,
      viewport: { width: 400, height: 395 },
    });
    await frame.waitForFunction(() => innerWidth < 395);
    await drawFrames(page, frame);
    assert.equal((await all('height')).length, 1);
  });
});

describe('the manual on embedding', () => {
  it('shows the snippets that the builder writes', () => {
    const choices = { game: 'slide-puzzle', size: '5', win: 'Well done!' };
    assert.equal(documented(':not(:defined)'), toHtml(choices));
    assert.equal(documented('<iframe'), toIframe({ ...choices, files: 'https://example.org/tileplay/' }));
  });

  it('shows a listener that hears its own frame, and no other', async (t) => {
    const frame = (id) =>
      `<iframe id="${id}" sandbox="allow-scripts" src="${files.origin}/embed.html?${NEARLY_WON}"></iframe>`;
    const page = await openPage(
      t,
      `${documented('event.source')}<p id="result"></p>${frame('other')}${frame('game')}`,
    );
    const heardWins = (count) =>
      page.waitForFunction((n) => window.messages.filter(({ type }) => type === 'win').length === n, count);
    const win = (id) => page.frameLocator(id).locator('[part~=tile]', { hasText: '8' }).click();

    await win('#other');
    await heardWins(1);
    assert.equal(await page.locator('#result').textContent(), '');
    await win('#game');
    await heardWins(2);
    assert.equal(await page.locator('#result').textContent(), 'Solved! Moves: 1');
    const heights = await page.locator('iframe').evaluateAll((frames) => frames.map((f) => f.clientHeight));
    assert.deepEqual(heights, [150, 388]);
  });

  it("is right that two copies of Lit need 'allow-duplicates'", async (t) => {
    const page = await openPage(t, '');
    const defined = async (policy) => {
      site.pages['/two'] = {
        body: '<script src="/tileplay/slide-puzzle.js"></script><script src="/tileplay/block-drop.js"></script>',
        headers: { 'Content-Security-Policy': policy },
      };
      await page.goto(`${site.origin}/two`);
      return page.evaluate(
        () => ['slide-puzzle', 'block-drop'].filter((tag) => customElements.get(tag)).length,
      );
    };
    assert.equal(await defined(STRICT_CSP), 1);
    assert.equal(await defined(`${STRICT_CSP} 'allow-duplicates'`), 2);
  });
});
