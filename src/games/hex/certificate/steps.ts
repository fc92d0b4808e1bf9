// The five steps of a proof. docs/hex-certificates.md argues each of them.
//
// A step's claim is never read from a file: it is worked out here from the step's premises, and
// the step is refused unless its condition holds.
import type { Board, Point, Points } from './board.js';

/** The winner has `stones`, the `carrier` is empty, and the loser has every other cell. */
export interface Layout {
  readonly stones: Points;
  readonly carrier: Points;
}

/** In this layout the winner joins two of the stones, even if the loser moves first. */
export interface Claim extends Layout {
  readonly from: Point;
  readonly to: Point;
}

/** Two cells, or one cell twice. */
export type Pair = readonly [Point, Point];

/** A move of the winner's, and what holds after it. */
export interface Branch {
  readonly key: Point;
  readonly premise: Step;
}

/** The loser's `move` is dead after the `reply`, once the `pairs` are filled in this order. */
export interface Kill {
  readonly move: Point;
  readonly reply: Point;
  readonly pairs: readonly Pair[];
}

type Reason =
  | { readonly kind: 'path'; readonly links: readonly (Point | Step)[] }
  | { readonly kind: 'fork'; readonly branches: readonly Branch[]; readonly kills: readonly Kill[] }
  | { readonly kind: 'add'; readonly premise: Step; readonly cells: readonly Point[] }
  | { readonly kind: 'capture' | 'concede'; readonly premise: Step; readonly pair: Pair };

export type Step = Claim & Reason;

/** Why a certificate does not hold. */
export class Flaw extends Error {}

export function demand(condition: unknown, flaw: string): asserts condition {
  if (!condition) throw new Flaw(flaw);
}

const RING_LENGTH = 6;
const WHOLE_RING = 2 ** RING_LENGTH - 1;

/**
 * Whether no chain needs the cell within a ring: any two points of the ring that a chain might use
 * are joined round it by stones alone. Each argument has a bit for each place in the ring.
 */
export function isBypassed(usable: number, stones: number): boolean {
  for (let a = 0; a < RING_LENGTH; a++) {
    for (let b = a + 1; b < RING_LENGTH; b++) {
      const ends = (1 << a) | (1 << b);
      const oneWay = (1 << b) - (2 << a);
      const otherWay = WHOLE_RING - oneWay - ends;
      if ((usable & ends) === ends && oneWay & ~stones && otherWay & ~stones) return false;
    }
  }
  return true;
}

export function isDead(board: Board, cell: Point, layout: Layout): boolean {
  let [stones, open] = [0, 0];
  board.rings[cell].forEach((point, place) => {
    if (board.edges.includes(point) || board.has(layout.stones, point)) stones |= 1 << place;
    else if (board.has(layout.carrier, point)) open |= 1 << place;
  });
  return isBypassed(stones | open, stones);
}

/** Whether a stone of the winner's in either cell leaves the other dead. */
export function isCaptured(board: Board, [a, b]: Pair, { stones, carrier }: Layout): boolean {
  return (
    isDead(board, a, { stones: stones | board.only[b], carrier }) &&
    isDead(board, b, { stones: stones | board.only[a], carrier })
  );
}

/** A walk from a point, by steps to a touching point and by premises from one end to the other. */
export function path(board: Board, links: readonly (Point | Step)[]): Step {
  const from = links[0];
  demand(typeof from === 'number', 'a path must begin with a point');
  let to = from;
  let [stones, carrier, shared] = [board.only[from], 0n, 0n];
  for (const link of links.slice(1)) {
    if (typeof link === 'number') {
      demand(board.touch(to, link), 'two points of the path do not touch');
      to = link;
      stones |= board.only[link];
    } else {
      demand(link.from === to || link.to === to, 'a premise does not begin where the path is');
      to = link.from === to ? link.to : link.from;
      stones |= link.stones;
      shared |= carrier & link.carrier;
      carrier |= link.carrier;
    }
  }
  demand((shared & ~stones) === 0n, 'two premises need the same empty cell');
  return { kind: 'path', from, to, stones, carrier: carrier & ~stones, links };
}

function checkKill(board: Board, { move, reply, pairs }: Kill, layout: Layout): void {
  demand(![reply, ...pairs.flat()].includes(move), 'a kill uses the cell that it kills');
  const carrier = layout.carrier & ~board.only[move];
  let stones = (layout.stones & ~board.only[move]) | board.only[reply];
  for (const pair of pairs) {
    demand(isCaptured(board, pair, { stones, carrier }), 'a pair of a kill is not captured');
    stones |= board.setOf(pair);
  }
  demand(isDead(board, move, { stones, carrier }), 'a kill leaves the move alive');
}

/** Whatever the loser plays, it misses a branch or it is killed. */
export function fork(board: Board, branches: readonly Branch[], kills: readonly Kill[]): Step {
  demand(branches.length > 0, 'a fork must have a branch');
  const { from, to } = branches[0].premise;
  let [stones, carrier, unanswered] = [board.setOf([from, to]), 0n, -1n];
  for (const { key, premise } of branches) {
    demand(premise.from === from && premise.to === to, 'the branches join different points');
    const needs = premise.carrier | board.only[key];
    stones |= premise.stones & ~board.only[key];
    carrier |= needs;
    unanswered &= needs;
  }
  for (const { move, reply, pairs } of kills) {
    carrier |= board.setOf([move, reply, ...pairs.flat()]);
    unanswered &= ~board.only[move];
  }
  carrier &= ~stones;
  demand((unanswered & carrier) === 0n, 'the loser has a move that the fork does not answer');
  for (const kill of kills) {
    demand(kill.move !== from && kill.move !== to, 'an end cannot be killed');
    checkKill(board, kill, { stones, carrier });
  }
  return { kind: 'fork', from, to, stones, carrier, branches, kills };
}

/** Further stones do the winner no harm. */
export function add(board: Board, premise: Step, cells: readonly Point[]): Step {
  const { from, to } = premise;
  const stones = premise.stones | board.setOf(cells);
  return { kind: 'add', from, to, stones, carrier: premise.carrier & ~stones, premise, cells };
}

function demandNoEnd({ from, to }: Claim, pair: Pair): void {
  demand(!pair.includes(from) && !pair.includes(to), 'an end must stay a stone');
}

/** A pair that the winner has captured may be empty. */
export function capture(board: Board, premise: Step, pair: Pair): Step {
  const { from, to } = premise;
  const cells = board.setOf(pair);
  const [stones, carrier] = [premise.stones & ~cells, premise.carrier | cells];
  demandNoEnd(premise, pair);
  demand(isCaptured(board, pair, { stones, carrier }), 'the pair is not captured');
  return { kind: 'capture', from, to, stones, carrier, premise, pair };
}

/** The loser may have a dead cell, or two empty ones that are dead if the loser has the other. */
export function concede(board: Board, premise: Step, pair: Pair): Step {
  const { from, to } = premise;
  const cells = board.setOf(pair);
  const [stones, carrier] = [premise.stones & ~cells, premise.carrier & ~cells];
  demandNoEnd(premise, pair);
  demand(pair[0] === pair[1] || stones === premise.stones, 'a conceded pair must be empty');
  const allDead = pair.every((cell) => isDead(board, cell, { stones, carrier }));
  demand(allDead, 'a conceded cell is not dead');
  return { kind: 'concede', from, to, stones, carrier, premise, pair };
}
