// Counts a thread's nodes, and says when it must stop.
import { mustStop } from '../../common/threads';

const NODES_BETWEEN_POLLS = 1024;

/** Whether the search is unwinding. Scores mean nothing from then on. */
export let stopped = false;

let nodes: u64 = 0;
let limit: u64 = 0;
let nextPoll: u64 = 0;
let tally: usize = 0;

/** Starts counting from zero. The count is copied now and then to the f64 at `tallyAddress`. */
export function attachBudget(tallyAddress: usize): void {
  tally = tallyAddress;
  nodes = 0;
  nextPoll = NODES_BETWEEN_POLLS;
}

/** Lets the search run until it has counted `nodeLimit` nodes in all. */
export function allow(nodeLimit: f64): void {
  limit = u64(nodeLimit);
  nextPoll = min(nextPoll, limit);
  stopped = false;
}

export function publishNodes(): f64 {
  store<f64>(tally, f64(nodes));
  return f64(nodes);
}

function poll(): bool {
  publishNodes();
  stopped = nodes >= limit || mustStop();
  nextPoll = min(nodes + NODES_BETWEEN_POLLS, limit);
  return stopped;
}

/** Counts a node, or returns false if the search must stop instead. @inline */
export function countNode(): bool {
  if (nodes >= nextPoll && poll()) return false;
  nodes++;
  return true;
}
