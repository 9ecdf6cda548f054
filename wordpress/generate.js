// The plugin's files that follow from the games' option tables, so that a new option needs no edit here.
import { readFileSync } from 'node:fs';
import { describeGames, importSource } from '../scripts/describe-games.js';

const own = (attribute, group, label, help) => ({ attribute, group, label, help, kind: 'text' });

/** What the plugin takes beside the elements' options. */
const OWN_FIELDS = [
  own(
    'start',
    'main',
    'Text on the start panel',
    'Your question or terms. A puzzle has this panel only if its tiles are hidden until Play.',
  ),
  own('game-over', 'result', 'Message after a loss'),
  own('link', 'result', 'Link on the result', 'An address, such as that of your shop.'),
  own('link-text', 'result', 'Text of the link'),
  own('lang', 'more', 'Language', 'A code such as de. Empty for the page’s language.'),
  own('accent', 'colours', 'Accent'),
  own('accent-text', 'colours', 'Text on the accent'),
  own('background', 'colours', 'Background'),
  own('text', 'colours', 'Text'),
];

function fieldsOf({ options, frame }) {
  const controlsHelp = `Add with + or remove with -: ${Object.keys(frame.controls).join(' ')}`;
  return [...options.filter(({ attribute }) => attribute), ...OWN_FIELDS].map((option) => ({
    name: option.attribute,
    group: option.group,
    kind: option.kind,
    label: option.label,
    help: option.attribute === 'controls' ? controlsHelp : option.help,
    choices: option.choices,
    default: option.default,
  }));
}

/** `attributes` is the allow-list of both the block and the shortcode. */
function blockJson(tag, game) {
  const block = JSON.parse(readFileSync(`wordpress/tileplay/blocks/${tag}/block.json`, 'utf8'));
  const attributes = Object.fromEntries(fieldsOf(game).map(({ name }) => [name, { type: 'string' }]));
  return toJson({ ...block, attributes: { ...attributes, ...block.attributes } });
}

/** A script and not JSON, because WordPress's tools find the texts to translate by their calls of `__`. */
function fieldsScript(games) {
  const fields = toJson(mapGames(games, fieldsOf)).replace(
    /(?<="(?:label|help)": )".*"/g,
    (text) => `wp.i18n.__(${text}, 'tileplay')`,
  );
  return `// Generated from the games' option tables.\nwindow.tileplayEditor.fields = ${fields};\n`;
}

/** The figures from which includes/space.php works out an element's height. */
function figuresOf({ options, frame }) {
  const size = options.find(({ name }) => name === 'size');
  return {
    frame,
    sides: size.sides,
    size: size.default,
    // `persist` takes a name, and is on without one too.
    switches: [
      ...options.filter(({ kind }) => kind === 'switch').map(({ attribute }) => attribute),
      'persist',
    ],
  };
}

const toJson = (value) => JSON.stringify(value, null, '\t');
const mapGames = (games, map) =>
  Object.fromEntries(Object.entries(games).map(([tag, game]) => [tag, map(game)]));

/** Resolves to the text of each file, by its path in the plugin. */
export async function generateFiles() {
  const games = await describeGames();
  // JSON keeps the module's constants and leaves out its functions.
  const space = await importSource('core/space.ts');
  const { EMPTY_CARDS } = await importSource('core/card.ts');
  const { clampAspect } = await importSource('games/slide/readers/aspect.ts');
  const ASPECT_LIMITS = [0, Infinity].map(clampAspect);
  return {
    ...Object.fromEntries(
      Object.entries(games).map(([tag, game]) => [`blocks/${tag}/block.json`, blockJson(tag, game)]),
    ),
    'editor/fields.js': fieldsScript(games),
    'includes/space.json': toJson({ ...space, EMPTY_CARDS, ASPECT_LIMITS, ...mapGames(games, figuresOf) }),
  };
}
