// The Rollup plugins that make the classic scripts small, so that the source need not be.
import { readdirSync, readFileSync } from 'node:fs';
import minifyHtml from '@lit-labs/rollup-plugin-minify-html-literals';
import { transformSync } from 'esbuild';
import { minify } from 'terser';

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
    .replace(/(?<=[:,(]) | (?=\))/g, '')
    .replace(/ ([*/]) /g, '$1')
    .replaceAll('transparent', '#0000')
    .replace(/--_[\w-]+/g, (name) =>
      VARIABLES.includes(name) ? `--_${VARIABLES.indexOf(name).toString(36)}` : name,
    );

/** The HTML plugin's own CSS minifier predates container queries. */
const minifyCss = {
  name: 'minify-css',
  transform: (code) => code.replace(/\bcss ?`([^`]*)`/g, (_literal, css) => `css\`${squeeze(css)}\``),
};

/** Lit needs no quotes around an attribute that is one expression, and HTML no closing tags at its end. */
const trimHtml = {
  name: 'trim-html',
  transform: (code) =>
    code
      .replace(/( [@.?]?[\w-]+)="(\$\{[^{}]*\}|[\w-]+)"(?=[ >])/g, '$1=$2')
      .replace(/(?<=[>}])(<\/\w+>)+`/g, '`'),
};

/**
 * Numbers each class's private members from zero, so that classes start alike and compress well, and drops the
 * public fields that only declare a type.
 */
const trimClasses = {
  name: 'trim-classes',
  transform(code) {
    const edits = [];
    function visit(node, names) {
      if (typeof node !== 'object' || !node) return;
      const { type, start, end } = node;
      if (type === 'ClassBody')
        names = node.body.filter(({ key }) => key?.type === 'PrivateIdentifier').map(({ key }) => key.name);
      if (type === 'PrivateIdentifier') edits.push([start, end, `#p${names.indexOf(node.name)}`]);
      else if (type === 'PropertyDefinition' && !node.value && node.key.type === 'Identifier')
        edits.push([start, end, '']);
      else for (const child of Object.values(node)) visit(child, names);
    }
    visit(this.parse(code));
    return edits
      .sort(([a], [b]) => b - a)
      .reduce((text, [start, end, name]) => text.slice(0, start) + name + text.slice(end), code);
  },
};

/** `names` maps property names to short ones, and `constants` are replaced by their values. */
export function minifiers(names, constants) {
  const anyName = new RegExp(`^(${[...names.keys()].join('|').replaceAll('$', '\\$')})$`);
  const shorten = {
    name: 'shorten',
    // The compiler has checked `const` already, and one keyword compresses better than two.
    renderChunk: (code) =>
      minify(code.replace(/\bconst /g, 'let '), {
        ecma: 2020,
        toplevel: true,
        compress: { passes: 3, reduce_funcs: false, pure_getters: true, global_defs: constants },
        mangle: { properties: { builtins: true, regex: anyName } },
        nameCache: {
          props: { props: Object.fromEntries([...names].map(([name, short]) => [`$${name}`, short])) },
        },
        format: { ascii_only: true, comments: false, wrap_func_args: false },
      }),
  };
  return [
    minifyCss,
    minifyHtml({ failOnError: true, options: { shouldMinifyCSS: () => false } }),
    trimHtml,
    trimClasses,
    shorten,
  ];
}
