// What the elements cost a page, in Chromium. Takes the names of the measures to run; with none, it runs all.
// With BASELINE=<another build's dist folder>, keys and paint measure that build too, in the same rounds.
import { existsSync } from 'node:fs';

/** Each is a file in cost/. */
const MEASURES = ['keys', 'paint', 'picture', 'rest', 'latency', 'first', 'many', 'hints', 'photo', 'saves'];

const words = process.argv.slice(2);
const chosen = words.filter((word) => MEASURES.includes(word));
// The data folder of the other benchmarks is passed here too.
const unknown = words.find((word) => !MEASURES.includes(word) && !existsSync(word));
if (unknown) {
  console.error(`"${unknown}" is neither a folder nor one of the measures: ${MEASURES.join(', ')}.`);
  process.exit(2);
}

const { BASELINE } = process.env;
if (BASELINE && !existsSync(`${BASELINE}/tileplay.js`)) {
  console.error(`BASELINE must be a build's dist folder, but "${BASELINE}" has no tileplay.js.`);
  process.exit(2);
}

const { version, close } = await import('./cost/harness.js');
try {
  console.log(`Chromium ${version}`);
  for (const name of chosen.length > 0 ? chosen : MEASURES) {
    const { measure } = await import(`./cost/${name}.js`);
    await measure();
  }
} finally {
  await close();
}
