// How far a build or a check has come.
import type { TaskControl } from '../../../game/engine.js';
import { endingsOfShard, type Shard } from './blocks/build.js';
import {
  EXACT_PIECES,
  materialsUpTo,
  nameOf,
  pairOf,
  sizeOf,
  totalSize,
  type Material,
} from './material.js';

export interface BuildProgress {
  /** The share of the entries that are ready, from 0 to 1. */
  readonly done: number;
  /** The slice that is being loaded or built. */
  readonly slice: Material;
}

/**
 * Work goes through the exact slices and then through the compressed endings, each in its order.
 * The function that this returns is told of the one in hand, and how much of that is done.
 */
export function progressReporter(
  pieces: number,
  shard: Shard | undefined,
  control: TaskControl<BuildProgress>,
): (slice: Material, share: number) => void {
  const slices = materialsUpTo(Math.min(pieces, EXACT_PIECES));
  const endings = pieces > EXACT_PIECES ? endingsOfShard(pieces, shard) : [];
  const steps = [...slices, ...endings].map((material, step) => ({
    name: nameOf(material),
    size: step < slices.length ? sizeOf(material) : totalSize(pairOf(material)),
  }));
  const total = steps.reduce((sum, { size }) => sum + size, 0);
  let [current, before] = [0, 0];
  return (slice, share) => {
    while (steps[current].name !== nameOf(slice)) before += steps[current++].size;
    if (share > 0 && !control.reportDue()) return;
    control.report({ done: (before + share * steps[current].size) / total, slice });
  };
}
