const ELEMENTS = { SlidePuzzle: 'slide-puzzle', BlockDrop: 'block-drop' };
const STATES = { SlidePuzzle: 'SlideState', BlockDrop: 'DropState' };
const LISTS = ['attributes', 'members', 'events', 'slots', 'cssParts', 'cssProperties', 'cssStates'];

// The analyzer has already left out what is marked @internal.
const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  name !== undefined && !name.startsWith('#') && privacy === 'public' && !isStatic;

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
  for (const list of LISTS) {
    element[list] = found[list]?.filter(isPublic).map(({ inheritedFrom, ...item }) => item);
  }
  // The analyzer takes the variable in `new CustomEvent(type)` for an event; real ones are documented.
  element.events = element.events?.filter((event) => event.description);
  // The base class gives this type through a parameter, which tells a reader nothing.
  element.members.find((member) => member.name === 'state').type = { text: STATES[name] };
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
