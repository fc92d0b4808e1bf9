// The tables are cut into slices, one for each material. No move adds a piece or turns a king back
// into a man, so the slices can be built in order, and a position needs only some of them.
import { count } from '../engine/bitboards.js';
import type { Board } from '../rules/position.js';

export interface Material {
  readonly moverMen: number;
  readonly moverKings: number;
  readonly otherMen: number;
  readonly otherKings: number;
}

export const FEWEST_PIECES = 2;
/** Tables of up to this many pieces are built without being asked for. */
export const FIRST_USE_PIECES = 4;

/** Up to this many pieces, the tables have exact distances. Above, they are compressed. */
export const EXACT_PIECES = 5;

const KING_SQUARES = 32;
const MAN_SQUARES = 28;

export function materialOf({ black, white, kings, toMove }: Board): Material {
  const [mover, other] = toMove === 'first' ? [black, white] : [white, black];
  return {
    moverMen: count(mover & ~kings),
    moverKings: count(mover & kings),
    otherMen: count(other & ~kings),
    otherKings: count(other & kings),
  };
}

/** The four counts, in the order in which the core and the files take them. */
export function countsOf(material: Material): [number, number, number, number] {
  return [material.moverMen, material.moverKings, material.otherMen, material.otherKings];
}

/** A digit for each count: `2011` is two men to move against a man and a king. */
export function nameOf(material: Material): string {
  return countsOf(material).join('');
}

export function pieceCount(material: Material): number {
  return countsOf(material).reduce((sum, each) => sum + each);
}

/** The same pieces with the other side to move. */
export function twinOf({ moverMen, moverKings, otherMen, otherKings }: Material): Material {
  return { moverMen: otherMen, moverKings: otherKings, otherMen: moverMen, otherKings: moverKings };
}

/** A slice and its twin, which are built together; with equal sides they are one. */
export function pairOf(material: Material): Material[] {
  const twin = twinOf(material);
  return nameOf(twin) === nameOf(material) ? [material] : [material, twin];
}

export function choose(from: number, taken: number): number {
  return taken === 0 ? 1 : (choose(from - 1, taken - 1) * from) / taken;
}

/** The ways to place the mover's pieces; assembly/checkers/tables/armies.ts numbers them. */
export function columnsOf({ moverMen, moverKings }: Material): number {
  return choose(MAN_SQUARES, moverMen) * choose(KING_SQUARES, moverKings);
}

/** The entries of a slice, which are a byte each. */
export function sizeOf(material: Material): number {
  return columnsOf(material) * columnsOf(twinOf(material));
}

/** The ways to place so many pieces that are all of one colour, with the same side to move. */
export function finishedGames(pieces: number): number {
  let ways = 0;
  for (let men = 0; men <= pieces; men++) {
    ways += choose(MAN_SQUARES, men) * choose(KING_SQUARES - men, pieces - men);
  }
  return 2 * ways;
}

export function totalSize(materials: readonly Material[]): number {
  return materials.reduce((sum, material) => sum + sizeOf(material), 0);
}

/** Every material of at most `most` pieces, each after all that it can turn into but its twin. */
export function materialsUpTo(most: number): Material[] {
  const materials: Material[] = [];
  for (let pieces = FEWEST_PIECES; pieces <= most; pieces++) {
    for (let men = 0; men <= pieces; men++) {
      for (let moverMen = 0; moverMen <= men; moverMen++) {
        for (let moverKings = 0; moverKings <= pieces - men; moverKings++) {
          const mover = moverMen + moverKings;
          if (mover === 0 || mover === pieces) continue;
          const otherMen = men - moverMen;
          materials.push({ moverMen, moverKings, otherMen, otherKings: pieces - mover - otherMen });
        }
      }
    }
  }
  return materials;
}

function canShrink(from: Material, to: Material): boolean {
  return (
    to.moverMen <= from.moverMen &&
    to.otherMen <= from.otherMen &&
    to.moverMen + to.moverKings <= from.moverMen + from.moverKings &&
    to.otherMen + to.otherKings <= from.otherMen + from.otherKings
  );
}

/** Those of `materialsUpTo(most)` that play from `start` can reach. */
export function reachableFrom(start: Material, most: number): Material[] {
  return materialsUpTo(most).filter(
    (material) => canShrink(start, material) || canShrink(start, twinOf(material)),
  );
}

function describeSide(men: number, kings: number): string {
  const parts = [
    men && `${men} ${men === 1 ? 'man' : 'men'}`,
    kings && `${kings} ${kings === 1 ? 'king' : 'kings'}`,
  ];
  return parts.filter(Boolean).join(' + ');
}

/** The mover's pieces and the other side's, as in `2 men + 1 king`. */
export function describeSides(material: Material): [string, string] {
  return [
    describeSide(material.moverMen, material.moverKings),
    describeSide(material.otherMen, material.otherKings),
  ];
}
