// Checks the source against the oldest browsers that the README names, with MDN's compatibility data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { INSTALL_FLAGS, ROOT, run } from '../package/consumer.js';

const HERE = import.meta.dirname;

await run(HERE, 'npm', 'ci', ...INSTALL_FLAGS);
const { default: stylelint } = await import('stylelint');
const { FLOOR } = await import('./floor.js');
const { eslint, faultsOf } = await import('./scripts.js');

async function lintStyles(source) {
  const { results } = await stylelint.lint({
    ...source,
    cwd: ROOT,
    configFile: join(HERE, 'styles.config.js'),
  });
  return results.flatMap(({ source, warnings }) =>
    warnings.map(({ line, text }) => `${source}:${line} ${text}`),
  );
}

describe('the floor', () => {
  it('is what the README says', () => {
    const versions = Object.fromEntries(FLOOR.map((browser) => browser.split(' ')));
    const named = `Chrome or Edge ${versions.chrome}, Firefox ${versions.firefox} or Safari ${versions.safari}`;
    assert.ok(readFileSync(join(ROOT, 'README.md'), 'utf8').replace(/\s+/g, ' ').includes(named), named);
  });

  it('has all that the styles use', async () => {
    assert.deepEqual(await lintStyles({ files: 'src/**/*.{ts,css}' }), []);
  });

  it('has all that the scripts use', async () => {
    assert.deepEqual(faultsOf(await eslint.lintFiles('src')), []);
  });
});

describe('the linters find', () => {
  for (const rule of [
    'a:dir(rtl) { top: 0 }',
    'a { b { top: 0 } }',
    'a { text-wrap: balance }',
    'a { --ink: light-dark(red, blue) }',
    'a { color: oklch(from red l c h) }',
    'a { width: round(down, 1em, 1px) }',
    'a { width: 1cap }',
  ]) {
    it(rule, async () => {
      const faults = await lintStyles({ code: `css\`${rule}\`;`, codeFilename: 'src/styles.ts' });
      assert.equal(faults.length, 1, faults.join('\n'));
    });
  }

  for (const code of ['Object.groupBy([], String)', 'document.body.checkVisibility()', "URL.canParse('')"]) {
    it(code, async () => {
      const faults = faultsOf(await eslint.lintText(code, { filePath: 'src/tileplay.ts' }));
      assert.match(faults.join(), /Baseline/);
    });
  }
});
