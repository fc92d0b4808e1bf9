// The task `probeTrial`: the tables alone, on seeded positions, for the benchmark.
import { seededRandom } from '../../../../base/random.js';
import type { EngineKind, TaskControl } from '../../../../game/engine.js';
import { count } from '../../engine/bitboards.js';
import { BOTTOM_ROW, TOP_ROW } from '../../engine/plain/moves.js';
import type { ProbeTrial, ProbeTrialRequest } from '../../tasks.js';
import { FIRST_USE_PIECES, materialsUpTo } from '../material.js';
import type { Tables } from '../tables.js';
import { PlainSlices } from './plain-probe.js';

/** Their entries do not fit into the processor's nearer caches, as in a search. */
const POSITIONS = 2 ** 16;
/** The mover's pieces, the other's, the kings and the side. */
const POSITION_WORDS = 4;

/** Probes the first so many positions, and mixes the answers into a checksum. */
type Pass = (probes: number, checksum: number) => number;

function fillPositions(words: Int32Array, random: () => number): void {
  const below = (bound: number): number => Math.floor(random() * bound);
  for (let at = 0; at < words.length; at += POSITION_WORDS) {
    const blackPieces = 1 + below(FIRST_USE_PIECES - 1);
    let [black, white] = [0, 0];
    while (count(black) < blackPieces) black |= 1 << below(32);
    while (count(black | white) < FIRST_USE_PIECES) white |= (1 << below(32)) & ~black;
    const kings = ((black | white) & below(2 ** 32)) | (black & BOTTOM_ROW) | (white & TOP_ROW);
    words.set(below(2) ? [white, black, kings, 1] : [black, white, kings, 0], at);
  }
}

function plainPass({ memory }: Tables, words: Int32Array): Pass {
  const slices = new PlainSlices();
  for (const each of materialsUpTo(FIRST_USE_PIECES)) slices.add(each, memory.entriesOf(each));
  return (probes, checksum) => {
    for (let at = 0; at < probes * POSITION_WORDS; at += POSITION_WORDS) {
      const plies = slices.plies(words[at], words[at + 1], words[at + 2], words[at + 3]);
      checksum = (Math.imul(checksum, 31) + plies) | 0;
    }
    return checksum;
  };
}

/** Both engines read the same bytes, which a core has built. That is not timed. */
export async function runProbeTrial(
  engine: EngineKind,
  tables: Tables,
  request: ProbeTrialRequest,
  control: TaskControl,
): Promise<ProbeTrial> {
  if (!(await tables.build(FIRST_USE_PIECES, control))) return { count: 0, checksum: 0, ms: 0 };
  const { heap, exports } = tables.core;
  const positions = heap.allocate(POSITIONS * POSITION_WORDS * Int32Array.BYTES_PER_ELEMENT);
  fillPositions(positions.view(Int32Array), seededRandom(request.seed));
  const pass: Pass =
    engine === 'ts'
      ? plainPass(tables, positions.view(Int32Array))
      : (probes, checksum) => exports.probeEach(positions.address, probes, checksum);

  control.startClock();
  let [done, checksum] = [0, 0];
  while (done < request.count && (!control.interrupted() || (await control.resume()))) {
    const probes = Math.min(POSITIONS, request.count - done);
    checksum = pass(probes, checksum);
    done += probes;
  }
  const ms = control.elapsedMs();
  positions.free();
  return { count: done, checksum: checksum >>> 0, ms };
}
