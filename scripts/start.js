import { serve } from './server.js';

const { origin } = await serve({ folders: { '/': 'site' }, port: Number(process.env.PORT ?? 0) });
console.log(`The demo is at ${origin}/ (Ctrl+C stops it)`);
