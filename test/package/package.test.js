import assert from 'node:assert/strict';
import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { createConsumer, createScratch, locked, ROOT, run, runTool } from './consumer.js';

const ENTRIES = {
  exported: {
    tileplay: ['BlockDrop', 'SlidePuzzle'],
    'tileplay/slide-puzzle': ['SlidePuzzle'],
    'tileplay/block-drop': ['BlockDrop'],
    'tileplay/engine': ['DropGame', 'SlideGame', 'verify'],
    'tileplay/solver': ['solve'],
    'tileplay/react': [],
    'tileplay/vue': [],
  },
  path: 'L',
  status: 'won',
  hasRegistry: false,
};

const BUNDLERS = {
  esbuild: (input, outdir) =>
    build({ entryPoints: [input], outdir, bundle: true, splitting: true, minify: true, format: 'esm' }),
  rollup: async (input, dir) => (await rollup({ input, plugins: [nodeResolve()] })).write({ dir }),
};

let scratch;

before(async () => (scratch = await createScratch()));
after(() => rm(scratch, { recursive: true }));

const importEntries = async (project, ...flags) =>
  JSON.parse(await run(project, process.execPath, ...flags, 'entries.js'));

/** Opens a page that loads `script` from `folder`, and plays by a hint. Resolves to what it found. */
async function playByHint(t, folder, script) {
  const html = `<!doctype html>${script}<slide-puzzle board="1 2 3/4 5 6/7 0 8"></slide-puzzle>`;
  const site = await serve({ folders: { '/': folder }, pages: { '/': html } });
  const browser = await launchBrowser();
  t.after(() => Promise.all([browser.close(), site.close()]));
  const page = await browser.newPage();
  await page.goto(site.origin);
  const puzzle = page.locator('slide-puzzle');
  await puzzle.locator('[part~=board]').waitFor();

  const loadedBefore = site.requests.length;
  const tile = await puzzle.evaluate((element) => element.hint());
  assert.equal(tile, 8);
  const lazyParts = site.requests.slice(loadedBefore).filter((url) => url.includes('.js'));
  assert.notDeepEqual(lazyParts, [], 'the solver loads on first use');
  await puzzle.locator('[part~=tile]', { hasText: '8' }).click();
  assert.equal(await puzzle.evaluate(({ state }) => state.status), 'won');
  return page.evaluate(() => ['slide-puzzle', 'block-drop'].filter((tag) => customElements.get(tag)));
}

describe('the packed tarball', () => {
  let tarball, project;

  before(async () => {
    await run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
    tarball = join(
      scratch,
      (await readdir(scratch)).find((name) => name.endsWith('.tgz')),
    );
    const others = await Promise.all(['lit', 'vue', '@types/react', '@types/node'].map(locked));
    project = await createConsumer(join(scratch, 'packed'), tarball, ...others);
  });

  it('passes publint', () => runTool(scratch, 'publint', 'run', tarball, '--strict'));

  it('passes attw', () => runTool(scratch, 'attw', tarball, '--profile', 'esm-only'));

  it('imports in Node, where there is no customElements', async () => {
    assert.deepEqual(await importEntries(project), ENTRIES);
  });

  it("imports in Node beside Lit's stand-in for it", async () => {
    assert.deepEqual(await importEntries(project, '--import', 'lit'), { ...ENTRIES, hasRegistry: true });
  });

  it("types each element's events and React's JSX", () => runTool(project, 'tsc'));

  it('types the engines and the solver without the DOM', () =>
    runTool(project, 'tsc', '-p', 'tsconfig.server.json'));

  it("types Vue's templates", () => runTool(project, 'vue-tsc', '-p', 'tsconfig.vue.json'));

  for (const [name, bundle] of Object.entries(BUNDLERS)) {
    for (const [entry, tags] of [
      ['tileplay', ['slide-puzzle', 'block-drop']],
      ['tileplay/slide-puzzle', ['slide-puzzle']],
    ]) {
      it(`keeps the registration and the lazy parts of ${entry} through ${name}`, async (t) => {
        const [input, output] = [join(project, 'app.js'), join(scratch, name, String(tags.length))];
        await writeFile(input, `import '${entry}';`);
        await bundle(input, output);
        assert.deepEqual(await playByHint(t, output, '<script type="module" src="app.js"></script>'), tags);
      });
    }
  }

  it('offers its browser files for copying, and keeps its inner modules private', async (t) => {
    const { resolve } = createRequire(join(project, 'app.js'));
    const built = (await readdir(join(ROOT, 'dist'))).filter((name) => name !== 'esm');
    const copy = join(scratch, 'public');
    for (const name of built) await cp(resolve(`tileplay/dist/${name}`), join(copy, name));
    await playByHint(t, copy, '<script src="tileplay.js"></script>');

    assert.equal(
      dirname(resolve('tileplay/custom-elements.json')),
      dirname(resolve('tileplay/package.json')),
    );
    assert.throws(() => resolve('tileplay/dist/esm/verify.js'), { code: 'ERR_PACKAGE_PATH_NOT_EXPORTED' });
  });
});

describe('the last commit, installed from its git URL', () => {
  it('builds itself, and brings no framework along', async () => {
    const project = await createConsumer(join(scratch, 'cloned'), `git+${pathToFileURL(ROOT)}`);
    assert.deepEqual(await importEntries(project), ENTRIES);
    const files = await readdir(join(project, 'node_modules/tileplay/dist'));
    for (const name of ['tileplay.js', 'tileplay-solver.js', 'embed.html'])
      assert.ok(files.includes(name), name);
    assert.ok(!(await readdir(join(project, 'node_modules'))).includes('vue'));
  });
});
