// The task `playouts`, for either engine's tree.
import type { TaskControl } from '../../../game/engine.js';
import type { PlayoutRequest, Playouts } from '../tasks.js';
import type { Tree } from './tree.js';

/** Whole batches, and a few milliseconds at most. */
const PLAYOUTS_PER_POLL = 128 * 128;

export async function runPlayouts(
  tree: Tree,
  request: PlayoutRequest,
  control: TaskControl,
): Promise<Playouts> {
  const wanted = request.count;
  const play = tree.startPlayouts(request.position, request.seed);
  control.startClock();
  let totals = play(0);
  let count = 0;
  while (count < wanted && (!control.interrupted() || (await control.resume()))) {
    const more = Math.min(wanted - count, PLAYOUTS_PER_POLL);
    totals = play(more);
    count += more;
  }
  return { ...totals, count, ms: control.elapsedMs() };
}
