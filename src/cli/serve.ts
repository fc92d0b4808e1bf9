import type { Command } from 'commander';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { ResourceError } from '../base/errors.js';
import { causeOf } from '../base/node/cause.js';
import { cacheFolder } from '../worker/platform/node-cache.js';
import { OFFER_INDEX } from '../worker/platform/offered-cache.js';
import { EXIT } from './failure.js';
import { builtFiles, indexOf } from './games/checkers/offer.js';
import { ISOLATION_HEADERS } from './isolation.js';
import { addExample, integer } from './options.js';
import { print } from './output.js';

const LOOPBACK = '127.0.0.1';
/** The browser keeps saved work by port, so the default one stays the same. */
const DEFAULT_PORT = 4173;
const TABLES_PATH = '/tables/';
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

/** The command line's tables, also those that are built while the server runs. */
async function serveTable(
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const names = await builtFiles();
  if (name === OFFER_INDEX)
    return void response.setHeader('Content-Type', 'text/plain').end(indexOf(names));
  if (!names.includes(name)) return void response.writeHead(404).end();
  request.url = `/${name}`;
  sirv(cacheFolder(), { dev: true, etag: true })(request, response);
}

/** It serves the tables, and the files that are in the site at the start: no other name reaches the disk. */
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
    if (!request.url?.startsWith(TABLES_PATH)) return serveFile(request, response);
    serveTable(request.url.slice(TABLES_PATH.length), request, response).catch(() =>
      response.destroy(),
    );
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
