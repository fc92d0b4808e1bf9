// The search without knowledge: a leaf is worth a batch of playouts, and moves are chosen by RAVE,
// which credits a cell with every playout in which its side came to own it.
// src/games/hex/engine/plain/ does the same arithmetic in the same order, and must change with this file.
import { addressOf } from '../../common/memory';
import { BLACK, cellCount, pointOf, toMove, WHITE } from './board';
import { bestOfFour, Node, width } from './node';
import { blackAt, blackWins, countLanes, LANES, playBatch } from './playouts';
import { reserve } from './scratch';

export const RAVE_ARRAYS = 4;
const WINS = 2;
const COUNTS = 3;

/** A move's RAVE value counts for as much as this many visits of its own. */
const RAVE_WEIGHT: f32 = 32;
const EXPLORATION: f32 = 1.0 / 64;
/** Beyond this RAVE hardly matters, and its f32 sums would stop being exact. */
const MAX_RAVE_VISITS = 1 << 16;

/** The last batch's wins and counts for each cell: Black's two arrays, then White's. */
let credits: usize = 0;

export function attachRave(): void {
  credits = reserve<f32>(4 * width());
}

/** @inline */
function creditsOf(colour: i32): usize {
  return addressOf<f32>(credits, 2 * (colour - BLACK) * width(), 4 * width());
}

/** Plays a batch from the board, and returns the win rate of the side to move. */
export function evaluateByPlayouts(lastCell: i32): f32 {
  playBatch(lastCell);
  const won = blackWins();
  const wins = countLanes(won);
  const black = creditsOf(BLACK);
  const white = creditsOf(WHITE);
  const counts = 4 * width();
  for (let cell = 0; cell < cellCount; cell++) {
    const owned = blackAt(pointOf(cell));
    const count = countLanes(owned);
    const ownedWins = countLanes(v128.and(owned, won));
    store<f32>(black + 4 * cell, <f32>ownedWins);
    store<f32>(black + counts + 4 * cell, <f32>count);
    store<f32>(white + 4 * cell, <f32>(LANES - count - wins + ownedWins));
    store<f32>(white + counts + 4 * cell, <f32>(LANES - count));
  }
  return <f32>(toMove == BLACK ? wins : LANES - wins) / <f32>LANES;
}

/** Starts every move of a new node at one win in two. */
export function resetRave(node: Node): void {
  for (let cell = 0; cell < cellCount; cell += 4) {
    v128.store(node.entry(WINS, cell), f32x4.splat(1));
    v128.store(node.entry(COUNTS, cell), f32x4.splat(2));
  }
}

/** Adds the last batch to a node at which `colour` is to move. */
export function creditBatch(node: Node, colour: i32): void {
  if (node.visits > MAX_RAVE_VISITS) return;
  const source = creditsOf(colour);
  const target = node.entry(WINS, 0);
  for (let offset = 0, end = 8 * width(); offset < end; offset += 16) {
    v128.store(target + offset, f32x4.add(v128.load(target + offset), v128.load(source + offset)));
  }
}

export function chooseByRave(node: Node): i32 {
  const bonus = f32x4.splat(EXPLORATION * Mathf.sqrt(<f32>node.visits));
  const raveWeight = f32x4.splat(RAVE_WEIGHT);
  const arrayBytes = 4 * width();
  let bestScores = f32x4.splat(-1);
  let bestCells = i32x4.splat(0);
  let cells = i32x4(0, 1, 2, 3);
  for (let entry = node.entry(0, 0), end = entry + arrayBytes; entry < end; entry += 16) {
    const visits = f32x4.convert_i32x4_s(v128.load(entry));
    const means = v128.load(entry + arrayBytes);
    const wins = v128.load(entry + WINS * arrayBytes);
    const rave = f32x4.div(f32x4.mul(wins, raveWeight), v128.load(entry + COUNTS * arrayBytes));
    const sum = f32x4.add(f32x4.add(rave, bonus), f32x4.mul(visits, means));
    const scores = f32x4.div(sum, f32x4.add(visits, raveWeight));
    const better = v128.and(f32x4.gt(scores, bestScores), f32x4.ge(means, f32x4.splat(0)));
    bestScores = v128.bitselect(scores, bestScores, better);
    bestCells = v128.bitselect(cells, bestCells, better);
    cells = i32x4.add(cells, i32x4.splat(4));
  }
  return bestOfFour(bestScores, bestCells);
}
