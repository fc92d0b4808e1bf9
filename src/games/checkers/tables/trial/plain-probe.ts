// The twin of `exactPlies` in assembly/checkers/tables, which explains the order of the entries.
import { count, lowestIndex } from '../../engine/bitboards.js';
import { BOTTOM_ROW } from '../../engine/plain/moves.js';
import { choose, columnsOf, countsOf, type Material } from '../material.js';

const GROUP_LIMIT = 8;
const BINOMIAL_ROW = 33;
const BINOMIALS = Int32Array.from({ length: GROUP_LIMIT * BINOMIAL_ROW }, (_, index) =>
  choose(index % BINOMIAL_ROW, Math.floor(index / BINOMIAL_ROW)),
);

function materialNumber(men: number, kings: number, otherMen: number, otherKings: number): number {
  return ((men * GROUP_LIMIT + kings) * GROUP_LIMIT + otherMen) * GROUP_LIMIT + otherKings;
}

function rankOf(squares: number, barred: number, turned: boolean): number {
  let rank = 0;
  for (let row = BINOMIAL_ROW; squares; row += BINOMIAL_ROW) {
    const bit = turned ? Math.clz32(squares) : lowestIndex(squares);
    rank += BINOMIALS[row + (barred ? bit - count(barred & ~(-1 << bit)) : bit)];
    squares ^= 1 << (turned ? 31 - bit : bit);
  }
  return rank;
}

function armyNumber(men: number, kings: number, turned: boolean): number {
  const kingSets = BINOMIALS[count(kings) * BINOMIAL_ROW + 32];
  return rankOf(men, BOTTOM_ROW, turned) * kingSets + rankOf(kings, 0, turned);
}

export class PlainSlices {
  private readonly entries = new Array<Uint8Array>(GROUP_LIMIT ** 4).fill(new Uint8Array());
  private readonly columns = new Int32Array(GROUP_LIMIT ** 4);

  add(material: Material, entries: Uint8Array): void {
    const slice = materialNumber(...countsOf(material));
    this.entries[slice] = entries;
    this.columns[slice] = columnsOf(material);
  }

  /** The plies to the end, or -1 for a draw. The position's slice must have been added. */
  plies(mover: number, other: number, kings: number, side: number): number {
    const slice = materialNumber(
      count(mover & ~kings),
      count(mover & kings),
      count(other & ~kings),
      count(other & kings),
    );
    const row = armyNumber(other & ~kings, other & kings, side === 0);
    const column = armyNumber(mover & ~kings, mover & kings, side !== 0);
    return this.entries[slice][row * this.columns[slice] + column] - 1;
  }
}
