import { once } from 'node:events';
import { request } from 'node:http';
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
async function send(path, method = 'GET') {
  const [response] = await once(
    request({ host: '127.0.0.1', port, path, method }).end(),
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
  expect((await send('/', 'PUT')).statusCode).toBe(405);
});

it('names a busy port', async () => {
  const { status, stderr } = await runCli(['serve', '--port', port]);
  expect(stderr).toContain(`port ${port}: the port is in use`);
  expect(status).toBe(3);
});
