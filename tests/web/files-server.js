// Serves static files, as any host would.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const types = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

/** Takes `{path on the host: folder}`, and resolves to `{url, stop}`. */
export async function serveFiles(folders) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const prefix = Object.keys(folders).find((each) => path.startsWith(each));
    const body =
      prefix && (await readFile(folders[prefix] + path.slice(prefix.length)).catch(() => {}));
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': types[extname(path)] ?? 'text/plain' })
      .end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, stop };
}
