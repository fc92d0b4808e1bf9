import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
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
const METHODS = ['GET', 'HEAD'];
const SITE = fileURLToPath(new URL('../../site', import.meta.url));

/**
 * Whether the request is for one span of bytes, which sirv serves rightly. It misreads other
 * ranges, or throws. RFC 9110 (14.2) lets a server ignore any range, and send the whole file.
 */
function hasPlainRange({ method, headers }: IncomingMessage): boolean {
  const [, first, last] = /^bytes=(\d+)-(\d*)$/.exec(headers.range ?? '') ?? [];
  if (first === undefined || method !== 'GET' || 'if-range' in headers) return false;
  return last === '' || Number(last) >= Math.max(1, Number(first));
}

/** Only the files that are in the site at the start are served: no request reaches the disk by name. */
function createSiteServer(): Server {
  if (!existsSync(SITE)) throw new ResourceError('the site is not built: run "npm run build"');
  const serveFile = sirv(SITE, { etag: true });
  return createServer((request, response) => {
    for (const [name, value] of Object.entries(ISOLATION_HEADERS)) response.setHeader(name, value);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // A new build keeps the port, so the browser must ask whether its copy is still good.
    response.setHeader('Cache-Control', 'no-cache');
    if (!METHODS.includes(request.method ?? '')) {
      return void response.writeHead(405, { Allow: METHODS.join(', ') }).end();
    }
    if (!hasPlainRange(request)) delete request.headers.range;
    // A file may be gone after a new build, and a browser may leave in the middle of one.
    response.on('pipe', (file) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    serveFile(request, response);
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
