// Packs the project, installs the tarball in another folder, and uses it as its users would.
// It needs the registry, so it runs by `npm run test:package` and .ci/run, not by `npm test`.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { ISOLATION_HEADERS } from '../src/cli/isolation.js';
import { describeInBrowser } from '../web/testing/browser.js';
import { startStaticHost } from '../web/testing/static-host.js';

const project = mkdtempSync(join(tmpdir(), 'plybench-user-'));
const plybench = join(project, 'node_modules/.bin/plybench');
const vite = resolve('node_modules/.bin/vite');
const inProject = { cwd: project, env: { ...process.env, PLYBENCH_CACHE: project, NO_COLOR: '1' } };

const USER_PROGRAM = `
import { checkers, createEngine, hex, playMoves, type Analysis } from 'plybench';

const position = playMoves(hex, hex.start({ size: '4' }), 'a1');
const solution = await createEngine('hex').run('solve', { position });
const options = { depth: 6, tables: 0, threads: 2 };
const analysis: Analysis = await createEngine('checkers').analyse(checkers.start(), options);
// @ts-expect-error A Hex position is no checkers position.
export const mistake = () => createEngine('checkers').analyse(position);
document.querySelector('output')!.textContent = \`\${solution.winner} wins; depth \${analysis.depth}\`;
`;

const PROBLEM = '<plybench-problem game="hex" size="4"></plybench-problem>';

const EMBEDDING_PROGRAM = `
import 'plybench/embed';
import type { PlybenchGame } from 'plybench/embed';

const game: PlybenchGame = document.createElement('plybench-game');
game.addEventListener('plybench-step', ({ detail }) => detail.ply.toFixed());
// @ts-expect-error There is no such game.
game.game = 'chess';
`;

/** A page with no bundler, whose scripts are in `folder`. */
const plainPage = (folder) => `<link rel="icon" href="data:,">
<script type="module" src="${folder}embed.js"></script>
<script type="module">
  import { checkers, createEngine } from '${folder}library.js';
  const options = { depth: 6, tables: 0, threads: 2 };
  const { depth, notes = [] } = await createEngine('checkers').analyse(checkers.start(), options);
  document.querySelector('output').textContent = [crossOriginIsolated, depth, ...notes].join(' ');
</script>
<output></output><plybench-diagram game="checkers">B:W18:BK1</plybench-diagram>${PROBLEM}`;

async function expectEngineInProblem(page) {
  await page.getByRole('button', { name: 'a1, empty' }).click();
  await page.getByText('a1 loses.').waitFor();
}

function run(command, args, options = {}) {
  return execFileSync(command, args, { ...inProject, encoding: 'utf8', ...options });
}

/** Starts a server for the length of a test, and returns the address that it prints. */
async function serve(command, args) {
  const child = spawn(command, args, inProject);
  onTestFinished(() => void child.kill());
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  while (!/http:\S+\s/.test(output)) await once(child.stdout, 'data');
  return output.match(/http:\S+/)[0];
}

beforeAll(() => {
  run('npm', ['pack', '--silent', '--pack-destination', project], { cwd: '.' });
  const [tarball] = readdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--silent', `./${tarball}`]);
  writeFileSync(join(project, 'main.ts'), USER_PROGRAM);
  writeFileSync(join(project, 'embedding.ts'), EMBEDDING_PROGRAM);
  writeFileSync(
    join(project, 'index.html'),
    `<link rel="icon" href="data:,"><output></output>${PROBLEM}
    <script type="module" src="embedding.ts"></script><script type="module" src="main.ts"></script>`,
  );
}, 400_000);
afterAll(() => rmSync(project, { recursive: true, force: true }));

it('brings no compiler and no test files', () => {
  expect(existsSync(join(project, 'node_modules/assemblyscript'))).toBe(false);
  const files = readdirSync(join(project, 'node_modules/plybench'), { recursive: true });
  expect(files.filter((file) => /checked\.wasm|\.test\.|fixtures/.test(file))).toEqual([]);
});

it('runs a command on each core', () => {
  const json = (...args) => JSON.parse(run(plybench, [...args, '--json']));
  expect(run(plybench, ['rings'], { input: '1 0 0' })).toBe('1 0 0 Bilbo wins\n');
  expect(json('hex', 'solve', '--size', '5').winner).toBe('black');
  expect(json('checkers', 'perft', '5').nodes).toBe(7361);
  expect(json('bench', '--only', 'rings-fill', '--rounds', '3').workloads[0].valid).toBe(true);
});

it('is a library in Node, which lets the program end by itself', () => {
  const program = `import { createEngine, hex } from 'plybench';
    console.log((await createEngine('hex').analyse(hex.start(), { nodes: 200 })).bestMove)`;
  expect(run('node', ['--input-type=module', '--eval', program])).toMatch(/^[a-k]\d+\n$/);
});

it('has type declarations that pass the strict checker', () => {
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
  expect(
    run(resolve('node_modules/typescript/bin/tsc'), [...flags, 'main.ts', 'embedding.ts']),
  ).toBe('');
});

describeInBrowser('the installed package', ({ open }) => {
  it('serves the workbench', async () => {
    const page = await open(`${await serve(plybench, ['serve', '--port', '0'])}#/bench`);
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe('Benchmark');
  });

  it.each(['dev', 'preview'])("works in a user's Vite project, under vite %s", async (mode) => {
    if (mode === 'preview') run(vite, ['build']);
    const page = await open(await serve(vite, [mode, '--host', '127.0.0.1']));
    await expect.poll(() => page.textContent('output')).toBe('white wins; depth 6');
    await expectEngineInProblem(page);
  });

  it.each([
    { origin: 'the same', isolated: false },
    { origin: 'another', isolated: false },
    { origin: 'another', isolated: true },
  ])(
    'works by script tags from $origin origin, isolated: $isolated',
    async ({ origin, isolated }) => {
      // The folder must do without the rest of the package.
      const site = mkdtempSync(join(project, 'site-'));
      cpSync(join(project, 'node_modules/plybench/dist/embed'), join(site, 'boards'), {
        recursive: true,
      });
      const host = await startStaticHost(site, isolated ? ISOLATION_HEADERS : {});
      const scripts =
        origin === 'another'
          ? await startStaticHost(site, { 'Access-Control-Allow-Origin': '*' })
          : host;
      writeFileSync(join(site, 'index.html'), plainPage(`${scripts.url}boards/`));

      const page = await open(host.url);
      await page.getByRole('img', { name: 'Black: king 1. White: 18.' }).waitFor();
      await expectEngineInProblem(page);
      // A helper thread that could not start would leave a note.
      await expect
        .poll(() => page.textContent('output'))
        .toMatch(isolated ? /^true 6$/ : /^false 6/);
    },
  );
});
