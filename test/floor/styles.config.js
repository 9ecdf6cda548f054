import { FLOOR, IS_IN_FLOOR } from './floor.js';

/** What the floor lacks and the styles use all the same, by its key in MDN's data. */
const EXTRAS = [
  // Decoration.
  'properties.accent-color',
  'properties.scrollbar-color',
  'properties.scrollbar-width',
  'properties.-webkit-tap-highlight-color',
  'selectors.-webkit-inner-spin-button',
  // Safari has no forced colours.
  'properties.forced-color-adjust',
  // Safari does not anchor its scrolling, so there is nothing to turn off.
  'properties.overflow-anchor',
  // Only for browsers that darken pages by themselves. The plugin has no data on it.
  'properties.color-scheme.only_light',
  'properties.color-scheme.only_dark',
];

const FUNCTION_KEY = /^css\.types\.(?:(?:color|gradient|image|basic-shape)\.)?([\w-]+)$/;
const FUNCTIONS = [...IS_IN_FLOOR].flatMap(([key, isIn]) =>
  isIn ? [] : (FUNCTION_KEY.exec(key)?.[1] ?? []),
);
const RELATIVE_COLOUR = /(rgb|hsl|hwb|lab|lch|color)\(\s*from\b/;

export default {
  plugins: ['stylelint-browser-compat'],
  rules: {
    'plugin/browser-compat': [true, { allow: { features: EXTRAS, prefix: true }, browserslist: FLOOR }],
    // The plugin passes over these.
    'function-disallowed-list': FUNCTIONS,
    'declaration-property-value-disallowed-list': { '/./': [RELATIVE_COLOUR, /\bsubgrid\b/] },
    'max-nesting-depth': 0,
  },
  overrides: [
    { files: ['*.ts'], customSyntax: 'postcss-lit' },
    // These use newer functions inside `@supports`.
    {
      files: ['../../src/views/theme-styles.ts'],
      rules: {
        'function-disallowed-list': FUNCTIONS.filter((name) => name !== 'light-dark'),
        'declaration-property-value-disallowed-list': null,
      },
    },
    {
      files: [
        '../../src/games/drop/views/layout-styles.ts',
        '../../src/games/drop/features/match/**/*styles.ts',
      ],
      rules: { 'function-disallowed-list': FUNCTIONS.filter((name) => name !== 'round') },
    },
  ],
};
