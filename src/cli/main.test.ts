// What every command has in common: help, exit statuses, and faults around it.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { Command } from 'commander';
import { describe, expect, it } from 'vitest';
import { CLI, runCli, startCli } from '../testing/cli.js';
import { COMMANDS } from './registry.js';

const WHOLE_TABLE = '-1 0 0 100 100 100';

function helpOf(command) {
  let text = '';
  command.configureOutput({ writeOut: (piece) => (text += piece) }).outputHelp();
  return text;
}

it.each(COMMANDS)('$name and its commands each give an example in their help', async (entry) => {
  const commands = [new Command(entry.name)];
  (await entry.load()).register(commands[0]);
  for (const command of commands) {
    commands.push(...command.commands);
    expect(helpOf(command), command.name()).toMatch(/Examples?:\n.*plybench/);
  }
});

it.each([
  [['chess'], /unknown command/],
  [['hex', 'analyse', '--time', 'soon'], /whole number/],
  [['hex', 'analyse', '--size', '40'], /19/],
  [['hex', 'analyse', '--size', '3', '--moves', 'b2 b2'], /move 2/],
  [['checkers', 'analyse', 'missing.pdn'], /missing\.pdn/],
  [['bench', '--only', 'chess'], /no workload "chess"/],
])('refuses %j with its cause and status 2', async (args, cause) => {
  const { status, stdout, stderr } = await runCli(args);
  expect(stderr).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
});

it.each(['hex', 'checkers'])(
  '%s analyse prints the same for the same seed and nodes',
  async (id) => {
    const args = [id, 'analyse', '--nodes', '2000', '--lines', '2', '--seed', '7', '--json'];
    const [first, second] = (await Promise.all([runCli(args), runCli(args)])).map(({ stdout }) =>
      JSON.parse(stdout),
    );
    expect(first).toMatchObject({ bestMove: first.lines[0].move, proven: null });
    expect(first.lines).toHaveLength(2);
    expect({ ...second, ms: 0 }).toEqual({ ...first, ms: 0 });
  },
);

describe('faults', () => {
  it('prints the best result so far at Ctrl-C', async () => {
    // The hook says when the search's worker starts, by which time Ctrl-C is being heard.
    const hook = 'data:text/javascript,process.once("worker",()=>console.error("started"))';
    const { child, done } = startCli(['hex', 'analyse', '--time', '600000', '--json'], {
      env: { NODE_OPTIONS: `--import=${encodeURI(hook)}` },
    });
    await once(child.stderr, 'data');
    child.kill('SIGINT');
    const { status, stdout } = await done;
    expect(JSON.parse(stdout).bestMove).toMatch(/^[a-k]\d+$/);
    expect(status).toBe(130);
  });

  it('ends quietly when its reader goes away', async () => {
    const { child, done } = startCli(['rings']);
    child.stdin.end(WHOLE_TABLE);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await done).toMatchObject({ status: 0, stderr: '' });
  });

  it.runIf(existsSync('/dev/full'))('names a full disk', async () => {
    const full = openSync('/dev/full', 'w');
    const { status, stderr } = await runCli(['rings'], {
      input: WHOLE_TABLE,
      stdio: ['pipe', full, 'pipe'],
    });
    closeSync(full);
    expect(stderr).toMatch(/^plybench: .*the disk is full\n$/);
    expect(status).toBe(3);
  });

  it.each(['hex', 'checkers'])('says when the memory of %s cannot grow', (id) => {
    const args = [CLI, id, 'analyse', '--time', '60000', '--memory', '1024'];
    const { status, stderr } = spawnSync(process.execPath, ['--wasm-max-mem-pages=4096', ...args], {
      encoding: 'utf8',
    });
    expect(stderr).toMatch(/^plybench: .*memory cannot grow/);
    expect(status).toBe(3);
  });
});
