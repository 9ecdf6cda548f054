// Runs the *.test.js files of the given folders with node:test; options such as --test-only are passed on.
// Node 20 has no globs, and given a folder it would run the helpers in it too.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const args = process.argv.slice(2);
const options = args.filter((arg) => arg.startsWith('-'));
const folders = args.filter((arg) => !arg.startsWith('-'));

const testsIn = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => join(folder, name));

const files = folders.flatMap(testsIn);
const command = ['--test', '--test-reporter=spec', ...options, ...files];
const passed = files.length > 0 && spawnSync(process.execPath, command, { stdio: 'inherit' }).status === 0;

const empty = folders.filter((folder) => testsIn(folder).length === 0);
if (empty.length > 0) console.error(`No *.test.js file in ${empty.join(', ')}`);
process.exitCode = passed && empty.length === 0 ? 0 : 1;
