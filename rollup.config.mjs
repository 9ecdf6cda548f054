// Bundles the compiler's output in dist/esm into the classic scripts and their chunks.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import minifyTemplates from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { minify } from '@swc/core';
import MagicString from 'magic-string';

const ESM = resolve('dist/esm');
const BOTH = ['slide-puzzle', 'block-drop'];

/** Each module that is imported lazily becomes dist/tileplay-<name>-<hash>.js. */
const CHUNKS = {
  solver: 'games/slide/features/hints/hints.js',
  coach: 'games/slide/features/coach/coach.js',
  speed: 'games/slide/features/speed/views.js',
  tiles: 'games/slide/features/effects/effects.js',
  effects: 'games/drop/features/effects/effects.js',
  autoplay: 'games/drop/features/autoplay/autoplay.js',
  match: 'games/drop/features/match/match.js',
  friend: 'games/drop/features/match/friend/friend.js',
  remote: 'games/drop/features/match/remote/remote.js',
  technique: 'games/drop/features/technique/figures.js',
  gamepad: 'games/drop/features/gamepad/gamepad.js',
  records: 'features/records/panel.js',
  replay: 'features/replay/viewer.js',
  ...Object.fromEntries(
    readdirSync(`${ESM}/i18n/languages`)
      .filter((file) => file.endsWith('.js') && !['en.js', 'zh.js'].includes(file))
      .map((file) => [file.slice(0, -3), `i18n/languages/${file}`]),
  ),
};

/** Hands Rollup the compiler's source maps, so that ours lead back to the TypeScript. */
const compiledSource = {
  name: 'compiled-source',
  load: (id) =>
    id.startsWith(ESM) ? { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') } : null,
};

const templates = minifyTemplates({ failOnError: true });
const minifiedModules = new Map();

/** Most modules go into several bundles, and their templates are minified for the first. */
const minifyTemplatesOnce = {
  name: templates.name,
  transform(code, id) {
    if (!minifiedModules.has(id)) minifiedModules.set(id, templates.transform.call(this, code, id));
    return minifiedModules.get(id);
  },
};

const minifyScript = (preamble) => ({
  name: 'minify-script',
  // Anything but ASCII would be garbled on a page that isn't UTF-8.
  renderChunk: (code) =>
    minify(code, {
      ecma: 2020,
      module: false,
      sourceMap: true,
      format: { asciiOnly: true, comments: false, preamble },
    }),
});

const bundle = (input, output, { plugins = [], preamble } = {}) => ({
  input,
  output: { dir: 'dist', format: 'cjs', strict: false, esModule: false, sourcemap: true, ...output },
  plugins: [compiledSource, nodeResolve(), minifyTemplatesOnce, ...plugins, minifyScript(preamble)],
});

/** The file of each chunk, by its module. The chunks are built first. */
const chunkFiles = new Map();

const noteFile = {
  name: 'note-file',
  writeBundle(_options, files) {
    for (const { facadeModuleId, fileName } of Object.values(files)) chunkFiles.set(facadeModuleId, fileName);
  },
};

/** Leaves Lit out of a chunk, and checks that the scripts share all that it uses of it. */
const useScriptsLit = {
  name: 'use-scripts-lit',
  resolveId: {
    order: 'pre',
    handler: (id) => (/^lit(\/|$)/.test(id) ? { id, external: true, moduleSideEffects: false } : null),
  },
  async renderChunk(_code, { importedBindings }) {
    const shared = await import(pathToFileURL(`${ESM}/classic/shared-lit.js`));
    const missing = Object.values(importedBindings)
      .flat()
      .filter((name) => !(name in shared));
    if (missing.length > 0) this.error(`Add ${missing.join(', ')} to src/classic/shared-lit.ts`);
    return null;
  },
};

const chunk = ([name, module]) =>
  bundle(
    `${ESM}/${module}`,
    {
      entryFileNames: `tileplay-${name}-[hash].js`,
      hashCharacters: 'hex',
      banner: ({ fileName }) => `globalThis[Symbol.for('${fileName}')]=(require,exports)=>{'use strict';`,
      footer: '};',
    },
    { plugins: [useScriptsLit, noteFile] },
  );

/** A classic script has no relative `import()` that works from another origin or from `file://`. */
const loadChunksBesideScript = {
  name: 'load-chunks-beside-script',
  transform(code, id) {
    const fileOf = (path) =>
      chunkFiles.get(resolve(dirname(id), path)) ?? this.error(`${path} is not listed in CHUNKS`);
    const edited = new MagicString(code).replace(
      /\bimport\('(\.[^']+)'\)/g,
      (_call, path) => `loadChunk('${fileOf(path)}')`,
    );
    if (!edited.hasChanged()) return null;
    edited.prepend(`import { loadChunk } from ${JSON.stringify(`${ESM}/classic/load-chunk.js`)};`);
    return { code: edited.toString(), map: edited.generateMap({ hires: true }) };
  },
};

/** The scripts hold Lit's code without its comments, so its licence goes beside them. */
const addLicences = {
  name: 'add-licences',
  generateBundle() {
    const [ours, lits] = ['LICENSE', 'node_modules/lit/LICENSE'].map((file) => readFileSync(file, 'utf8'));
    const source = `${ours}\nThe scripts contain Lit:\n\n${lits}`;
    this.emitFile({ type: 'asset', fileName: 'LICENSE.txt', source });
  },
};

const script = (entry, file, tags, plugins) =>
  bundle(
    `${ESM}/${entry}.js`,
    {
      entryFileNames: file,
      inlineDynamicImports: true,
      // A second copy stops before its Lit starts, which would throw under a Trusted Types allow-list.
      banner: `${tags.map((tag) => `customElements.get('${tag}')`).join('&&')}||(exports=>{'use strict';`,
      footer: '})({});',
    },
    // Chromium then compiles the script on another thread as it arrives, and not during the first render.
    { plugins, preamble: '//# allFunctionsCalledOnLoad\n' },
  );

export default [
  ...Object.entries(CHUNKS).map(chunk),
  ...BOTH.map((tag) => script(tag, `${tag}.js`, [tag], [loadChunksBesideScript])),
  script('tileplay', 'tileplay.js', BOTH, [loadChunksBesideScript]),
  script('tileplay', 'tileplay.all.js', BOTH, [addLicences]),
  bundle(`${ESM}/classic/lazy.js`, { entryFileNames: 'tileplay.lazy.js', format: 'iife' }),
  bundle(`${ESM}/embed/main.js`, { entryFileNames: 'embed.js', format: 'iife' }),
];
