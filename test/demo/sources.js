// Runs the demo's TypeScript in Node.
import { build } from 'esbuild';
import { describedGames } from '../../demo/site.js';

const MODULES = [
  'builder/choices',
  'builder/jobs',
  'builder/puzzle-limit',
  'builder/options',
  'builder/problems',
  'builder/outputs/chunks',
  'builder/outputs/escape',
  'builder/outputs/scorm',
  'builder/outputs/snippets',
  'challenge/results',
  'scorm/points',
  'scorm/progress',
];

const { outputFiles } = await build({
  stdin: { contents: MODULES.map((name) => `export * from './${name}.ts';`).join(''), resolveDir: 'demo' },
  bundle: true,
  format: 'esm',
  write: false,
  plugins: [describedGames()],
});

/** The exports of those modules. */
export const demo = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);

const withFlatChoices =
  (write) =>
  ({ game, files = '', src, alt = '', pictures = src ? [{ source: 'web', src, alt }] : [], ...values }) =>
    write({ game, values, pictures, folder: demo.folderOf(files) });

/** The builder's snippets, for choices such as `{ game: 'slide-puzzle', size: '5', win: 'Well done!' }`. */
export const [toHtml, toIframe, toShortcode] = [demo.toHtml, demo.toIframe, demo.toShortcode].map(
  withFlatChoices,
);
