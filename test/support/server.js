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
 * A loopback server. `routes` maps a path to a body, to `{ body, headers }`, or to a function of the
 * query that gives either, and can be changed while it runs. Any other path is looked for in `folder`.
 */
export async function serve({ routes = {}, folder, base = '/' } = {}) {
  const requests = [];
  async function find(path, query) {
    const route = typeof routes[path] === 'function' ? await routes[path](query) : routes[path];
    if (route !== undefined) return route.body === undefined ? { body: route } : route;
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
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const path = decodeURIComponent(pathname);
    requests.push(path);
    const found = await find(path, searchParams);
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
