import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, posix } from 'node:path';

const TYPES = {
  '': 'text/html; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webp': 'image/webp',
  '.zip': 'application/zip',
};

/**
 * Serves files on loopback, on a free port unless given one.
 *
 * - `folders` maps the start of a path to a folder: `{ '/tileplay/': 'dist' }`.
 * - `pages` maps a path to a body, or to `{ body, headers, status }`. They come before the folders, and
 *   can be added later through the result's `pages`.
 * - `headers` go with every response. There is no CORS header unless it is given here.
 *
 * Resolves to `{ origin, pages, requests, close }`, where `requests` lists each URL asked for.
 */
export async function serve({ folders = {}, pages = {}, headers = {}, port = 0 } = {}) {
  const requests = [];

  async function lookUp(url) {
    // Normalised after decoding, so that no spelling of ".." leads out of a folder.
    const path = posix.normalize(decodeURIComponent(url.split('?')[0]).replaceAll('\\', '/'));
    const file = path.endsWith('/') ? `${path}index.html` : path;
    const type = TYPES[extname(file)];
    const page = pages[path] ?? pages[file];
    if (page !== undefined) {
      return typeof page === 'string' || ArrayBuffer.isView(page) ? { type, body: page } : { type, ...page };
    }
    const [prefix] = Object.keys(folders)
      .filter((start) => file.startsWith(start))
      .sort((a, b) => b.length - a.length);
    return { type, body: await readFile(join(folders[prefix], file.slice(prefix.length))) };
  }

  const server = createServer(async (request, response) => {
    requests.push(request.url);
    const page = await lookUp(request.url).catch(() => ({
      status: 404,
      type: 'text/plain',
      body: 'Not found',
    }));
    response.setHeader('Content-Type', page.type ?? 'application/octet-stream');
    response.writeHead(page.status ?? 200, { ...headers, ...page.headers }).end(page.body);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    pages,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
