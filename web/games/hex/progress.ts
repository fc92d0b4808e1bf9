// How a search of the solver's has gone so far.
import type { SolveProgress } from '../../../src/games/hex/tasks.js';

const MAX_SAMPLES = 200;

export interface Sample {
  readonly ms: number;
  readonly proof: number;
  readonly disproof: number;
}

export interface Progress {
  readonly latest: SolveProgress;
  /** Of the one question that is in hand, evenly spread over its time. */
  readonly samples: readonly Sample[];
}

/** What the proof numbers are about: the position, or one of its moves. */
function subjectOf({ stage, line }: SolveProgress): string | undefined {
  return stage === 'moves' ? line?.[0] : stage;
}

export function advance(before: Progress | null, latest: SolveProgress): Progress {
  const { ms, proof, disproof } = latest;
  let samples = before && subjectOf(before.latest) === subjectOf(latest) ? before.samples : [];
  if (samples.length === MAX_SAMPLES) samples = samples.filter((_, index) => index % 2 === 0);
  const [first, last = first] = [samples[0], samples.at(-1)];
  const isDue = !first || ms - last.ms >= (last.ms - first.ms) / MAX_SAMPLES;
  return {
    latest,
    samples: proof && disproof && isDue ? [...samples, { ms, proof, disproof }] : samples,
  };
}
