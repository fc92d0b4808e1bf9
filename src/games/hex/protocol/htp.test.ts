import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { runCli } from '../../../testing/cli.js';
import { startDialogue } from '../../../testing/dialogue.js';
import { createEngine } from '../../../worker/client.js';
import { hex } from '../rules/game.js';
import { serveHtp } from './htp.js';
import { LIZZIEYZY_NOTATION } from './notation.js';

const engine = createEngine('hex');
afterAll(() => engine.close());
const startHtp = (setting) =>
  startDialogue(serveHtp, { engine, search: { nodes: 100 }, ...setting });

/** An engine that makes the last legal move, which is the swap whenever there is one. */
const swapper = () => ({
  analyse: vi.fn(async (position) => ({ bestMove: hex.legalMoves(position).at(-1) })),
});

const CELL = /^= [a-s]\d+$/;

/** Sends each command of `script`, and checks its reply against a text or a pattern. */
async function converse(script, setting) {
  const { say, hear, end, warnings } = startHtp(setting);
  for (const [command, expected] of script) {
    say(command);
    const reply = (await hear(/\n\n/)).trimEnd();
    if (typeof expected === 'string') expect(reply, command).toBe(expected);
    else expect(reply, command).toMatch(expected);
  }
  expect([await end(), warnings]).toEqual(['', []]);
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
    ['undo', '? cannot undo: there is no move'],
    ['play b b2', '='],
    ['9 dance', '?9 unknown command "dance"'],
    ['play w b2', '? illegal move: b2 is occupied'],
    ['play w d1', /^\? .*off the 3×3 board/],
    ['play red a1', /^\? "red" is no colour/],
    ['play w swap-pieces', /^\? .*pie rule/],
    ['genmove', '? genmove takes COLOUR'],
    ['boardsize 20', /^\? unacceptable size: .*from 1 to 19/],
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
      ['play b b4', '? illegal move: b4 is occupied'],
      ['genmove b', CELL],
      ['clear_board', '='],
      ['play w c3', '='],
      ['genmove b', CELL],
      ['clear_board', '='],
      ['play b c3', '='],
      ['play w swap-sides', '='],
      ['genmove w', CELL],
    ],
    { swap: true, engine: swapper() },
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
  const { say, end } = startHtp();
  say('hexgui-analyze_commands');
  const overlays = (await end())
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
  const { say, hear } = startHtp({ search: {} });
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
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const { say, hear, end, warnings } = startHtp();
  say('boardsize 19', 'dfpn-solve-state black', 'name');
  await hear(/\n\n/);
  const rest = end();
  while (warnings.length === 0) await vi.advanceTimersByTimeAsync(1000);
  expect(await rest).toBe('= unknown\n\n= plybench\n\n');
});

test('the command runs the TypeScript engine, which says that it cannot solve', async () => {
  const input = 'play b B6\ngenmove b\ndfpn-solve-state w\nlz-analyze';
  const flags = ['--size', '3', '--nodes', '9', '--engine', 'ts', '--lizzieyzy'];
  const { stdout, status } = await runCli(['hex', 'htp', ...flags], { input });
  expect(stdout).toMatch(/^= \n\n= \(\d,\d\)\n\n\? .*needs the wasm engine.*\n\n=\ninfo .*\n\n$/);
  expect(status).toBe(0);
});

describe('under HexGui', () => {
  const underHexGui = (script, swap = true) =>
    converse([['hexgui-analyze_commands', /^=/], ...script], { engine: swapper(), swap });

  test('0.9, swap-pieces leaves the stone where it is, whoever swaps', async () => {
    const goingOn = [
      ['play white b1', '='],
      ['all_legal_moves', '= a1 b2'],
      ['undo', '='],
      ['undo', '='],
      ['all_legal_moves', /^= a1 b1 b2/],
    ];
    const opening = [
      ['boardsize 2 2', '='],
      ['play black a2', '='],
    ];
    await underHexGui([...opening, ['genmove white', '= swap-pieces'], ...goingOn]);
    await underHexGui([...opening, ['play white swap-pieces', '='], ...goingOn], false);
  });

  test('0.10, our swap-pieces moves the stone', () =>
    underHexGui([
      ['boardsize 2 2', '='],
      ['play black a2', '='],
      ['genmove white', '= swap-pieces'],
      ['play black a2', '='],
      ['all_legal_moves', '= a1 b2'],
    ]));

  test('0.10, one undo takes back our swap of sides and the stone', () =>
    underHexGui([
      ['boardsize 3 2', '='],
      ['play black b1', '='],
      ['genmove white', '= swap-sides'],
      ['undo', '='],
      ['play black b1', '='],
    ]));

  test('0.10, we do not swap back after a swap of sides that it has not told us of', () =>
    underHexGui([
      ['boardsize 3 3', '='],
      ['genmove black', CELL],
      ['genmove white', CELL],
    ]));
});

test('for other programs, swap-pieces keeps its meaning and a swap is one undo', () =>
  converse(
    [
      ['boardsize 3', '='],
      ['play b a2', '='],
      ['play w swap-pieces', '='],
      ['play w a2', '='],
      ['boardsize 3 2', '='],
      ['play b b1', '='],
      ['genmove w', '= swap-sides'],
      ['undo', '='],
      ['play w b1', /occupied/],
    ],
    { engine: swapper(), swap: true },
  ));

describe('under LizzieYzy', () => {
  test.each([
    [['time_settings 0 2 1'], { remainingMs: 2000, movesToGo: 1 }],
    [['time_settings 60 10 5'], { remainingMs: 62_000, incrementMs: 2000 }],
    [['time_settings 60 0 0', 'time_left b 1 0', 'clear_board'], { remainingMs: 60_000 }],
    [['time_settings 60 10 5', 'time_left b 7.25 3'], { remainingMs: 7250, movesToGo: 3 }],
    [['time_settings 60 10 5', 'time_left b 0 0'], { remainingMs: 10_000, movesToGo: 5 }],
    [['time_left B -1 0'], { remainingMs: 0 }],
    [['time_settings 0 1 0'], undefined],
    [['time_settings 0 2 1', 'set_time 1'], undefined],
    [['kata-time_settings fischer 60 2'], { remainingMs: 60_000, incrementMs: 2000 }],
    [['kata-time_settings byoyomi 0 30 3'], { remainingMs: 30_000, movesToGo: 1 }],
  ])('%j sets the clock', async (lines, clock) => {
    const engine = swapper();
    const { say, end } = startHtp({ engine });
    say('rectangular_boardsize 5 4', 'komi 7.5', 'clear_cache', ...lines, 'genmove b');
    expect(await end()).not.toContain('?');
    expect(engine.analyse.mock.lastCall[1].clock).toEqual(clock);
  });

  test.each([
    ['lz-analyze 10', /\d{1,5}/],
    ['kata-analyze B interval 10 ownership true', /[01]\.\d+/],
  ])('%s reports until the next command', async (command, winRate) => {
    const { say, hear } = startHtp({ size: '9' });
    const move = `info move [a-i]\\d visits \\d+ winrate ${winRate.source} order \\d+ pv( [a-i]\\d)+`;
    say(`4 ${command}`);
    expect(await hear(/\n.*\n.*\n/)).toMatch(new RegExp(`^=4\n(${move}( ${move})*\n){2}$`));
    say('name');
    expect(await hear(/plybench\n\n/)).toMatch(/^(info .*\n)*\n= plybench\n\n$/);
  });

  test('a proof is reported again and again, for the moves that are asked for', async () => {
    const { say, hear, end } = startHtp({ size: '2' });
    say('play b a1', 'play w b1', 'lz-analyze b 1 allow b A2,B2 1 avoid w a2 1 maxmoves 1');
    await hear(/=\n(info move a2 visits \d+ winrate 10000 order 0 pv a2\n){2}/);
    say('lz-analyze soon');
    expect(await end()).toMatch(/\n\? syntax error/);
  });

  test('an analysis that fails ends its reply', async () => {
    const engine = { analyse: () => Promise.reject(new Error('no memory')) };
    const { say, hear, warnings } = startHtp({ engine });
    say('lz-analyze');
    expect([await hear(/\n\n/), warnings]).toEqual(['=\n\n', ['no memory']]);
  });

  test('cells are points of its grid', () =>
    converse(
      [
        ['play B B4', '='],
        ['play W (2,3)', '='],
        ['play B C4', /^\? illegal move/],
        ['all_legal_moves', '= b1 b2'],
        ['genmove B', '= (4,3)'],
      ],
      { size: '2', engine: swapper(), notation: LIZZIEYZY_NOTATION },
    ));
});
