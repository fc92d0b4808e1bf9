// How a search's cap on memory is shared between the slices and the transposition table.
import { MEGABYTE } from '../../../runtime/heap.js';
import {
  nameOf,
  pairOf,
  pieceCount,
  reachableFrom,
  totalSize,
  twinOf,
  type Material,
} from './material.js';
import { isOutsideBudget } from './residence.js';

/** The most of the cap that goes to slices: far more where they hold the position itself. */
const SLICE_SHARE = 1 / 2;
const SLICE_SHARE_INSIDE = 15 / 16;

export interface Share {
  /** In the order of their build. */
  readonly slices: readonly Material[];
  /** Whether they are all that play can reach. */
  readonly isComplete: boolean;
  /** What is left of the cap, if there is one. */
  readonly tableMb: number | undefined;
}

/** About how many men must be crowned on the way. */
function crownings(from: Material, to: Material): number {
  const gain = ({ moverKings, otherKings }: Material): number =>
    Math.max(0, moverKings - from.moverKings) + Math.max(0, otherKings - from.otherKings);
  return Math.min(gain(to), gain(twinOf(to)));
}

/** The slices of up to `pieces` for a search from `root`: all, or the nearest that fit the cap. */
export function shareMemory(root: Material, pieces: number, memoryMb?: number): Share {
  const reachable = reachableFrom(root, pieces);
  if (memoryMb === undefined) return { slices: reachable, isComplete: true, tableMb: undefined };

  const isInside = pieceCount(root) <= pieces;
  const mostMb = memoryMb * (isInside ? SLICE_SHARE_INSIDE : SLICE_SHARE);
  const counted = reachable.filter((each) => !isOutsideBudget(each));
  const leftOut = new Set(counted.map(nameOf));
  let takenMb = 0;
  for (const material of counted.sort((a, b) => crownings(root, a) - crownings(root, b))) {
    if (!leftOut.has(nameOf(material))) continue;
    const pair = pairOf(material);
    const pairMb = totalSize(pair) / MEGABYTE;
    // The position's own slice gives its result, so it is taken under any cap.
    const isOwn = isInside && takenMb === 0;
    if (takenMb + pairMb > mostMb && !isOwn) break;
    takenMb += pairMb;
    for (const each of pair) leftOut.delete(nameOf(each));
  }
  return {
    slices: reachable.filter((each) => !leftOut.has(nameOf(each))),
    isComplete: leftOut.size === 0,
    tableMb: memoryMb - Math.min(takenMb, mostMb),
  };
}
