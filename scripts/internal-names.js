// Finds the property names that never leave a classic script and its parts, so that the build can shorten them.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

const LIT = readFileSync('node_modules/lit-html/lit-html.js', 'utf8');
/** Lit's property names, which none of ours may take. */
const LIT_NAMES = LIT.match(/(?<=\.)\w+/g);
/** These of them can be shortened, because no other copy of Lit sees our templates. */
const LIT_PRIVATES = new Set(LIT.match(/_\$[\w$]+|\b(strings|ctor|startNode|endNode|setConnected|parts)\b/g));
/** The browser calls these. */
const HOOKS = [
  'observedAttributes',
  'attributeChangedCallback',
  'connectedCallback',
  'disconnectedCallback',
  'removeAttribute',
];

const hasTag = (node, name) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === name);

/** Members of classes, other than the elements' public ones, and of interfaces marked `@unexposed`. */
function isInternal(declaration, program) {
  const owner = declaration.parent;
  // Only our own host calls a controller's hooks.
  if (owner.name?.text === 'ReactiveController') return true;
  if (program.isSourceFileFromExternalLibrary(declaration.getSourceFile())) return false;
  if (ts.isInterfaceDeclaration(owner)) return hasTag(owner, 'unexposed');
  if (!ts.isClassDeclaration(owner)) return false;
  const isElement = program.getTypeChecker().getTypeAtLocation(owner).getProperty('shadowRoot');
  return !isElement || hasTag(declaration, 'internal');
}

/** What a name in the place of a property refers to: `[]` if unknown, and nothing for any other name. */
function declarationsOf(name, checker) {
  const node = name.parent;
  const propertyOf = (type) => {
    const members = type?.getNonNullableType();
    return (members?.isUnion() ? members.types : [members]).flatMap(
      (member) => member?.getProperty(name.text)?.declarations ?? [],
    );
  };
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    return (node.propertyName ?? node.name) === name
      ? propertyOf(checker.getTypeAtLocation(node.parent))
      : undefined;
  }
  if (node.name !== name) return undefined;
  if (ts.isPropertyAccessExpression(node)) return checker.getSymbolAtLocation(name)?.declarations ?? [];
  if (ts.isObjectLiteralExpression(node.parent)) return propertyOf(checker.getContextualType(node.parent));
  return ts.isClassElement(node) || ts.isTypeElement(node) ? [node] : undefined;
}

/** Maps each name to a short one. A name is left alone unless every use of it in the source is internal. */
export function shortNames() {
  const config = ts.parseJsonConfigFileContent(
    JSON.parse(readFileSync('tsconfig.json', 'utf8')),
    ts.sys,
    '.',
  );
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const kept = new Set([...LIT_NAMES, ...HOOKS]);
  const uses = new Map();

  function visit(node) {
    if (ts.isElementAccessExpression(node)) {
      const key = checker.getTypeAtLocation(node.argumentExpression);
      for (const { value } of key.isUnion() ? key.types : [key]) kept.add(value);
    }
    const declarations = ts.isIdentifier(node) && declarationsOf(node, checker);
    if (declarations) {
      uses.set(node.text, (uses.get(node.text) ?? 0) + 1);
      if (!declarations.length || !declarations.every((each) => isInternal(each, program)))
        kept.add(node.text);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of config.fileNames) visit(program.getSourceFile(file));

  const letters = [...'tesinrohalcdupmfgvwybkxzjqTESINROHALCDUPMFGVWYBKXZJQ'];
  const free = [...letters, ...letters.flatMap((second) => letters.map((first) => first + second))].filter(
    (short) => !kept.has(short) && !uses.has(short),
  );
  const names = [...uses.keys()].filter((name) => !kept.has(name)).sort((a, b) => uses.get(b) - uses.get(a));
  const lits = [...LIT_PRIVATES].filter((name) => !uses.has(name));
  return new Map([...names, ...lits].map((name, index) => [name, free[index]]));
}
