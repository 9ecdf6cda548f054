// Builds the page for iframes from the compiler's output. Nothing is inline, so that a strict CSP allows it.
import { copyFileSync, rmSync } from 'node:fs';
import terser from '@rollup/plugin-terser';
import { rollup } from 'rollup';

const bundle = await rollup({ input: 'dist/esm/embed/main.js' });
await bundle.write({
  file: 'dist/embed.js',
  format: 'iife',
  plugins: [terser({ format: { ascii_only: true } })],
});
for (const file of ['embed.html', 'embed.css']) copyFileSync(`src/embed/${file}`, `dist/${file}`);

// No entry of the package imports these modules.
rmSync('dist/esm/embed', { recursive: true });
