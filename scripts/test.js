// node scripts/test.js [options of node --test] <node | pages | browsers | a suite's folder>
// Tests are filed by subject, and a file's ending names what runs it. Node 20 has no globs to find them with.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';

/** These need more than a build, so each runs only when its folder is named. */
const SUITES = [
  'blogs',
  'contest',
  'demo',
  'duel',
  'floor',
  'frameworks/apps',
  'legacy',
  'package',
  'wordpress',
];

/** A file with none of these endings needs only Node. web-test-runner runs the elements' tests. */
const ENDINGS = { elements: '.element.test.js', pages: '.page.test.js', browsers: '.browsers.test.js' };

const testsIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return entry.name === 'node_modules' ? [] : testsIn(path);
    return path.endsWith('.test.js') ? [path] : [];
  });

const groupOf = (file) =>
  SUITES.map((suite) => `test/${suite}`).find((folder) => file.startsWith(`${folder}/`)) ??
  Object.keys(ENDINGS).find((group) => file.endsWith(ENDINGS[group])) ??
  'node';

const args = process.argv.slice(2);
const options = args.filter((arg) => arg.startsWith('-'));
const group = args.find((arg) => !arg.startsWith('-'));
const files = testsIn('test').filter((file) => groupOf(file) === group);

if (files.length === 0) {
  console.error(`No tests belong to "${group}". Name node, pages, browsers, or a folder that SUITES lists.`);
  process.exit(1);
}
// Node would leave one core idle, which is half of a small machine. A later option wins.
const defaults = ['--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
const command = ['--test', ...defaults, ...options, ...files];
process.exitCode = spawnSync(process.execPath, command, { stdio: 'inherit' }).status ?? 1;
