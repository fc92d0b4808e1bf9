// The whole table under any rules: winning moves, move code, remoteness and Grundy value.
import { Arena, Span } from '../common/arena';
import { loadAt, storeAt } from '../common/memory';
import { OVERHEAD, cellCount, sizeB, sizeC } from './box';

/** A cell's winning moves are the bits of one word, and so are its options' Grundy values. */
const MAX_MOVES = 31;
/** The `pile` of the move that takes a ring from every pile that has one. */
const ALL_PILES = 3;

const PILES = memory.data(MAX_MOVES * sizeof<i32>());
const TAKES = memory.data(MAX_MOVES * sizeof<i32>());
let moveCount = 0;
let misere = false;

/** The binding reads these four addresses, in this order. */
@unmanaged
class Layers {
  codes: Span<u8>;
  winningMoves: Span<u32>;
  remoteness: Span<u16>;
  grundy: Span<u8>;
}

export function layersBytes(): usize {
  return <usize>cellCount * (2 * sizeof<u8>() + sizeof<u32>() + sizeof<u16>()) + OVERHEAD;
}

export function createLayers(block: usize): Layers {
  const arena = Arena.over(block, layersBytes());
  const layers = arena.make<Layers>();
  layers.codes = arena.dirtySpan<u8>(cellCount);
  layers.winningMoves = arena.dirtySpan<u32>(cellCount);
  layers.remoteness = arena.dirtySpan<u16>(cellCount);
  layers.grundy = arena.dirtySpan<u8>(cellCount);
  return layers;
}

/** A move as it acts within one row. */
@unmanaged
class RowMove {
  bit: u32;
  /** The least c at which it is legal. */
  least: i32;
  /** How many cells back its target is, and the same from c = 0. */
  distance: i32;
  firstDistance: i32;
}

const ROW_MOVES = memory.data(MAX_MOVES * offsetof<RowMove>());

/** @inline */
function rowMove(index: i32): RowMove {
  assert(index < MAX_MOVES, 'move out of bounds');
  return changetype<RowMove>(ROW_MOVES + <usize>index * offsetof<RowMove>());
}

export function setRules(count: i32, isMisere: bool): void {
  moveCount = count;
  misere = isMisere;
}

export function setMove(index: i32, pile: i32, take: i32): void {
  storeAt<i32>(PILES, index, MAX_MOVES, pile);
  storeAt<i32>(TAKES, index, MAX_MOVES, take);
}

/** Lists the moves that piles a and b allow, and returns how many they are. */
function listRowMoves(a: i32, b: i32): i32 {
  const strideA = sizeB * sizeC;
  let count = 0;
  for (let index = 0; index < moveCount; index++) {
    const pile = loadAt<i32>(PILES, index, MAX_MOVES);
    const take = loadAt<i32>(TAKES, index, MAX_MOVES);
    if ((pile == 0 && take > a) || (pile == 1 && take > b)) continue;
    const move = rowMove(count++);
    move.bit = 1 << index;
    if (pile == ALL_PILES) {
      move.least = a + b == 0 ? 1 : 0;
      move.firstDistance = (a > 0 ? strideA : 0) + (b > 0 ? sizeC : 0);
      move.distance = move.firstDistance + 1;
    } else {
      move.least = pile == 2 ? take : 0;
      move.distance = move.firstDistance = take * (pile == 0 ? strideA : pile == 1 ? sizeC : 1);
    }
  }
  return count;
}

/**
 * The loser of a game makes its last move under misère, and the winner otherwise, so a cell's
 * remoteness tells by its parity who wins there: no option's winning moves need be read.
 */
export function fillTable(layers: Layers, firstRow: i32, endRow: i32): void {
  const codes = layers.codes;
  const winningMoves = layers.winningMoves;
  const remoteness = layers.remoteness;
  const grundy = layers.grundy;
  const length = sizeC;
  const lostParity: u32 = misere ? 1 : 0;
  for (let row = firstRow; row < endRow; row++) {
    const count = listRowMoves(row / sizeB, row % sizeB);
    for (let c = 0, cell = row * length; c < length; c++, cell++) {
      let winning: u32 = 0;
      let seen: u32 = 0;
      let fastestWin = u32.MAX_VALUE;
      let slowest: u32 = 0;
      for (let index = 0; index < count; index++) {
        const move = rowMove(index);
        if (c < move.least) continue;
        const target = cell - (c > 0 ? move.distance : move.firstDistance);
        const plies = <u32>remoteness[target] + 1;
        // All ones where the move loses: a mask, since a branch here would be unpredictable.
        const loses = ((plies ^ lostParity) & 1) - 1;
        winning |= move.bit & ~loses;
        fastestWin = min(fastestWin, plies | loses);
        slowest = max(slowest, plies);
        seen |= 1 << (<u32>grundy[target]);
      }
      codes[cell] = <u8>(winning ? ctz(winning) + 1 : 0);
      winningMoves[cell] = winning;
      remoteness[cell] = <u16>(winning ? fastestWin : slowest);
      grundy[cell] = <u8>ctz(~seen);
    }
  }
}
