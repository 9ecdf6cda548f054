// Describes the games' option tables as plain data, for the manifest, the WordPress plugin and the builder.
// Values come from running the tables; words and types come from the compiler.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import ts from 'typescript';

const SRC = fileURLToPath(new URL('../src', import.meta.url));

const GAMES = {
  'slide-puzzle': { file: 'games/slide/options.ts', table: 'SLIDE_OPTIONS', frame: 'SLIDE_FRAME' },
  'block-drop': { file: 'games/drop/options.ts', table: 'DROP_OPTIONS', frame: 'DROP_FRAME' },
};

/**
 * @typedef {object} OptionDescription
 * @property {string} name The property.
 * @property {string} [attribute] Absent where only the property sets the option.
 * @property {string} description For developers, in Markdown: the JSDoc's own text.
 * @property {string} label For a form: `@label`, or else the attribute in words.
 * @property {string} [help] `@help`
 * @property {string} group `@group`, or else `more`.
 * @property {'switch' | 'choice' | 'number' | 'size' | 'text'} kind
 * @property {{ value: string, label: string }[]} [choices] Of a choice, for a form. The value `''` leaves the option unset.
 * @property {[number, number]} [limits] Of a number.
 * @property {[[number, number], [number, number]]} [sides] Of a size: the limits of its columns and rows.
 * @property {string} [default] As an attribute spells it.
 * @property {string} [ignoredWith] The option that overrides this one.
 * @property {string} [impliedBy] The option that turns this switch on.
 */

/**
 * @typedef {object} GameDescription
 * @property {OptionDescription[]} options Those that a host can set, in the table's order.
 * @property {object} frame The game's `FramePlan`, with its controls.
 */

/** The one option that is in no table, since every HTML element has its property. */
const AUTOFOCUS = {
  name: 'autofocus',
  attribute: 'autofocus',
  description:
    'The standard attribute: the board takes the focus when the game is first drawn, unless the visitor has put it elsewhere.',
  label: 'Take the keyboard when the page opens',
  help: 'For a page that is mainly this game. The arrow keys and Space then play, and do not scroll.',
  group: 'more',
  kind: 'switch',
  default: 'off',
};

/** Runs a module of src, as it is on disk now. */
export async function importSource(file) {
  const { outputFiles } = await build({
    entryPoints: [`${SRC}/${file}`],
    bundle: true,
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** The JSDoc of each option in a table, by name. */
function commentsOf(program, { file, table }) {
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(`${SRC}/${file}`));
  const options = checker.getTypeOfSymbol(checker.tryGetMemberInModuleExports(table, module)).getProperties();
  const textOf = (parts) => ts.displayPartsToString(parts).replaceAll(/\s+/g, ' ');
  const commentOf = (option) => ({
    description: textOf(option.getDocumentationComment(checker)),
    tagged: (tag) => option.getJsDocTags().flatMap(({ name, text }) => (name === tag ? textOf(text) : [])),
  });
  return Object.fromEntries(options.map((option) => [option.name, commentOf(option)]));
}

const spell = (value) => (typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value));
const inWords = (name) => name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');

/** These need the host's own script, so no form offers them. */
const FOR_DEVELOPERS = ['remote'];

/** `@choice <value> <label>` names a choice. One whose value the reader doesn't take names the unset option. */
function choicesOf(option, tags) {
  const values = option.read.choices.map(spell);
  const labels = new Map(
    tags
      .map((tag) => tag.split(/ (.*)/))
      .map(([value, label]) => [values.includes(value) ? value : '', label]),
  );
  const all = new Set([...(option.default === undefined ? [''] : []), ...labels.keys(), ...values]);
  return [...all]
    .filter((value) => !FOR_DEVELOPERS.includes(value))
    .map((value) => ({ value, label: labels.get(value) ?? inWords(value || 'default') }));
}

function kindOf(option, choiceTags) {
  const { choices, limits, sides } = option.read ?? {};
  if (choices?.every((choice) => typeof choice === 'boolean') && !choiceTags.length)
    return { kind: 'switch' };
  if (choices) return { kind: 'choice', choices: choicesOf(option, choiceTags) };
  if (limits) return { kind: 'number', limits };
  return sides ? { kind: 'size', sides } : { kind: 'text' };
}

/** @returns {Promise<Record<'slide-puzzle' | 'block-drop', GameDescription>>} */
export async function describeGames() {
  const { attributeOf } = await importSource('core/option-table.ts');
  const files = Object.values(GAMES).map(({ file }) => `${SRC}/${file}`);
  const program = ts.createProgram(files, {
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2022.d.ts'],
    types: [],
  });

  const describeOption = (name, option, { description, tagged }) => ({
    name,
    attribute: option.host === 'property' ? undefined : attributeOf(name),
    description,
    label: tagged('label')[0] ?? inWords(attributeOf(name)),
    help: tagged('help')[0],
    group: tagged('group')[0] ?? 'more',
    ...kindOf(option, tagged('choice')),
    default: ['undefined', 'object'].includes(typeof option.default) ? undefined : spell(option.default),
    ignoredWith: option.ignoredWith,
    impliedBy: option.impliedBy,
  });

  const games = {};
  for (const [tag, game] of Object.entries(GAMES)) {
    const module = await importSource(game.file);
    const comments = commentsOf(program, game);
    const options = Object.entries(module[game.table])
      .filter(([, { host }]) => host !== 'never')
      .map(([name, option]) => describeOption(name, option, comments[name]));
    games[tag] = { options: [...options, AUTOFOCUS], frame: module[game.frame] };
  }
  return games;
}
