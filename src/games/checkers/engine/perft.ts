import type { TaskControl } from '../../../game/engine.js';
import type { Perft, PerftRequest } from '../tasks.js';
import { toBitboards } from './bitboards.js';
import { CAPTURED, FROM, MOVE_WORDS, TO, generateMoves, kingsAfter, moves } from './plain/moves.js';

/** Counts the sequences of `depth` moves, from 1 to `PART_PLIES`, without a pause. */
export type Counter = (
  mover: number,
  other: number,
  kings: number,
  side: number,
  depth: number,
) => number;

/** A part this deep takes a few milliseconds at worst, so a stop is heard between parts. */
const PART_PLIES = 5;

export async function runPerft(
  countPart: Counter,
  { position, depth }: PerftRequest,
  control: TaskControl<Perft>,
): Promise<Perft> {
  control.startClock();
  const root = toBitboards(position);
  const pending = [{ mover: root.mover, other: root.other, kings: root.kings, plies: depth }];
  let nodes = 0;
  const result = (): Perft => ({ nodes, ms: control.elapsedMs(), complete: pending.length === 0 });

  for (let part = pending.pop(); part; part = pending.pop()) {
    const { mover, other, kings, plies } = part;
    const side = root.side ^ ((depth - plies) & 1);
    if (plies <= PART_PLIES) {
      nodes += plies === 0 ? 1 : countPart(mover, other, kings, side, plies);
    } else {
      const end = generateMoves(0, mover, other, kings, side);
      for (let at = 0; at < end; at += MOVE_WORDS) {
        const [from, to, captured] = [moves[at + FROM], moves[at + TO], moves[at + CAPTURED]];
        pending.push({
          mover: other ^ captured,
          other: mover ^ from ^ to,
          kings: kingsAfter(kings, from, to, captured),
          plies: plies - 1,
        });
      }
      if (control.reportDue()) control.report(result());
    }
    if (control.interrupted() && !(await control.resume())) break;
  }
  return result();
}
