// Completes the page for iframes. Nothing in it is inline, so that a strict CSP allows it.
import { copyFileSync, rmSync } from 'node:fs';

for (const file of ['embed.html', 'embed.css']) copyFileSync(`src/embed/${file}`, `dist/${file}`);

// No entry of the package imports these modules.
for (const folder of ['embed', 'classic']) rmSync(`dist/esm/${folder}`, { recursive: true });
