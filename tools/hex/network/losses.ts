// How far each of the network's answers is from its target, in nats. Each function that is given
// logits replaces them by the slopes of its loss, times `weight`.

/**
 * A softmax ignores what is added to all its logits, so nothing would keep them from drifting out
 * of an int16. This weak pull towards zero does.
 */
const ANCHOR = 0.001;

export function sigmoid(logOdds: number): number {
  return 1 / (1 + Math.exp(-Math.max(-30, Math.min(logOdds, 30))));
}

function divergence(target: number, predicted: number): number {
  return target > 0 ? target * Math.log(target / predicted) : 0;
}

export function chanceLoss(target: number, predicted: number): number {
  return divergence(target, predicted) + divergence(1 - target, 1 - predicted);
}

/** A softmax over the cells that are zero in `cells`. Without a `target` there is no loss. */
export function learnChoice(
  logits: Float32Array,
  cells: Uint8Array,
  target: Float32Array | null,
  weight: number,
): number {
  if (!target) {
    logits.fill(0);
    return 0;
  }
  let highest = -Infinity;
  for (let cell = 0; cell < cells.length; cell++) {
    if (!cells[cell]) highest = Math.max(highest, logits[cell]);
  }
  let total = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    total += logits[cell] = cells[cell] ? 0 : Math.exp(Math.max(logits[cell] - highest, -80));
  }
  const pull = ANCHOR * (highest + Math.log(total));
  let loss = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    const predicted = logits[cell] / total;
    loss += divergence(target[cell], predicted);
    logits[cell] = weight * (predicted * (1 + pull) - target[cell]);
  }
  return loss;
}

/** The mean over the board of a chance for each cell. */
export function learnChances(
  logits: Float32Array,
  targetOf: (cell: number) => number,
  weight: number,
): number {
  let loss = 0;
  for (let cell = 0; cell < logits.length; cell++) {
    const [target, predicted] = [targetOf(cell), sigmoid(logits[cell])];
    loss += chanceLoss(target, predicted) / logits.length;
    logits[cell] = (weight * (predicted - target)) / logits.length;
  }
  return loss;
}
