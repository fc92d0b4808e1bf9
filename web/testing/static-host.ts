import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';

const SUB_PATH = '/some/folder';

/** The built site under a sub-path, with no isolation headers, as a plain host would serve it. */
export async function startStaticHost() {
  const serveFile = sirv(fileURLToPath(new URL('../../dist/site', import.meta.url)));
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    serveFile(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`, stop };
}
