// How the compressed tables are cut up; assembly/checkers/tables/blocks/directory.ts has the index.
//
// An *ending* is a slice and its twin, named by the one in which the stronger side, Black, is to
// move. It has a block for each side to move and each advance of the two sides' men.
import { materialsUpTo, pairOf, twinOf, type Material } from '../material.js';

/** What a block says of its positions: the result, or how many king moves a slow win needs. */
export const KINDS = ['results', 'moves'] as const;
export type Kind = (typeof KINDS)[number];

/** The steps that a man can make without being crowned. */
const MOST_STEPS = 6;

export interface Block {
  readonly ending: Material;
  readonly kind: Kind;
  readonly number: number;
}

/** What a slice holds. */
export interface Census {
  win: number;
  loss: number;
  draw: number;
  /** The most king moves that a win needs before a capture, a man's move or the end. */
  kingMoves: number;
  /** Such a win, unless `kingMoves` is 0. */
  slowestWinFen: string | null;
}

export interface Place {
  /** 0 if Black is to move, and 1 if White is. */
  readonly side: number;
  readonly blackAdvance: number;
  readonly whiteAdvance: number;
}

export function advancesOf(men: number): number {
  return MOST_STEPS * men + 1;
}

export function isEnding({ moverMen, moverKings, otherMen, otherKings }: Material): boolean {
  return (moverMen + moverKings - otherMen - otherKings || moverKings - otherKings) >= 0;
}

export function endingOf(material: Material): Material {
  return isEnding(material) ? material : twinOf(material);
}

/** Each after all that it can turn into. */
export function endingsUpTo(pieces: number): Material[] {
  return materialsUpTo(pieces).filter(isEnding);
}

/** The blocks of one kind and one side to move. */
export function blocksASide({ moverMen, otherMen }: Material): number {
  return advancesOf(moverMen) * advancesOf(otherMen);
}

/** The blocks of one kind. With equal sides, the board is turned so that Black is to move. */
export function blockCount(ending: Material): number {
  return pairOf(ending).length * blocksASide(ending);
}

export function numberOf(ending: Material, { side, blackAdvance, whiteAdvance }: Place): number {
  return side * blocksASide(ending) + blackAdvance * advancesOf(ending.otherMen) + whiteAdvance;
}

export function placeOf(ending: Material, number: number): Place {
  const whiteAdvances = advancesOf(ending.otherMen);
  return {
    side: Math.floor(number / blocksASide(ending)),
    blackAdvance: Math.floor((number % blocksASide(ending)) / whiteAdvances),
    whiteAdvance: number % whiteAdvances,
  };
}
