// Usage: node mock-engine.mjs htp|hub [BEHAVIOUR [ANSWER]]
// Plays the first legal move, until its second move of a game, when it shows its behaviour.
// Over HTP, it falls silent after MOCK_GAMES games, which holds a match still to be killed.
import { createInterface } from 'node:readline';
import { checkers } from '../../../../dist/src/games/checkers/rules/game.js';
import * as hub from '../../../../dist/src/games/checkers/protocol/notation.js';

const [protocol, behaviour, answer] = process.argv.slice(2);
let moveCount = 0;
let gameCount = 0;

function choose(move) {
  if (++moveCount !== 2) return move;
  if (behaviour === 'crash') {
    console.error('out of cheese');
    process.exit(7);
  }
  while (behaviour === 'hang');
  return behaviour === 'answer' ? answer : move;
}

let cells = [];
const taken = new Set();
let maySwap = false;

function answerHtp(line) {
  const [command, first, second] = line.split(' ');
  if (command === 'boardsize') {
    const name = (cell) => String.fromCharCode(97 + (cell % first)) + Math.floor(1 + cell / first);
    cells = Array.from({ length: first * second }, (_, cell) => name(cell));
    gameCount++;
    moveCount = 0;
  } else if (command === 'clear_board') taken.clear();
  else if (command === 'param_game') maySwap = second === '1';
  else if (command === 'play' && !taken.has(second)) taken.add(second);
  else if (command === 'genmove') {
    if (maySwap) return '= swap-pieces';
    const move = choose(cells.find((cell) => !taken.has(cell)));
    taken.add(move);
    return `= ${move}`;
  } else return '? refused';
  return '=';
}

let position;

function answerHub(line) {
  const { command, values } = hub.parseHubLine(line);
  if (command === 'new-game') moveCount = 0;
  if (command === 'pos') {
    position = hub.parseHubPosition(values.get('pos'));
    for (const move of values.get('moves')?.split(' ') ?? []) {
      position = checkers.play(position, hub.parseHubMove(position, move));
    }
  }
  if (command !== 'go') return { hub: 'id name=mock\nwait', init: 'ready' }[command] ?? '';
  return `info depth=1\ndone move=${choose(hub.formatHubMove(checkers.legalMoves(position)[0]))}`;
}

for await (const line of createInterface({ input: process.stdin })) {
  if (gameCount > Number(process.env.MOCK_GAMES)) continue;
  console.log(protocol === 'htp' ? `${answerHtp(line)}\n` : answerHub(line));
}
