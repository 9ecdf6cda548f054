import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = resolve(import.meta.dirname, '../..');

export const INSTALL_FLAGS = ['--prefer-offline', '--no-audit', '--no-fund'];

export const createScratch = () => mkdtemp(join(tmpdir(), 'tileplay-'));

/** Resolves to what a program prints. If it fails, all of that is in the error. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs one of this project's development tools. */
export const runTool = (cwd, tool, ...args) => run(cwd, join(ROOT, 'node_modules/.bin', tool), ...args);

/** Packs what was last built into `folder`, and resolves to the tarball's path. */
export async function packBuild(folder) {
  const name = await run(ROOT, 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', folder);
  return join(folder, name.trim().split('\n').at(-1));
}

/** Names a package with the version that this project has locked. */
export async function locked(name) {
  const { packages } = JSON.parse(await readFile(join(ROOT, 'package-lock.json'), 'utf8'));
  return `${name}@${packages[`node_modules/${name}`].version}`;
}

/** Makes a project of the files in consumer/, and installs packages in it. */
export async function createConsumer(folder, ...packages) {
  await cp(join(import.meta.dirname, 'consumer'), folder, { recursive: true });
  await writeFile(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(folder, 'npm', 'install', ...INSTALL_FLAGS, ...packages);
  return folder;
}
