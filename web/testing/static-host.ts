import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

const SUB_PATH = '/some/folder';

const SITE = fileURLToPath(new URL('../../dist/site', import.meta.url));

/** A folder under a sub-path, with no headers but those given, as a plain host would serve it. */
export async function startStaticHost(folder = SITE, headers = {}) {
  const serveFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    request.url = request.url.slice(SUB_PATH.length);
    serveFile(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}
