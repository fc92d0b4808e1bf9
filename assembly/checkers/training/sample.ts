export const SAMPLE_SIZE: usize = 16;
const TARGET_SCALE: f32 = 32_767;
/** The score at which `valueOf` is about 0.7. It makes a man worth about 100. */
const SCORE_SCALE: f32 = 75;

/** A position with no capture due, and what it turned out to be worth. */
@unmanaged
export class Sample {
  mover: u32;
  other: u32;
  kings: u32;
  side: i16;
  private scaledTarget: i16;

  /** From -1, a loss for the mover, to 1. */
  @inline
  get target(): f32 {
    return f32(this.scaledTarget) / TARGET_SCALE;
  }

  @inline
  set target(value: f32) {
    this.scaledTarget = i16(nearest(value * TARGET_SCALE));
  }
}

/** @inline */
export function sampleAt(samples: usize, index: i32): Sample {
  return changetype<Sample>(samples + usize(index) * SAMPLE_SIZE);
}

/**
 * A score on the scale of targets. The curve's tails are longer than the logistic's, so that won
 * positions still differ, and the engine learns to finish them.
 * @inline
 */
export function valueOf(score: f32): f32 {
  return score / sqrt(score * score + SCORE_SCALE * SCORE_SCALE);
}

/** The derivative of `valueOf`. @inline */
export function slopeOf(score: f32): f32 {
  const square = score * score + SCORE_SCALE * SCORE_SCALE;
  return (SCORE_SCALE * SCORE_SCALE) / (square * sqrt(square));
}
