// The network by itself, on inputs that the binding gives. These are exports of the core.
import { Arena } from '../../common/arena';
import { FEATURES } from './grid';
import { Head, Network } from './network';

export function trialBytes(weights: usize): usize {
  return Network.bytesFor(weights);
}

export function createTrial(block: usize, weights: usize, columns: i32, rows: i32): usize {
  const network = Network.create(Arena.over(block, trialBytes(weights)), weights, columns, rows);
  network.grid.orient(false, false);
  return changetype<usize>(network);
}

/** Reads each cell's int16 `features`, writes its float to `policy`, and returns the log odds. */
export function runTrial(trial: usize, features: usize, policy: usize): f32 {
  const network = changetype<Network>(trial);
  const points = network.grid.points;
  const cellCount = network.grid.cellCount;
  for (let cell = 0; cell < cellCount; cell++) {
    const target = network.features.addressOf(points[cell], 0);
    memory.copy(target, features + 2 * cell * FEATURES, 2 * FEATURES);
  }
  const logOdds = network.run(0);
  for (let cell = 0; cell < cellCount; cell++) {
    store<f32>(policy + 4 * cell, network.logitOf(Head.POLICY, cell));
  }
  return logOdds;
}
