// How a search's cap on memory is shared between the slices, the blocks and the transposition table.
import { MEGABYTE } from '../../../runtime/heap.js';
import {
  EXACT_PIECES,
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

const BLOCK_SHARE = 1 / 3;
/** From more pieces than this, the blocks' results serve a search as well as 180 MB of distances. */
const DISTANCE_REACH = 7;

export interface Share {
  /** In the order of their build. */
  readonly slices: readonly Material[];
  /** Whether they are all that play can reach. */
  readonly isComplete: boolean;
  /** The room for blocks: 0 if the search uses none. */
  readonly blocksMb: number;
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
function shareWithSlices(
  root: Material,
  pieces: number,
  memoryMb?: number,
): Omit<Share, 'blocksMb'> {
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

/** For a search from `root` that may use the tables of up to `pieces`. */
export function shareMemory(root: Material, pieces: number, memoryMb?: number): Share {
  if (Math.min(pieces, pieceCount(root)) <= EXACT_PIECES) {
    return { ...shareWithSlices(root, Math.min(pieces, EXACT_PIECES), memoryMb), blocksMb: 0 };
  }
  const exact = pieceCount(root) <= DISTANCE_REACH ? EXACT_PIECES : 0;
  const share = shareWithSlices(root, exact, memoryMb && memoryMb * (1 - BLOCK_SHARE));
  // Blocks answer for the slices that do not fit.
  return { ...share, isComplete: true, blocksMb: (memoryMb ?? Infinity) * BLOCK_SHARE };
}
