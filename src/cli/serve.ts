import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { ResourceError } from '../base/errors.js';
import { causeOf } from '../base/node/cause.js';
import { EXIT } from './failure.js';
import { ISOLATION_HEADERS } from './isolation.js';
import { addExample, integer } from './options.js';
import { print } from './output.js';

const LOOPBACK = '127.0.0.1';
/** The browser keeps saved work by port, so the default one stays the same. */
const DEFAULT_PORT = 4173;
const SITE = fileURLToPath(new URL('../../site', import.meta.url));

/** Only the files that are in the site at the start are served: no request reaches the disk by name. */
function createSiteServer(): Server {
  if (!existsSync(SITE)) throw new ResourceError('the site is not built: run "npm run build"');
  const serveFile = sirv(SITE, { etag: true });
  return createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
    else serveFile(request, response);
  });
}

async function serve({ port }: { port: number }): Promise<void> {
  const server = createSiteServer().listen(port, LOOPBACK);
  try {
    await once(server, 'listening');
  } catch (error) {
    throw new ResourceError(
      `cannot serve on port ${port}: ${causeOf(error)}; choose another with --port`,
    );
  }
  process.on('SIGINT', () => process.exit(EXIT.interrupted));
  print(`plybench is at http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}

export function register(command: Command): void {
  command.option(
    '--port <number>',
    'the port; 0 takes a free one',
    integer(0, 65_535),
    DEFAULT_PORT,
  );
  addExample(command, 'plybench serve --port 8080').action(serve);
}
