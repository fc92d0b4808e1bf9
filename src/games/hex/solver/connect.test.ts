// HEX_POSITIONS=2000 turns this quick sample into the full check.
import { expect, test } from 'vitest';
import { pickOne, seededRandom, shuffled } from '../../../base/random.js';
import { neighbours } from '../rules/board.js';
import { BLACK, cellIndex, cellName, EMPTY, WHITE } from '../rules/position.js';
import { joinsByForce, show } from './testing/brute-force.js';
import { positionAfter, testSolver } from './testing/solving.js';

const COUNT = Number(process.env.HEX_POSITIONS ?? 150);
const MAX_OPEN = 12;
const { connect } = testSolver();
const checked = testSolver({ checked: true });

function edgesOf({ columns, rows }, cell) {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  const touched = {
    top: row === 0,
    bottom: row === rows - 1,
    left: column === 0,
    right: column === columns - 1,
  };
  return Object.keys(touched).filter((edge) => touched[edge]);
}

/** Any small board, either colour, any edge or stone, and a region that grows from the first stone. */
function randomQuestion(random) {
  const [columns, rows] = [0, 0].map(() => pickOne([1, 2, 3, 4, 4, 5, 5, 6, 7], random));
  const [owner, other] = shuffled([BLACK, WHITE], random);
  const cells = Array.from({ length: columns * rows }, () =>
    pickOne([EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, EMPTY, owner, other], random),
  );
  const position = { columns, rows, cells, toMove: 'first', swap: false };
  const from = pickOne([...cells.keys()], random);
  const to = pickOne(
    [...['top', 'bottom', 'left', 'right'], ...shuffled([...cells.keys()], random).slice(0, 3)],
    random,
  );
  cells[from] = owner;
  if (typeof to === 'number') cells[to] = owner;
  const near = new Set([from]);
  for (const cell of near)
    for (const next of shuffled(neighbours(position, cell), random)) near.add(next);
  const open = [...near].filter((cell) => cells[cell] === EMPTY).slice(0, MAX_OPEN);
  const stones = [...cells.keys()].filter((cell) => cells[cell] === owner);
  const around = (point) =>
    typeof point === 'string' ? [] : [...neighbours(position, point), ...edgesOf(position, point)];
  return { position, game: { from, to, stones, open, around } };
}

test(
  'answers, carriers, replies and cuts agree with brute force',
  { timeout: COUNT * 600 },
  async () => {
    const random = seededRandom(1);
    const seen = new Set();
    for (let trial = 0; trial < COUNT; trial++) {
      const { position, game } = randomQuestion(random);
      const name = (point) =>
        typeof point === 'string' ? point : cellName(position.columns, point);
      const cellOf = (move) => cellIndex(position.columns, move);
      const request = { from: name(game.from), to: name(game.to), within: game.open.map(name) };
      const label = `${show(position)}: ${JSON.stringify(request)}`;
      const { connected, carrier, replies, cut } = await (trial % 4 ? connect : checked.connect)(
        position,
        request,
      );
      seen.add(`${connected} ${connected ? carrier.length > 0 : cut !== null}`);
      expect(connected, label).toBe(joinsByForce(game));
      if (!connected) {
        const open = game.open.filter((cell) => name(cell) !== cut);
        expect(joinsByForce({ ...game, open }, true), label).toBe(false);
        expect(cut === null, label).toBe(
          !joinsByForce({ ...game, stones: [...game.stones, ...game.open], open: [] }),
        );
        continue;
      }
      expect(request.within, label).toEqual(expect.arrayContaining(carrier));
      expect(joinsByForce({ ...game, open: carrier.map(cellOf) }), label).toBe(true);
      for (const move of carrier) {
        expect(carrier, label).toContain(replies[move]);
        const open = carrier.filter((cell) => cell !== move && cell !== replies[move]).map(cellOf);
        const stones = [...game.stones, cellOf(replies[move])];
        expect(joinsByForce({ ...game, stones, open }), label).toBe(true);
      }
    }
    expect(seen.size).toBe(4);
  },
);

test.each([
  ['j2', 'top', 2],
  ['pass q10', 'right', 8],
  ['j16', 'bottom', 19],
])('on 19×19, "%s" has its edge template to the %s', async (moves, to, leastCells) => {
  const from = moves.split(' ').at(-1);
  const { connected, carrier } = await connect(positionAfter(19, moves), { from, to });
  expect(connected).toBe(true);
  expect(carrier.length).toBeGreaterThanOrEqual(leastCells);
  expect(carrier.length).toBeLessThan(2 * leastCells);
});

test('a limit leaves it unknown', async () => {
  const answer = await connect(positionAfter(11, 'f6'), { from: 'f6', to: 'left', nodes: 15 });
  expect(answer).toMatchObject({ connected: null, carrier: null, nodes: 15 });
});

test.each([
  [{ from: 'a1', to: 'top' }, 'there is no stone on "a1"'],
  [{ from: 'c3', to: 'b2' }, 'a stone of the same colour'],
  [{ from: 'c3', to: 'north' }, 'the edges are top, bottom'],
  [{ from: 'c3', to: 'top', within: ['f1'] }, 'off the 5×5 board'],
])('%o is refused', async (request, message) => {
  await expect(connect(positionAfter(5, 'c3 b2'), request)).rejects.toThrow(message);
});
