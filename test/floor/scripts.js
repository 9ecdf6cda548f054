import { ESLint } from 'eslint';
import baseline from 'eslint-plugin-baseline-js';
import typescript from 'typescript-eslint';
import { ROOT } from '../package/consumer.js';
import { IS_IN_FLOOR } from './floor.js';

/** What the data denies to some of the floor and the scripts use all the same, by the start of its key. */
const EXTRAS = [
  // Used only where they exist.
  'api.CustomStateSet',
  'api.Document.exitFullscreen',
  'api.Document.fullscreenEnabled',
  'api.Element.requestFullscreen',
  'api.Location.ancestorOrigins',
  'api.Navigator.share',
  'api.PointerEvent.getCoalescedEvents',
  // Only read in a touch event, which a Mac never sends.
  'api.Touch',
  // Every browser has these, but some with a remark.
  'api.AudioParam.exponentialRampToValueAtTime',
  'api.CustomElementRegistry.get',
  'api.KeyboardEvent.repeat',
];

/** The floor has all that every browser had by the end of 2022, so only what came later needs looking up. */
const options = {
  available: 2022,
  includeWebApis: { preset: 'type-aware' },
  includeJsBuiltins: { preset: 'type-aware' },
};

export const eslint = new ESLint({
  cwd: ROOT,
  allowInlineConfig: false,
  overrideConfigFile: true,
  overrideConfig: {
    files: ['**/*.ts'],
    plugins: { baseline },
    languageOptions: { parser: typescript.parser, parserOptions: { projectService: true } },
    rules: { 'baseline/use-baseline': ['error', options] },
  },
});

/** The keys in MDN's data that a message of the linter may speak of. */
function keysOf(message) {
  const [, member, owner] = /^The '(\w+)' member of (\S+) instances/.exec(message) ?? [];
  const name = member
    ? `${owner}.${member}`
    : /^'(.+?)'/.exec(message)?.[1].replace(/^navigator/, 'Navigator');
  return [`api.${name}`, `api.${name}_static`, `javascript.builtins.${name}`];
}

const isAllowed = (key) => IS_IN_FLOOR.get(key) || EXTRAS.some((extra) => key.startsWith(extra));

/** A line for each of the linter's findings that is not known to be in the floor. */
export const faultsOf = (results) =>
  results.flatMap(({ filePath, messages }) =>
    messages
      .filter(({ message }) => !keysOf(message).some(isAllowed))
      .map(({ line, message }) => `${filePath}:${line} ${message}`),
  );
