import { expect, it } from 'vitest';
import { playMoves } from '../../../game/game.js';
import { createControl } from '../../../runtime/task-control.js';
import { startDialogue } from '../../../testing/dialogue.js';
import { testHost } from '../../../testing/host.js';
import { engines, game } from '../engines.js';
import { PiskvorkContestant } from './outside-engine.js';
import { servePiskvork } from './piskvork.js';
import { Settings } from './settings.js';

const tasks = await engines.wasm(testHost());
const engine = {
  analyse: (position, options) =>
    tasks.analyse({ ...options, position, nodes: 200 }, createControl()),
};

async function repliesTo(...lines) {
  const dialogue = startDialogue(servePiskvork, { engine });
  dialogue.say(...lines);
  return (await dialogue.end()).trimEnd().split('\n');
}

const stones = (owner, ...xs) => xs.map((x) => `${x},3,${owner}`);
const POINT = expect.stringMatching(/^\d+,\d+$/);

it('plays, takes back, restarts and ends', async () => {
  const lines = ['about', 'START 20\r', 'INFO folder x', '', 'BEGIN', 'TURN 19,0', 'TAKEBACK 19,0'];
  expect(await repliesTo(...lines, 'RESTART', 'TURN 19, 0', 'PLAY 1,1', 'END', 'ABOUT')).toEqual([
    'name="plybench", version="1.2.3"',
    ...['OK', POINT, POINT, 'OK', 'OK', POINT],
    'UNKNOWN "PLAY" is no command',
  ]);
});

it('tells its own stones from the opponent’s, and follows the rule', async () => {
  const board = ['BOARD', ...stones(1, 0, 1, 2, 4, 5), ...stones(2, 11, 12, 13, 14), 'DONE'];
  const replies = await repliesTo('START 15', ...board, 'INFO rule 1', ...board);
  expect(replies).toEqual(['OK', '3,3', '10,3']);
});

it.each([
  [['TURN 15,0'], 'ERROR "15,0" is no cell'],
  [['BOARD', '1,1,1', '1,1,2', 'DONE'], 'ERROR 1,1 is occupied'],
  [['BOARD', '1,1,3', 'DONE'], 'ERROR "1,1,3" is not x,y,1 or x,y,2'],
  [['BOARD', ...stones(2, 0, 1, 2, 3, 4), 'DONE'], 'ERROR the game is over'],
  [['TAKEBACK 1,1'], 'ERROR there is no stone'],
  [['START 21'], 'ERROR the size must be'],
  [['RECTSTART 15,20'], 'ERROR the size must be square'],
  [['INFO rule 4', 'BEGIN', 'INFO rule 0'], 'ERROR Renju is not supported'],
  [['SWAP2BOARD', '7,7', 'DONE'], 'UNKNOWN Swap2 is not supported'],
])('answers %j with an error, and goes on', async (lines, error) => {
  const replies = await repliesTo('START 15', ...lines, 'TURN 1,1');
  expect(replies).toEqual(['OK', expect.stringContaining(error), POINT]);
});

it.each([
  [{}, { timeMs: 1000 }],
  [{ timeout_turn: '300' }, { timeMs: 270 }],
  [{ timeout_turn: '0' }, { depth: 1 }],
  [{ time_left: '-5' }, { clock: { remainingMs: 0 } }],
  [{ timeout_match: '0', time_left: '0' }, { clock: { remainingMs: 2 ** 31 - 1 } }],
  [{ max_memory: String(160 * 2 ** 20) }, { memoryMb: 32 }],
])('searches by the limits %o', (told, options) => {
  const settings = new Settings({}, false);
  for (const [key, value] of Object.entries(told)) settings.tell(key, value);
  expect(settings.options).toMatchObject(options);
});

it('manages an outside engine: the board once, then each move, past its messages', async () => {
  const sent = [];
  const replies = ['OK', 'MESSAGE 1,1 looks good', '3,4', 'SUGGEST 9, 9', '9,9', 'ERROR tired'];
  const channel = {
    send: (line) => sent.push(line),
    async expect(pattern) {
      while (!pattern.test(replies[0])) replies.shift();
      return replies.shift();
    },
  };
  const outside = { name: 'x', setup: [], limits: { timeMs: 300 }, start: () => channel };
  const contestant = new PiskvorkContestant(outside);
  const start = game.start({ exact: true });
  const ask = (...moves) =>
    contestant.move({ start, moves, position: playMoves(game, start, moves) });
  await contestant.prepare(start);
  expect(await ask('h8', 'a1', 'b1')).toBe('d5');
  expect(await ask('h8', 'a1', 'b1', 'd5', 'c2')).toBe('j10');
  expect(await ask('h8')).toBe('ERROR tired');
  expect(sent.filter((line) => !line.includes('time_left')).slice(0, 11)).toEqual([
    ...['START 15', 'INFO timeout_turn 300', 'INFO timeout_match 0', 'INFO rule 1'],
    ...['BOARD', '7,7,2', '0,0,1', '1,0,2', 'DONE', 'TURN 2,1', 'PLAY 9, 9'],
  ]);
});
