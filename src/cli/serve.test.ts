import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { runCli, startCli } from '../testing/cli.js';

let server, port;

beforeAll(async () => {
  server = startCli(['serve', '--port', '0']);
  await once(server.child.stdout, 'data');
  port = server.output.stdout.match(/http:\/\/127\.0\.0\.1:(\d+)\//)[1];
});
afterAll(() => server.child.kill());

/** Sends the path as it is, where `fetch` would tidy it. */
async function send(path, method = 'GET', headers = {}) {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, method, headers }).end(),
    'response',
  );
  return response.resume();
}

it('serves the site with the headers that shared memory needs', async () => {
  expect(await send('/')).toMatchObject({
    statusCode: 200,
    headers: {
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      'cache-control': 'no-cache',
    },
  });
});

it.each([
  '/../src/index.js',
  '/%2e%2e/src/index.js',
  '/..%2f..%2fpackage.json',
  '/assets/../../../package.json',
  '/..\\..\\package.json',
  '/%',
  '/%00',
  '/constructor',
])('serves nothing at %s', async (path) => {
  expect((await send(path)).statusCode).toBe(404);
  expect((await send('/')).statusCode).toBe(200);
});

it('only reads', async () => {
  expect(await send('/', 'PUT')).toMatchObject({
    statusCode: 405,
    headers: { allow: 'GET, HEAD' },
  });
});

it.each([
  ['bytes=2-9', 206],
  ['bytes=2-', 206],
  [`bytes=${'9'.repeat(400)}-`, 416],
  ...['9-2', '9-0', '0-0', '-5', '-', '1--2', 'a-b', '1-2,5-6', ''].map((x) => [`bytes=${x}`, 200]),
  ['lines=1-2', 200],
])('answers range %# with that span or the whole file', async (range, status) => {
  expect((await send('/', 'GET', { range })).statusCode).toBe(status);
});

it.each([
  ['nonsense', 400],
  ['GET / HTTP/1.1', 400],
  ['GET / HTTP/1.1\r\nHost: a\r\nContent-Length: -1', 400],
  [`GET / HTTP/1.1\r\nHost: ${'a'.repeat(20_000)}`, 431],
  ['GET * HTTP/1.0', 404],
  ['GET //?%=%& HTTP/1.0', 404],
])('refuses malformed request %#, and goes on', async (head, status) => {
  const socket = connect(port, '127.0.0.1');
  socket.write(`${head}\r\n\r\n`);
  expect(await text(socket)).toContain(`HTTP/1.1 ${status}`);
  expect((await send('/')).statusCode).toBe(200);
});

it('names a busy port', async () => {
  const { status, stderr } = await runCli(['serve', '--port', port]);
  expect(stderr).toContain(`port ${port}: the port is in use`);
  expect(status).toBe(3);
});
