// Bundles the compiler's output in dist/esm into the classic scripts and their lazy parts.
import { readdirSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';

const ESM = resolve('dist/esm');

/** The tags that each script defines. */
const SCRIPTS = {
  tileplay: ['slide-puzzle', 'block-drop'],
  'slide-puzzle': ['slide-puzzle'],
  'block-drop': ['block-drop'],
};

/** The file that each lazily imported module becomes. */
const PARTS = {
  'slide/element/assistant.js': 'tileplay-solver.js',
  'drop/element/bot-show.js': 'tileplay-bot.js',
  'ui/viewer.js': 'tileplay-viewer.js',
  ...Object.fromEntries(
    readdirSync('src/ui/languages')
      .map((file) => file.replace(/ts$/, 'js'))
      .map((file) => [`ui/languages/${file}`, `tileplay-${file}`]),
  ),
};

/** A classic script has no relative `import()` that works from another origin or from `file://`. */
const loadPartsBesideScript = {
  name: 'load-parts-beside-script',
  transform(code, id) {
    const rewritten = code.replace(/\bimport\('(\.[^']+)'\)/g, (_call, path) => {
      const module = relative(ESM, resolve(dirname(id), path)).replaceAll('\\', '/');
      return `loadPart('${PARTS[module] ?? this.error(`${module} is not listed in PARTS`)}')`;
    });
    const loader = JSON.stringify(resolve(ESM, 'ui/load-part.js'));
    return rewritten === code ? null : `import { loadPart } from ${loader};\n${rewritten}`;
  },
};

/** The HTML plugin's own CSS minifier predates container queries. */
const minifyCss = {
  name: 'minify-css',
  transform: (code) =>
    code.replace(
      /\bcss ?`([^`]*)`/g,
      (_literal, css) => `css\`${transformSync(css, { loader: 'css', minify: true }).code.trim()}\``,
    ),
};

const bundle = (input, file, wrapper) => ({
  input: `${ESM}/${input}`,
  output: { file: `dist/${file}`, format: 'cjs', strict: false, esModule: false, ...wrapper },
  plugins: [
    nodeResolve(),
    loadPartsBesideScript,
    minifyCss,
    minifyHtml({ failOnError: true, options: { shouldMinifyCSS: () => false } }),
    terser({
      ecma: 2020,
      toplevel: true,
      compress: { passes: 3 },
      format: { ascii_only: true, comments: false },
    }),
  ],
});

export default [
  // A second copy stops before its Lit starts, which would throw under a Trusted Types allow-list.
  ...Object.entries(SCRIPTS).map(([name, tags]) =>
    bundle(`${name}.js`, `${name}.js`, {
      banner: `${tags.map((tag) => `customElements.get('${tag}')`).join('&&')}||(exports=>{'use strict';`,
      footer: '})({});',
    }),
  ),
  ...Object.entries(PARTS).map(([module, file]) =>
    bundle(module, file, {
      banner: "(exports=>{'use strict';",
      footer: `})(globalThis[Symbol.for('${file}')]={});`,
    }),
  ),
];
