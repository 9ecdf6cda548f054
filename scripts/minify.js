// The Rollup plugins that make the classic scripts small, so that the source need not be.
import { readdirSync, readFileSync } from 'node:fs';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';
import { minify } from 'terser';
import { shortNames } from './internal-names.js';

/** The private custom properties that styles declare. Those that scripts set are not among them. */
const VARIABLES = [
  ...new Set(
    readdirSync('src', { recursive: true })
      .filter((file) => file.endsWith('styles.ts'))
      .sort()
      .flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(/--_[\w-]+(?=:)/g) ?? []),
  ),
];

const squeeze = (css) =>
  transformSync(css, { loader: 'css', minify: true })
    .code.trim()
    .replace(/(?<=[:,]) /g, '')
    .replace(/ ([*/]) /g, '$1')
    .replace(/--_[\w-]+/g, (name) => (VARIABLES.includes(name) ? `--_${VARIABLES.indexOf(name)}` : name));

/** The HTML plugin's own CSS minifier predates container queries. */
const minifyCss = {
  name: 'minify-css',
  transform: (code) => code.replace(/\bcss ?`([^`]*)`/g, (_literal, css) => `css\`${squeeze(css)}\``),
};

/** Numbers each class's private members from zero. Classes then start alike, which compresses well. */
const renumberPrivates = {
  name: 'renumber-privates',
  transform(code) {
    const edits = [];
    function visit(node, names) {
      if (node?.type === 'ClassBody')
        names = node.body.filter(({ key }) => key?.type === 'PrivateIdentifier').map(({ key }) => key.name);
      if (node?.type === 'PrivateIdentifier')
        edits.push([node.start, node.end, `#p${names.indexOf(node.name)}`]);
      else if (typeof node === 'object' && node) for (const child of Object.values(node)) visit(child, names);
    }
    visit(this.parse(code));
    return edits
      .sort(([a], [b]) => b - a)
      .reduce((text, [start, end, name]) => text.slice(0, start) + name + text.slice(end), code);
  },
};

/** `constants` are replaced by their values. */
export function minifiers(constants) {
  const names = shortNames();
  const shorten = {
    name: 'shorten',
    // The compiler has checked `const` already, and one keyword compresses better than two.
    renderChunk: (code) =>
      minify(code.replace(/\bconst /g, 'let '), {
        ecma: 2020,
        toplevel: true,
        compress: { passes: 2, global_defs: constants },
        mangle: { properties: { builtins: true, regex: new RegExp(`^(${[...names.keys()].join('|')})$`) } },
        nameCache: {
          props: { props: Object.fromEntries([...names].map(([name, short]) => [`$${name}`, short])) },
        },
        format: { ascii_only: true, comments: false, wrap_func_args: false },
      }),
  };
  return [
    minifyCss,
    minifyHtml({ failOnError: true, options: { shouldMinifyCSS: () => false } }),
    renumberPrivates,
    shorten,
  ];
}
