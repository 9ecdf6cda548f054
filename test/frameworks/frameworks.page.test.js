import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { bundle } from './pages/bundle.js';

const APPS = {
  'React 19': 'react.jsx',
  'React 19 with the components': 'react-components.jsx',
  'Vue 3': 'vue.js',
  'Svelte 5': 'svelte.js',
};

// Arrays and objects reach the page as fresh copies at each render, as literals in a template do.
const NEARLY_WON = {
  puzzle: { board: [1, 2, 3, 4, 5, 6, 0, 7, 8], controls: ['stats', 'undo'], messages: { moves: 'Steps' } },
  drop: {
    size: '6x8',
    board: ['#....#', '#....#'],
    pieces: ['I', 'I'],
    gravity: 'off',
    goal: '2 lines',
    keys: { drop: ['KeyK'] },
  },
};

let browser, site;

before(async () => {
  browser = await launchBrowser();
  site = await serve({ folders: { '/dist/': 'dist' } });
});
after(() => Promise.all([browser.close(), site.close()]));

/** Opens a test page, with the ES modules of the games unless they are to come later. */
async function open(t, file, { withGames = true } = {}) {
  site.pages['/app.js'] = await bundle(`${withGames ? "import 'tileplay';" : ''} await import('./${file}');`);
  site.pages['/'] = '<!doctype html><main></main><script type="module" src="/app.js"></script>';
  const page = await browser.newPage({ viewport: { width: 600, height: 1400 } });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(site.origin);
  return {
    page,
    render: (props) => page.evaluate((props) => window.render(props), props),
    stateOf: (tag) => page.locator(tag).evaluate(({ state }) => state),
    log: page.locator('#log'),
  };
}

/** Wins both games by mouse and keyboard, with a render in the middle of each. */
async function winBoth({ page, render, log }) {
  const tile = (number) => page.locator('[part~=tile]', { hasText: number });
  await page.getByText('Steps').waitFor();
  await tile('7').click();
  await render(NEARLY_WON);
  await tile('8').click();
  await page.getByText('Heard 3 events').waitFor();

  await page
    .locator('block-drop')
    .getByRole('button', { name: /^(start|play)$/i })
    .click();
  await page.keyboard.press('KeyK');
  await log.getByText('cleared 1').waitFor();
  await render(NEARLY_WON);
  await page.waitForFunction(() => document.querySelector('block-drop').state.piece);
  await page.keyboard.press('KeyK');
  await log.getByText('won with').waitFor();
  assert.equal(await log.textContent(), 'moved 7, moved 8, won in 2, cleared 1, cleared 1, won with 2');
}

for (const [framework, file] of Object.entries(APPS)) {
  describe(framework, () => {
    it('sets options, hears events and renders again without resetting a game', async (t) => {
      const app = await open(t, file);
      await app.render(NEARLY_WON);
      await winBoth(app);
    });

    it('gives the keys to a game with autofocus, and not to one where it is false', async (t) => {
      const { page, render, stateOf } = await open(t, file);
      const name = framework.startsWith('React') ? 'autoFocus' : 'autofocus';
      await render({ puzzle: { [name]: false }, drop: { [name]: true } });
      await page.locator('block-drop:focus-within').waitFor();
      await page.keyboard.press('Space');
      assert.equal((await stateOf('block-drop')).status, 'playing');
    });

    it('keeps what it set before the script arrived', async (t) => {
      const app = await open(t, file, { withGames: false });
      await app.render({ puzzle: { size: 5, seed: 'early' }, drop: { level: 3, gravity: 'off' } });
      await app.page.addScriptTag({ url: '/dist/tileplay.js' });
      const [puzzle, drop] = [await app.stateOf('slide-puzzle'), await app.stateOf('block-drop')];
      assert.deepEqual(
        [puzzle.columns, puzzle.seed, drop.level, drop.options.gravity],
        [5, 'early', 3, false],
      );

      await app.render({ puzzle: { size: 3 } });
      assert.equal((await app.stateOf('slide-puzzle')).columns, 3);
      assert.equal((await app.stateOf('block-drop')).level, 1);
    });

    it('keeps a random deal through a render, and deals when an option changes', async (t) => {
      const { render, stateOf } = await open(t, file);
      await render({ puzzle: { size: 5 } });
      const dealt = await stateOf('slide-puzzle');
      await render({ puzzle: { size: 5, theme: 'dark' } });
      assert.deepEqual(await stateOf('slide-puzzle'), dealt);
      await render({ puzzle: { size: '4x3' } });
      assert.equal((await stateOf('slide-puzzle')).tiles.length, 12);
    });

    for (const nothing of [null, undefined]) {
      it(`restores each default when an option becomes ${nothing}`, async (t) => {
        const { page, render, stateOf, log } = await open(t, file);
        const puzzle = { size: 5, scramble: 3, daily: 'on', sound: 'off', persist: 'mine' };
        const drop = {
          size: '10x20',
          level: 5,
          rules: 'modern',
          goal: '9 lines',
          gravity: 'off',
          daily: 'off',
        };
        const emptied = (options) => Object.fromEntries(Object.keys(options).map((name) => [name, nothing]));
        const look = async () => ({
          options: [await stateOf('slide-puzzle'), await stateOf('block-drop')].map(({ options }) => options),
          sound: await page
            .locator('slide-puzzle')
            .getByRole('button', { name: 'sound', pressed: true })
            .count(),
          log: await log.textContent(),
        });
        const seeded = (puzzle, drop) => ({ puzzle: { ...puzzle, seed: 'a' }, drop: { ...drop, seed: 'a' } });

        await render(seeded());
        const defaults = await look();
        await render(seeded(puzzle, drop));
        assert.notDeepEqual(await look(), defaults);
        await render(seeded(emptied(puzzle), emptied(drop)));
        assert.deepEqual(await look(), defaults);
      });
    }
  });
}
