import { expect, test } from 'vitest';
import { runCli } from '../../../testing/cli.js';
import { startDialogue } from '../../../testing/dialogue.js';

const CELL = /^= [a-s]\d+$/;

/** Sends each command of `script`, and checks its reply against a text or a pattern. */
async function converse(script, args = []) {
  const { say, hear, child, done } = startDialogue(['hex', 'htp', '--nodes', '100', ...args]);
  for (const [command, expected] of script) {
    say(command);
    const reply = (await hear(/\n\n/)).trimEnd();
    if (typeof expected === 'string') expect(reply, command).toBe(expected);
    else expect(reply, command).toMatch(expected);
  }
  child.stdin.end();
  expect(await done).toMatchObject({ status: 0, stderr: '' });
}

test('answers all that HexGui sends in a game', () =>
  converse([
    ['name', '= plybench'],
    ['version', /^= \d+\.\d+\.\d+$/],
    ['7 protocol_version', '=7 2'],
    ['known_command genmove', '= true'],
    ['known_command constructor', '= false'],
    ['list_commands', /^set_time$/m],
    ['boardsize 4 3', '='],
    ['clear_board', '='],
    ['set_time 5', '='],
    ['play black a1', '='],
    ['# a comment gets no reply\n\n\tplay  B\tA2 # nor must colours alternate\r', '='],
    ['showboard', /^= \n.*\n.*X \. \. \..*\n.*X \. \. \./],
    ['reg_genmove white', CELL],
    ['genmove black', '= a3'],
    ['final_score', '= B+'],
    ['genmove white', '= resign'],
    ['undo', '='],
    ['play white a3', '='],
    ['final_score', '= cannot score'],
    ['time_left black 1 0', '='],
    ['genmove black', CELL],
    ['quit', '='],
  ]));

test('a bad command changes nothing, and the engine lives on', () =>
  converse([
    ['boardsize 3', '='],
    ['undo', '? there is no move to undo'],
    ['play b b2', '='],
    ['9 dance', '?9 unknown command "dance"'],
    ['play w b2', '? b2 is occupied'],
    ['play w d1', /^\? .*off the 3×3 board/],
    ['play red a1', /^\? "red" is no colour/],
    ['play w swap-pieces', /^\? .*pie rule/],
    ['genmove', '? genmove takes COLOUR'],
    ['boardsize 20', /^\? .*from 1 to 19/],
    ['set_time -1', /^\? .*seconds/],
    ['param_game colour 1', /^\? there is no parameter/],
    [`name ${'x'.repeat(200_000)}`, /^\? a line has at most/],
    ['all_legal_moves', '= a1 b1 c1 a2 c2 a3 b3 c3'],
  ]));

test('swaps once, and not a swap that was replayed as a plain stone', () =>
  converse(
    [
      ['boardsize 5', '='],
      ['play b d2', '='],
      ['genmove w', '= swap-pieces'],
      ['play b b4', '? b4 is occupied'],
      ['genmove b', CELL],
      ['clear_board', '='],
      ['play w c3', '='],
      ['genmove b', CELL],
      ['clear_board', '='],
      ['play b c3', '='],
      ['play w swap-sides', '='],
      ['genmove w', CELL],
    ],
    ['--swap'],
  ));

test('solves, and draws what it knows', () =>
  converse([
    ['boardsize 4', '='],
    ['param_dfpn use_guifx 1', '='],
    ['dfpn-solve-state white', '= white'],
    ['dfpn-solver-find-winning black', '= d1 c2 b3 a4'],
    ['play b a1', '='],
    ['dfpn-solve-state white', '= white'],
    ['play b c2', '='],
    ['dfpn-solve-state white', '= black'],
    ['vc-build white', /c1 f[cd]b/],
    ['plybench-connections white', /^black north south full \w+ \[( [a-d]\d)+ \] \[ \]$/m],
  ]));

test('every overlay that it lists answers in the form of its type', async () => {
  const FORMS = {
    plist: /^=( [a-g]\d)*$/,
    var: /^=( [a-g]\d)+$/,
    pspairs: /^=( [a-g]\d [\d.]+)+$/,
    inferior: /^=( [a-g]\d (x|f[cd][bw]|id\[[a-g]\d\]))+$/,
    vc: /^=(\s+(black|white) \w+ \w+ (full|semi) \w+ \[[\w ]*\] \[ \]( [a-g]\d)?)+$/,
    param: /^= (\n\[(bool|string)\] \w+ [\d.]+)+$/,
    string: /^= \s*\S/,
  };
  const { stdout } = await runCli(['hex', 'htp'], { input: 'hexgui-analyze_commands' });
  const overlays = stdout
    .slice(2)
    .trim()
    .split('\n')
    .map((line) => line.split('/'));
  expect(overlays.map(([type]) => type)).toEqual(expect.arrayContaining(Object.keys(FORMS)));
  await converse([
    ['boardsize 5', '='],
    ['play b a1', '='],
    ['play w a2', '='],
    ...overlays.map(([type, , command]) => [command.replace('%m', 'black'), FORMS[type]]),
  ]);
});

test('an interrupt ends the search in hand, and no later one', async () => {
  const { say, hear } = startDialogue(['hex', 'htp']);
  say('boardsize 13', 'set_time 100000', 'genmove black');
  await hear(/= \n\n= \n\n/);
  say('# interrupt');
  expect((await hear(/\n\n/)).trim()).toMatch(CELL);
  say('dfpn-solve-state white', '# interrupt');
  expect(await hear(/\n\n/)).toBe('= unknown\n\n');
  say('# interrupt', 'boardsize 5', 'dfpn-solve-state black');
  expect(await hear(/= \w+\n\n/)).toBe('= \n\n= black\n\n');
});

test('closed input ends even a search that has no end, and what waits is answered', async () => {
  const input = 'boardsize 19\ndfpn-solve-state black\nname';
  const { stdout, status } = await runCli(['hex', 'htp'], { input });
  expect([stdout, status]).toEqual(['= \n\n= unknown\n\n= plybench\n\n', 0]);
});

test('the TypeScript engine plays, and says that it cannot solve', () =>
  converse(
    [
      ['boardsize 3', '='],
      ['genmove b', CELL],
      ['dfpn-solve-state w', /^\? .*needs the wasm engine/],
    ],
    ['--engine', 'ts'],
  ));
