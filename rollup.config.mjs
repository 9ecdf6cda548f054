// Bundles the compiler's output in dist/esm into the classic scripts and their lazy parts.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';

import { nodeResolve } from '@rollup/plugin-node-resolve';

import { shortNames } from './scripts/internal-names.js';
import { minifiers } from './scripts/minify.js';

const ESM = resolve('dist/esm');

/** The tags that each script defines. */
const SCRIPTS = {
  tileplay: ['slide-puzzle', 'block-drop'],
  'slide-puzzle': ['slide-puzzle'],
  'block-drop': ['block-drop'],
};

/** Each lazily imported module becomes dist/tileplay-<name>.js. */
const PARTS = {
  'games/slide/element/assistant.js': 'solver',
  'games/slide/element/settings-panel.js': 'puzzle-settings',
  'games/drop/element/autoplay.js': 'bot',
  'games/drop/element/settings-panel.js': 'drop-settings',
  'ui/cheer.js': 'cheer',
  'ui/share.js': 'share',
  'ui/sound.js': 'sound',
  'ui/viewer.js': 'viewer',
  ...Object.fromEntries(
    readdirSync(`${ESM}/ui/languages`)
      .filter((file) => file.endsWith('.js'))
      .map((file) => [`ui/languages/${file}`, file.slice(0, -3)]),
  ),
};

/** The combined script has room for these, so a site that copies it alone misses none of its controls. */
const CARRIED_PARTS = ['puzzle-settings', 'drop-settings', 'share', 'sound', 'cheer'];

const NAMES = shortNames();

/** Tells this build's parts from those of another release, in caches and on the page. */
const BUILD = readdirSync(ESM, { recursive: true })
  .filter((file) => file.endsWith('.js'))
  .sort()
  .reduce((hash, file) => hash.update(readFileSync(`${ESM}/${file}`)), createHash('sha256'))
  .update(String([...NAMES]))
  .digest('hex')
  .slice(0, 8);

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

const MINIFIERS = minifiers(NAMES, { BUILD });

const bundle = (input, file, wrapper, external = []) => ({
  input: `${ESM}/${input}`,
  external,
  output: { file: `dist/${file}`, format: 'cjs', strict: false, esModule: false, freeze: false, ...wrapper },
  plugins: [nodeResolve(), loadPartsBesideScript, ...MINIFIERS],
});

const parts = Object.entries(PARTS).map(([module, name]) => {
  const banner = `globalThis[Symbol.for('tileplay-${name}.js?${BUILD}')]=(exports,require)=>{'use strict';`;
  return bundle(module, `tileplay-${name}.js`, { banner, footer: '};' }, [resolve(ESM, 'ui/kit.js')]);
});

/** Comes after the minifiers, because the parts are minified already. */
const carryParts = {
  name: 'carry-parts',
  renderChunk: (code) =>
    CARRIED_PARTS.map((name) => readFileSync(`dist/tileplay-${name}.js`, 'utf8')).join('') + code,
};

/** Chromium then compiles the script on another thread as it arrives, and not during the first render. */
const compileEagerly = {
  name: 'compile-eagerly',
  renderChunk: (code) => `//# allFunctionsCalledOnLoad\n${code}`,
};

/** The scripts hold Lit's code without its comments, so its licence goes beside them. */
const addLicences = {
  name: 'add-licences',
  generateBundle() {
    const [ours, lits] = ['LICENSE', 'node_modules/lit-html/LICENSE'].map((file) =>
      readFileSync(file, 'utf8'),
    );
    this.emitFile({
      type: 'asset',
      fileName: 'LICENSE.txt',
      source: `${ours}\nThe scripts contain Lit:\n\n${lits}`,
    });
  },
};

const scripts = Object.entries(SCRIPTS).map(([name, tags]) => {
  // A second copy stops before its Lit starts, which would throw under a Trusted Types allow-list.
  const banner = `${tags.map((tag) => `customElements.get('${tag}')`).join('&&')}||(exports=>{'use strict';`;
  const script = bundle(`${name}.js`, `${name}.js`, { banner, footer: '})({});' });
  if (tags.length > 1) script.plugins.push(carryParts, addLicences);
  script.plugins.push(compileEagerly);
  return script;
});

export default [...parts, ...scripts];
