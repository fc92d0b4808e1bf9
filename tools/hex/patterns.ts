// Derives the local patterns of Hex from the rules, and checks them by exhaustive search.
//
// A patch is a few cells with their neighbours. Whatever lies outside it, all that the patch adds
// to a full board is which of its rim cells each colour joins. Two fillings that join the same
// ones therefore have the same winner, on every board.
import { BLACK, EMPTY, WHITE, type Stone } from '../../src/games/hex/rules/position.js';

type Point = readonly [column: number, row: number];

/** In the order of a ring: see assembly/hex/knowledge/board.ts. */
const STEPS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];
const CENTRE: Point = [0, 0];
const COLOURS = [BLACK, WHITE] as const;

/** A stone, or EMPTY for "anything", in each direction. */
export type Ring = readonly Stone[];

function touch([column, row]: Point, [otherColumn, otherRow]: Point): boolean {
  return STEPS.some(([right, down]) => column + right === otherColumn && row + down === otherRow);
}

/** Every way to put one of `choices` in each EMPTY place. */
function completions(stones: readonly Stone[], choices: readonly Stone[] = COLOURS): Stone[][] {
  return stones.reduce<Stone[][]>(
    (heads, stone) =>
      heads.flatMap((head) => (stone === EMPTY ? choices : [stone]).map((last) => [...head, last])),
    [[]],
  );
}

/** For each of the first `rimSize` points, the first one that is in the same chain. */
function rimChains(points: readonly Point[], stones: readonly Stone[], rimSize: number): string {
  const firsts = points.slice(0, rimSize).map((_, start) => {
    const chain = new Set([start]);
    for (const member of chain) {
      points.forEach((point, index) => {
        if (stones[index] === stones[start] && touch(point, points[member])) chain.add(index);
      });
    }
    return Math.min(...chain);
  });
  return firsts.join();
}

/** Whether the centre's colour is of no account, however the rest of the ring is filled. */
export function isDead(ring: Ring): boolean {
  const chainsWith = (rim: Ring, centre: Stone): string =>
    rimChains([...STEPS, CENTRE], [...rim, centre], STEPS.length);
  return completions(ring).every((rim) => chainsWith(rim, BLACK) === chainsWith(rim, WHITE));
}

function anyStones(count: number): Stone[][] {
  return completions(Array<Stone>(count).fill(EMPTY), [EMPTY, ...COLOURS]);
}

/** The dead rings from which no stone can be taken. */
export function deriveDeadRings(): Ring[] {
  const without = (ring: Ring, gone: number): Ring =>
    ring.map((stone, index) => (index === gone ? EMPTY : stone));
  return anyStones(STEPS.length).filter(
    (ring) =>
      isDead(ring) &&
      ring.every((stone, index) => stone === EMPTY || !isDead(without(ring, index))),
  );
}

export function matches(ring: Ring, patterns: readonly Ring[]): boolean {
  return patterns.some((pattern) =>
    pattern.every((stone, index) => stone === EMPTY || stone === ring[index]),
  );
}

const PAIR: readonly Point[] = [CENTRE, STEPS[0]];
const PAIR_RIM: readonly Point[] = [...STEPS.slice(1), [2, 0], [1, 1], [2, -1]];

/**
 * The core takes two neighbours as captured when a stone in either makes the other match a dead
 * ring. This plays out every such pair in every surrounding, and returns how many there are.
 */
export function checkCapturedPairs(patterns: readonly Ring[]): number {
  const points = [...PAIR_RIM, ...PAIR];
  const ringOf = ([column, row]: Point, stones: readonly Stone[]): Ring =>
    STEPS.map(([right, down]) => {
      return stones[points.findIndex(([x, y]) => x === column + right && y === row + down)];
    });
  const chains = (stones: readonly Stone[]): string => rimChains(points, stones, PAIR_RIM.length);

  let count = 0;
  for (const [owner, intruder] of [COLOURS, [WHITE, BLACK] as const]) {
    for (const rim of anyStones(PAIR_RIM.length)) {
      const rings = PAIR.map((cell) => ringOf(cell, [...rim, owner, owner]));
      if (!rings.every((ring) => matches(ring, patterns))) continue;
      count++;
      for (const full of completions(rim)) {
        const owned = chains([...full, owner, owner]);
        const answered = [chains([...full, intruder, owner]), chains([...full, owner, intruder])];
        if (answered.some((each) => each !== owned)) throw new Error(`${rim} captures nothing`);
      }
    }
  }
  return count;
}

/** The text of assembly/hex/knowledge/dead-rings.ts. */
export function makeDeadRingsModule(patterns: readonly Ring[]): string {
  const bitsOf = (ring: Ring, colour: Stone): string =>
    ring.reduce((bits: string, stone) => Number(stone === colour) + bits, '');
  const lines = patterns.map((ring) => {
    const picture = ring.map((stone) => '.BW'[stone]).join(' ');
    return `  0b${bitsOf(ring, WHITE)}_${bitsOf(ring, BLACK)}, // ${picture}`;
  });
  return `// Written by tools/hex/derive-patterns.ts: do not edit.
// The least stones around a cell that make it dead, as ring bits (board.ts) and in directions 0 to 5.
export const DEAD_RING_COUNT: i32 = ${patterns.length};

// prettier-ignore
export const DEAD_RINGS = memory.data<u16>([
${lines.join('\n')}
]);
`;
}
