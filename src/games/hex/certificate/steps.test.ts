// Builds steps at random, most of them unsound. Each that the checker accepts must be true.
// HEX_POSITIONS=2000 turns this quick sample into the full check.
import { expect, test } from 'vitest';
import { pickOne, seededRandom } from '../../../base/random.js';
import { neighbours } from '../rules/board.js';
import { joinsByForce } from '../solver/testing/brute-force.js';
import { Board } from './board.js';
import { add, capture, concede, Flaw, fork, path } from './steps.js';

const BOARDS = Math.ceil(Number(process.env.HEX_POSITIONS ?? 120) / 20);
const TRIES = 8000;

/** The claim as a game, by the rules' own geometry. */
function gameOf(board, { from, to, stones, carrier }) {
  const { columns, rows, winner, edges } = board;
  const lineOf = (cell) => (winner === 'black' ? Math.floor(cell / columns) : cell % columns);
  const lines = [0, (winner === 'black' ? rows : columns) - 1];
  const edgesOf = (cell) => edges.filter((_, edge) => lineOf(cell) === lines[edge]);
  const around = (point) =>
    edges.includes(point)
      ? [...Array(columns * rows).keys()].filter((cell) => edgesOf(cell).includes(point))
      : [...neighbours(board, point), ...edgesOf(point)];
  return {
    from,
    to,
    stones: [...board.cellsIn(stones), ...edges],
    open: board.cellsIn(carrier),
    around,
  };
}

function randomStep(board, steps, random) {
  const pick = (items) => pickOne(items, random);
  const some = (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, make);
  const cell = () => Math.floor(random() * board.cellCount);
  const beside = (point) =>
    pick(board.rings[point]?.filter((next) => next !== board.outside) ?? [cell()]);
  const pair = (first = cell()) => [first, pick([first, ...neighbours(board, first)])];
  const kind =
    steps.length < 50
      ? 'path'
      : pick(['path', 'fork', 'fork', 'fork', 'add', 'capture', 'concede']);
  if (kind === 'path') {
    let at = pick([...board.edges, cell()]);
    const start = at;
    const onward = () => {
      const step = random() < 0.4 && pick(steps.filter(({ from }) => from === at));
      at = step ? step.to : beside(at);
      return step || at;
    };
    return path(board, [start, onward(), ...some(3, onward)]);
  }
  const premise = pick(steps);
  if (kind === 'add') return add(board, premise, [cell()]);
  if (kind !== 'fork') return (kind === 'capture' ? capture : concede)(board, premise, pair());
  const alike = steps.filter(({ from, to }) => from === premise.from && to === premise.to);
  const branch = (step = pick(alike)) => ({
    key: pick([cell(), ...board.cellsIn(step.stones)]),
    premise: step,
  });
  const branches = [branch(premise), ...some(2, () => branch())];
  const kill = (move) => ({ move, reply: pair(move)[1], pairs: some(1, () => pair()) });
  return fork(
    board,
    branches,
    some(1, () => kill(pick([branches[0].key, cell()]))),
  );
}

test('every step that is accepted is true', { timeout: BOARDS * 10_000 }, () => {
  const random = seededRandom(1);
  const kinds = new Set();
  for (let trial = 0; trial < BOARDS; trial++) {
    const [columns, rows] = [
      [3, 3],
      [4, 3],
      [3, 4],
      [4, 2],
      [1, 4],
      [4, 4],
    ][trial % 6];
    const board = new Board(columns, rows, pickOne(['black', 'white'], random));
    const [steps, claims] = [[], new Set()];
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        const step = randomStep(board, steps, random);
        const claim = `${step.from} ${step.to} ${step.stones} ${step.carrier}`;
        if (step.from === step.to || claims.size === claims.add(claim).size) continue;
        if (!joinsByForce(gameOf(board, step)))
          expect.fail(`${columns}×${rows} ${step.kind}: ${claim}`);
        kinds.add(step.kills?.length ? 'kill' : step.kind);
        steps.push(step);
      } catch (error) {
        if (!(error instanceof Flaw)) throw error;
      }
    }
  }
  expect([...kinds].sort()).toEqual(['add', 'capture', 'concede', 'fork', 'kill', 'path']);
});
