// The search without knowledge: a leaf is worth a batch of playouts, and moves are chosen by RAVE,
// which credits a cell with every playout in which its side came to own it.
// src/games/hex/engine/plain/ does the same arithmetic in the same order, and must change with this file.
import { Arena, Span } from '../../common/arena';
import { BLACK, placeOf, WHITE } from '../colours';
import { Board } from './board';
import { bestOfFour, Node, widthFor } from './node';
import { countLanes, LANES, Playouts } from './playouts';

export const RAVE_ARRAYS = 4;
const WINS = 2;
const COUNTS = 3;

/** A move's RAVE value counts for as much as this many visits of its own. */
const RAVE_WEIGHT: f32 = 32;
const EXPLORATION: f32 = 1.0 / 64;
/** Beyond this RAVE hardly matters, and its f32 sums would stop being exact. */
const MAX_RAVE_VISITS = 1 << 16;

/** While a simulation is under way, each of its moves counts as so many lost playouts. */
const PENDING_LOSSES: f32 = 32;

/** Values a board by one batch of playouts, and remembers what the batch says of each cell. */
@unmanaged
export class Rave {
  private board: Board;
  private playouts: Playouts;
  /** The last batch's wins and counts for each cell: Black's two arrays, then White's. */
  private credits: Span<f32>;

  static create(arena: Arena, board: Board, playouts: Playouts): Rave {
    const rave = arena.make<Rave>();
    rave.board = board;
    rave.playouts = playouts;
    rave.credits = arena.span<f32>(4 * widthFor(board.cellCount));
    return rave;
  }

  /** Plays a batch from the board, and returns the win rate of the side to move. */
  evaluate(lastCell: i32): f32 {
    const board = this.board;
    const playouts = this.playouts;
    playouts.playBatch(lastCell);
    const won = playouts.blackWins();
    const wins = countLanes(won);
    const black = this.creditsOf(BLACK);
    const white = this.creditsOf(WHITE);
    const counts = 4 * widthFor(board.cellCount);
    for (let cell = 0, end = board.cellCount; cell < end; cell++) {
      const owned = playouts.blackAt(board.pointOf(cell));
      const count = countLanes(owned);
      const ownedWins = countLanes(v128.and(owned, won));
      store<f32>(black + 4 * cell, <f32>ownedWins);
      store<f32>(black + counts + 4 * cell, <f32>count);
      store<f32>(white + 4 * cell, <f32>(LANES - count - wins + ownedWins));
      store<f32>(white + counts + 4 * cell, <f32>(LANES - count));
    }
    return <f32>(board.toMove == BLACK ? wins : LANES - wins) / <f32>LANES;
  }

  /** Adds the last batch to the node of the board as it now stands. */
  credit(node: Node): void {
    if (node.visits > MAX_RAVE_VISITS) return;
    const source = this.creditsOf(this.board.toMove);
    const target = node.entry(WINS, 0);
    for (let offset = 0, end = 8 * node.width; offset < end; offset += 16) {
      v128.store(
        target + offset,
        f32x4.add(v128.load(target + offset), v128.load(source + offset)),
      );
    }
  }

  @inline private creditsOf(colour: i32): usize {
    return this.credits.addressOf(2 * placeOf(colour) * widthFor(this.board.cellCount));
  }
}

/** Starts every move of a new node at one win in two. */
export function resetRave(node: Node): void {
  for (let cell = 0, end = node.width; cell < end; cell += 4) {
    v128.store(node.entry(WINS, cell), f32x4.splat(1));
    v128.store(node.entry(COUNTS, cell), f32x4.splat(2));
  }
}

/** Sends other simulations elsewhere, until `endPending`. @inline */
export function beginPending(node: Node, cell: i32): void {
  const count = node.entry(COUNTS, cell);
  store<f32>(count, load<f32>(count) + PENDING_LOSSES);
}

/** The node may have been dropped and made anew meanwhile, without those losses. @inline */
export function endPending(node: Node, cell: i32): void {
  const count = node.entry(COUNTS, cell);
  store<f32>(count, max(load<f32>(count) - PENDING_LOSSES, load<f32>(node.entry(WINS, cell))));
}

export function chooseByRave(node: Node): i32 {
  const bonus = f32x4.splat(EXPLORATION * Mathf.sqrt(<f32>node.visits));
  const raveWeight = f32x4.splat(RAVE_WEIGHT);
  const arrayBytes = 4 * node.width;
  let bestScores = f32x4.splat(-1);
  let bestCells = i32x4.splat(0);
  let cells = i32x4(0, 1, 2, 3);
  for (let entry = node.entry(0, 0), end = entry + arrayBytes; entry < end; entry += 16) {
    const visits = f32x4.convert_i32x4_s(v128.load(entry));
    const means = v128.load(entry + arrayBytes);
    const wins = v128.load(entry + WINS * arrayBytes);
    const rave = f32x4.div(f32x4.mul(wins, raveWeight), v128.load(entry + COUNTS * arrayBytes));
    const sum = f32x4.add(f32x4.add(rave, bonus), f32x4.mul(visits, means));
    // A closed move scores NaN, which is never the better.
    const closed = f32x4.lt(means, f32x4.splat(0));
    const scores = v128.or(f32x4.div(sum, f32x4.add(visits, raveWeight)), closed);
    bestCells = i32x4.max_s(bestCells, v128.and(cells, f32x4.gt(scores, bestScores)));
    bestScores = f32x4.pmax(bestScores, scores);
    cells = i32x4.add(cells, i32x4.splat(4));
  }
  return bestOfFour(bestScores, bestCells);
}
