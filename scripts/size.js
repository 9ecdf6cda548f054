import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

/** Bytes after gzip at level 9. Raise one that is in the way of clear code; never squeeze. */
const CEILINGS = {
  'slide-puzzle.js': 69_000,
  'block-drop.js': 69_000,
  'tileplay.js': 92_500,
  'tileplay.lazy.js': 2_000,
};

const scripts = readdirSync('dist').filter((name) => name.endsWith('.js'));
const faults = Object.keys(CEILINGS)
  .filter((name) => !scripts.includes(name))
  .map((name) => `dist/${name} is missing`);

for (const name of scripts) {
  const bytes = readFileSync(`dist/${name}`);
  const size = gzipSync(bytes, { level: 9 }).length;
  const ceiling = CEILINGS[name];
  console.log(
    `${name.padEnd(32)}${String(size).padStart(6)}${ceiling ? ` of ${ceiling}` : ''} bytes gzipped`,
  );
  if (size > ceiling) faults.push(`dist/${name} is ${size - ceiling} bytes over its ceiling`);
  // Anything else would be garbled on a page that isn't UTF-8.
  if (bytes.some((byte) => byte > 127)) faults.push(`dist/${name} is not pure ASCII`);
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
