import { rmSync } from 'node:fs';

for (const folder of ['dist', 'site']) rmSync(folder, { recursive: true, force: true });
