// The task `network`: the network alone, on seeded inputs, for the benchmark.
import { seededRandom } from '../../../base/random.js';
import type { TaskControl } from '../../../game/engine.js';
import type { NetworkTrial, PlayoutRequest } from '../tasks.js';
import { FEATURE_ONE } from './wasm/weights.js';

/** A network on one size of board. Its arrays go cell by cell, and in a cell by channel. */
export interface BareNetwork {
  readonly features: Int16Array;
  readonly policy: Float32Array;
  /** From the features to the policy's logits. It returns the log odds. */
  run(): number;
}

/** About as many of a real position's features are on. */
const SHARE_ON = 0.25;
/** Between two runs. Filling them all anew would be much of what is timed. */
const CHANGED_FEATURES = 16;

export async function runNetworkTrial(
  network: BareNetwork,
  request: PlayoutRequest,
  control: TaskControl,
): Promise<NetworkTrial> {
  const { features, policy } = network;
  const random = seededRandom(request.seed);
  const feature = (): number => (random() < SHARE_ON ? FEATURE_ONE : 0);
  features.set(features.map(feature));
  const value = new Float32Array(1);
  const valueBits = new Int32Array(value.buffer);
  const policyBits = new Int32Array(policy.buffer, policy.byteOffset, policy.length);

  control.startClock();
  let checksum = 0;
  let count = 0;
  for (; count < request.count && (!control.interrupted() || (await control.resume())); count++) {
    value[0] = network.run();
    checksum ^= valueBits[0];
    for (const bits of policyBits) checksum = Math.imul(checksum ^ bits, 0x01000193);
    for (let changed = 0; changed < CHANGED_FEATURES; changed++) {
      features[Math.floor(random() * features.length)] = feature();
    }
  }
  return { count, checksum: checksum >>> 0, ms: control.elapsedMs() };
}
