import ts from 'typescript';
import { describeGames } from './scripts/describe-games.js';

const ELEMENTS = { SlidePuzzle: 'slide-puzzle', BlockDrop: 'block-drop' };
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties', 'cssStates'];

const games = await describeGames();
const program = ts.createProgram(['src/tileplay.ts'], {
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2022,
  strict: true,
  types: [],
});

/** The type of an element's property, as the typings give it. */
function typeOf(className, property) {
  const checker = program.getTypeChecker();
  const entry = checker.getSymbolAtLocation(program.getSourceFile('src/tileplay.ts'));
  const exported = checker.getExportsOfModule(entry).find(({ name }) => name === className);
  const type = checker.getTypeOfSymbol(checker.getDeclaredTypeOfSymbol(exported).getProperty(property));
  const { NoTruncation, UseAliasDefinedOutsideCurrentScope, UseSingleQuotesForStringLiteralType } =
    ts.TypeFormatFlags;
  const flags = NoTruncation | UseAliasDefinedOutsideCurrentScope | UseSingleQuotesForStringLiteralType;
  return { text: checker.typeToString(type, undefined, flags) };
}

/** The analyzer can't see the properties and attributes that an element gets from its option table. */
function optionsOf(className, tagName) {
  const members = games[tagName].options.map(({ name, attribute, description, default: value }) => ({
    kind: 'field',
    name,
    type: typeOf(className, name),
    description:
      value && !/\bDefault:/.test(description) ? `${description} Default: \`${value}\`.` : description,
    attribute,
  }));
  const attributes = members
    .filter(({ attribute }) => attribute)
    .map(({ name, type, description, attribute }) => ({
      name: attribute,
      type,
      description,
      fieldName: name,
    }));
  return { members, attributes };
}

// The analyzer has already left out what is marked @internal. But it takes any `this.name = …` in a constructor for a
// field, and the variable in `new CustomEvent(type)` for an event; real ones are documented.
const isPublic = ({ name, description, privacy = 'public', static: isStatic }) =>
  description && name !== undefined && !name.startsWith('#') && privacy === 'public' && !isStatic;

/** An element as its users meet it: one entry point, which exports and registers one class. */
function entryPoint(declarations, name, tagName) {
  const found = declarations.find((declaration) => declaration.kind === 'class' && declaration.name === name);
  if (!found) throw new Error(`There is no class ${name} in src.`);

  const element = {
    ...found,
    tagName,
    customElement: true,
    superclass: { name: 'HTMLElement', package: 'global:' },
  };
  const options = optionsOf(name, tagName);
  for (const list of LISTS) {
    const declared = (found[list] ?? []).filter(isPublic).map(({ inheritedFrom, ...item }) => item);
    element[list] = [...(options[list] ?? []), ...declared];
  }
  // The base class gives this type through a parameter, which tells a reader nothing.
  element.members.find((member) => member.name === 'state').type = typeOf(name, 'state');
  const path = `dist/esm/${tagName}.js`;
  const declaration = { name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [element],
    exports: [
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    ],
  };
}

export default {
  globs: ['src/**/*.ts'],

  packagejson: false,
  plugins: [
    {
      name: 'public-elements',
      packageLinkPhase({ customElementsManifest: manifest }) {
        const declarations = manifest.modules.flatMap((module) => module.declarations);
        manifest.modules = Object.entries(ELEMENTS).map(([name, tag]) => entryPoint(declarations, name, tag));
      },
    },
  ],
};
