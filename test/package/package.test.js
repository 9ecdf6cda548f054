import assert from 'node:assert/strict';
import { cp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { createRequire, SourceMap } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { launchBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { createConsumer, createScratch, locked, packBuild, ROOT, run, runTool } from './consumer.js';

const ENTRIES = {
  exported: {
    tileplay: ['BlockDrop', 'SlidePuzzle'],
    'tileplay/slide-puzzle': ['SlidePuzzle'],
    'tileplay/block-drop': ['BlockDrop'],
    'tileplay/engine': ['DropGame', 'SlideGame', 'verify'],
    'tileplay/solver': ['solve', 'teach'],
    'tileplay/events': [],
    'tileplay/react': ['BlockDrop', 'SlidePuzzle'],
    'tileplay/svelte': [],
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
async function playByHint(t, folder, script, { isLazy = true } = {}) {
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
  assert.equal(lazyParts.length > 0, isLazy, 'whether the solver loads on first use');
  await puzzle.locator('[part~=tile]', { hasText: '8' }).click();
  assert.equal(await puzzle.evaluate(({ state }) => state.status), 'won');
  return page.evaluate(() => ['slide-puzzle', 'block-drop'].filter((tag) => customElements.get(tag)));
}

describe('the packed tarball', () => {
  let tarball, project;

  before(async () => {
    tarball = await packBuild(scratch);
    const others = await Promise.all(
      ['lit', 'react', 'svelte', 'vue', '@types/react', '@types/node'].map(locked),
    );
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

  it("gives CommonJS React's components", async () => {
    const code = "Object.keys(require('tileplay/react')).join()";
    assert.equal(await run(project, process.execPath, '--print', code), 'BlockDrop,SlidePuzzle\n');
  });

  it("types each element's events and React's JSX", () => runTool(project, 'tsc'));

  it("types the events on window and document, and so the README's listener", async () => {
    const readme = await readFile(join(ROOT, 'README.md'), 'utf8');
    const [, listener] = readme.match(/<script>(.*?)<\/script>/s);
    await writeFile(
      join(project, 'readme.ts'),
      `${readme.match(/import type \{\} from '.+?'/)[0]};${listener}`,
    );
    await runTool(project, 'tsc', '-p', 'tsconfig.events.json');
  });

  it('has the manual, and no link in it leads nowhere', () =>
    run(join(project, 'node_modules/tileplay'), process.execPath, join(ROOT, 'scripts/check-links.js')));

  it('tells editors of each tag and attribute in the manifest', async () => {
    const read = createRequire(join(project, 'app.js'));
    const outline = (tags) =>
      Object.fromEntries(
        tags.map(({ tagName, name, attributes }) => [tagName ?? name, attributes.map(({ name }) => name)]),
      );
    const expected = outline(
      read('tileplay/custom-elements.json').modules.flatMap((each) => each.declarations),
    );
    const webTypes = read(`tileplay/${read('tileplay/package.json')['web-types']}`);
    assert.deepEqual(outline(read('tileplay/vscode.html-custom-data.json').tags), expected);
    const [{ attributes }] = read('tileplay/vscode.html-custom-data.json').tags;
    const valuesOf = (attribute) =>
      attributes.find(({ name }) => name === attribute).values.map(({ name }) => name);
    assert.deepEqual(['cover', 'reach', 'board'].map(valuesOf), [['on', 'off'], ['adjacent', 'line'], []]);
    assert.deepEqual(outline(webTypes.contributions.html.elements), expected);
  });

  it('types the engines and the solver without the DOM', () =>
    runTool(project, 'tsc', '-p', 'tsconfig.server.json'));

  it("types React's JSX under node16, in a module and in CommonJS", () =>
    runTool(project, 'tsc', '-p', 'tsconfig.node16.json'));

  it("types Svelte's templates", async () => {
    const report = await runTool(
      project,
      'svelte-check',
      '--tsconfig',
      'tsconfig.svelte.json',
      '--output',
      'machine',
    ).catch(String);
    const faults = [...report.matchAll(/ERROR "(.+?)" (\d+):/g)].map(([, file, line]) => `${file}:${line}`);
    // A template has no way to expect an error, so every line of this file is one.
    assert.deepEqual(
      faults,
      [1, 2, 3, 4].map((line) => `Wrong.svelte:${line}`),
      report,
    );
  });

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

  it('brings only the game whose React component is imported', async (t) => {
    const [input, output] = [join(project, 'component.js'), join(scratch, 'component')];
    await writeFile(input, "export { SlidePuzzle } from 'tileplay/react';");
    await BUNDLERS.esbuild(input, output);
    assert.deepEqual(await playByHint(t, output, '<script type="module" src="component.js"></script>'), [
      'slide-puzzle',
    ]);
  });

  it('has a script that asks for no other file', async (t) => {
    const folder = join(scratch, 'alone');
    await cp(join(project, 'node_modules/tileplay/dist/tileplay.all.js'), join(folder, 'all.js'));
    const tags = await playByHint(t, folder, '<script src="all.js"></script>', { isLazy: false });
    assert.deepEqual(tags, ['slide-puzzle', 'block-drop']);
  });

  it('has for each script a source map that holds the TypeScript', async () => {
    const dist = join(project, 'node_modules/tileplay/dist');
    const scripts = (await readdir(dist, { recursive: true })).filter((name) => name.endsWith('.js'));
    assert.ok(scripts.includes('tileplay.all.js') && scripts.includes(join('esm', 'react.js')));
    for (const script of scripts) {
      const path = join(dist, script);
      assert.ok((await readFile(path, 'utf8')).includes(`sourceMappingURL=${basename(script)}.map`), script);
      const { sources, sourcesContent } = JSON.parse(await readFile(`${path}.map`, 'utf8'));
      assert.ok(
        sources.some((source, index) => source.endsWith('.ts') && sourcesContent[index]),
        script,
      );
    }
  });

  it('leads from a place in each minified script to its line of TypeScript', async () => {
    const word = 'ownerDocument.fullscreenEnabled';
    for (const name of ['slide-puzzle.js', 'block-drop.js', 'tileplay.all.js']) {
      const path = join(project, 'node_modules/tileplay/dist', name);
      const lines = (await readFile(path, 'utf8')).split('\n');
      const payload = JSON.parse(await readFile(`${path}.map`, 'utf8'));
      const line = lines.findIndex((text) => text.includes(word));
      const found = new SourceMap(payload).findEntry(line, lines[line].indexOf(word));
      const source = payload.sourcesContent[payload.sources.indexOf(found.originalSource)];
      assert.match(found.originalSource, /\.ts$/, name);
      assert.ok(source.split('\n')[found.originalLine].includes(word), name);
    }
  });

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
    const installed = await readdir(join(project, 'node_modules'));
    assert.deepEqual(
      installed.filter((name) => ['react', 'svelte', 'vue'].includes(name)),
      [],
    );
    const files = await readdir(join(project, 'node_modules/tileplay/dist'));
    for (const name of ['tileplay.js', 'tileplay.all.js', 'embed.html'])
      assert.ok(files.includes(name), name);
    assert.equal(files.filter((name) => /^tileplay-solver-[\da-f]{8}\.js$/.test(name)).length, 1);

    assert.ok((await readdir(join(project, 'node_modules/tileplay'))).includes('web-types.json'));

    await symlink(join(ROOT, 'node_modules/react'), join(project, 'node_modules/react'), 'junction');
    assert.deepEqual(await importEntries(project), ENTRIES);
  });
});
