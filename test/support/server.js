import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';

const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/**
 * A loopback server. `routes` maps a path to a body, or to `{ body, headers }`, and can be changed
 * while it runs. Any other path is looked for in `folder`.
 */
export async function serve({ routes = {}, folder, base = '/' } = {}) {
  const requests = [];
  async function find(path) {
    if (routes[path] !== undefined)
      return routes[path].body === undefined ? { body: routes[path] } : routes[path];
    if (!folder || !path.startsWith(base)) return undefined;
    const file = join(
      folder,
      normalize(`/${path.slice(base.length)}`),
      path.endsWith('/') ? 'index.html' : '',
    );
    return readFile(file).then(
      (body) => ({ body }),
      () => undefined,
    );
  }
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://127.0.0.1').pathname);
    requests.push(path);
    const found = await find(path);
    const type = TYPES[extname(path) || '.html'] ?? 'application/octet-stream';
    response
      .writeHead(found ? 200 : 404, { 'content-type': type, ...found?.headers })
      .end(found?.body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    routes,
    requests,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
