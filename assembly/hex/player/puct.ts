// The search with the network: it values a leaf, and its priors share out the visits (PUCT).
import { Span } from '../../common/arena';
import { bestOfFour, Node } from './node';

export const PUCT_ARRAYS = 3;
const PRIORS = 2;

/** This and the next were fitted to games with random settings: the values deserve more trust than the priors. */
const EXPLORATION: f32 = 1.1;
/** An untried move is taken to be this much worse than its node. */
const FIRST_PLAY_PENALTY: f32 = 0.2;
/** In a lopsided position win rates differ less, and both terms shrink: to this share at most. */
const LEAST_SPREAD: f32 = 0.15;

/** Gives a new node a prior for each cell. */
export function setPriors(node: Node, policy: Span<f32>): void {
  memory.fill(node.entry(PRIORS, 0), 0, 4 * node.width);
  memory.copy(node.entry(PRIORS, 0), policy.addressOf(0), 4 * policy.length);
}

/** Shares out the priors of closed moves among the open ones. */
export function rescalePriors(node: Node): void {
  let total: f32 = 1e-9;
  for (let cell = 0; cell < node.width; cell++) {
    if (node.meanOf(cell) >= 0) total += load<f32>(node.entry(PRIORS, cell));
  }
  for (let cell = 0; cell < node.width; cell++) {
    const entry = node.entry(PRIORS, cell);
    if (node.meanOf(cell) >= 0) store<f32>(entry, load<f32>(entry) / total);
  }
}

export function chooseByPriors(node: Node): i32 {
  const mean = <f32>node.mean();
  const spread = Mathf.sqrt(max<f32>(4 * mean * (1 - mean), LEAST_SPREAD * LEAST_SPREAD));
  const untried = f32x4.splat(mean - FIRST_PLAY_PENALTY * spread);
  const bonus = f32x4.splat(EXPLORATION * spread * Mathf.sqrt(<f32>(node.visits + 1)));
  const arrayBytes = 4 * node.width;
  let bestScores = f32x4.splat(-1);
  let bestCells = i32x4.splat(0);
  let cells = i32x4(0, 1, 2, 3);
  for (let entry = node.entry(0, 0), end = entry + arrayBytes; entry < end; entry += 16) {
    const visits = f32x4.convert_i32x4_s(v128.load(entry));
    const means = v128.load(entry + arrayBytes);
    const values = v128.bitselect(untried, means, f32x4.eq(visits, f32x4.splat(0)));
    const shares = f32x4.div(
      v128.load(entry + PRIORS * arrayBytes),
      f32x4.add(visits, f32x4.splat(1)),
    );
    const scores = f32x4.add(values, f32x4.mul(shares, bonus));
    const better = v128.and(f32x4.gt(scores, bestScores), f32x4.ge(means, f32x4.splat(0)));
    bestScores = v128.bitselect(scores, bestScores, better);
    bestCells = v128.bitselect(cells, bestCells, better);
    cells = i32x4.add(cells, i32x4.splat(4));
  }
  return bestOfFour(bestScores, bestCells);
}
