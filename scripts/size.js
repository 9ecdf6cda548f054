import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Bytes after gzip at level 9. */
const BUDGETS = {
  'slide-puzzle.js': 22_000,
  'block-drop.js': 25_000,
  'tileplay.js': 38_000,
  'tileplay-solver.js': 12_000,
};

const scripts = readdirSync('dist').filter((name) => name.endsWith('.js'));
const faults = Object.keys(BUDGETS)
  .filter((name) => !scripts.includes(name))
  .map((name) => `dist/${name} is missing`);

for (const name of scripts) {
  const bytes = readFileSync(`dist/${name}`);
  const size = gzipSync(bytes, { level: 9 }).length;
  const budget = BUDGETS[name];
  console.log(`${name.padEnd(28)}${String(size).padStart(6)}${budget ? ` of ${budget}` : ''} bytes gzipped`);
  if (size > budget) faults.push(`dist/${name} is ${size - budget} bytes over its budget`);
  // Anything else would be garbled on a page that isn't UTF-8.
  if (bytes.some((byte) => byte > 127)) faults.push(`dist/${name} is not pure ASCII`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
