// ESLint settings that hold the design: imports run entry → element → ui and engine → core.
import { dirname, relative, resolve, sep } from 'node:path';
import globals from 'globals';

const SOURCE = resolve(import.meta.dirname, '../src');

/** What each folder of src may import besides itself. Entry points and embed/ may import anything. */
const MAY_IMPORT = {
  core: [],
  ui: ['core', 'lit'],
  'games/slide/engine': ['core'],
  'games/slide/solver': ['core', 'games/slide/engine'],
  'games/slide/element': ['core', 'ui', 'lit', 'games/slide/engine', 'games/slide/solver'],
  'games/drop/engine': ['core'],
  'games/drop/bot': ['core', 'games/drop/engine'],
  'games/drop/element': ['core', 'ui', 'lit', 'games/drop/engine', 'games/drop/bot'],
};

/** Folders whose results depend on their input alone. */
const PURE = Object.keys(MAY_IMPORT).filter((layer) => !MAY_IMPORT[layer].includes('lit'));
/** Globals outside the language that compute and do nothing else. AbortSignal only carries a "stop". */
const HARMLESS = ['AbortSignal', 'atob', 'btoa', 'structuredClone', 'TextDecoder', 'TextEncoder'];
const CLOCK = ['Date', 'performance', 'setTimeout', 'clearTimeout', 'MessageChannel'];

const isIn = (path, folder) => `${path}/`.startsWith(`${folder}/`);
const fromSource = (file) => relative(SOURCE, file).replaceAll(sep, '/');

const imports = {
  create(context) {
    const file = fromSource(context.filename);
    const layer = Object.keys(MAY_IMPORT).find((folder) => isIn(file, folder));

    function check(node) {
      const name = node.source?.value;
      if (typeof name !== 'string') return;
      const target = name.startsWith('.') ? fromSource(resolve(dirname(context.filename), name)) : name;
      if (![layer, ...MAY_IMPORT[layer]].some((folder) => isIn(target, folder))) {
        const allowed = MAY_IMPORT[layer].join(', ') || 'nothing else';
        context.report({ node, message: `src/${layer} may import its own files and ${allowed}.` });
      }
    }

    if (!layer) {
      return {
        Program: (node) => context.report({ node, message: 'This folder has no place in MAY_IMPORT.' }),
      };
    }
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration':
        check,
    };
  },
};

function pure(files, allowed = []) {
  const banned = [...Object.keys({ ...globals.browser, ...globals.node }), 'Date', 'globalThis'].filter(
    (name) => ![...HARMLESS, ...allowed].includes(name),
  );
  const message = 'Game logic knows no DOM, clock or chance: take it as an argument.';
  const types = banned.filter((name) =>
    /^(HTML|SVG|Element$|Document$|Window$|ShadowRoot$)|.Event$/.test(name),
  );
  return {
    files,
    rules: {
      'no-restricted-globals': ['error', ...banned.map((name) => ({ name, message }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message }],
      '@typescript-eslint/no-restricted-types': [
        'error',
        { types: Object.fromEntries(types.map((name) => [name, message])) },
      ],
    },
  };
}

export const layers = [
  {
    files: ['src/*/**/*.ts'],
    ignores: ['src/embed/**'],
    plugins: { layers: { rules: { imports } } },
    rules: { 'layers/imports': 'error' },
  },
  pure(PURE.map((layer) => `src/${layer}/**/*.ts`)),
  pure(['src/core/fresh-seed.ts'], ['crypto']),
  pure(['src/games/slide/solver/slices.ts'], CLOCK),
];
