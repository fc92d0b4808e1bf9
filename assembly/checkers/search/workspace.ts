// What each thread of a search has to itself.
import { Arena, Span } from '../../common/arena';
import { NETWORK_SCRATCH_SIZE } from '../evaluation/network';
import { FRAME_SIZE, Frame } from './frame';
import { COUNTERS } from './ordering';
import { MAX_PLY, QUIET_PLIES_TO_DRAW } from './scores';

/** The game's history, then the root and the plies after it. */
const FRAMES = QUIET_PLIES_TO_DRAW + MAX_PLY + 1;
/** For the fields, the arrays' lengths, and the gaps before cache lines. */
const OVERHEAD: usize = 512;
const WORKSPACE_SIZE: usize =
  OVERHEAD + COUNTERS * sizeof<i16>() + NETWORK_SCRATCH_SIZE + usize(FRAMES) * FRAME_SIZE;

@unmanaged
export class Workspace {
  /** The thread's node count. It comes first, where the binding reads it. */
  tally: f64;
  history: Span<i16>;
  networkScratch: Span<u8>;
  root: Frame;
}

export function workspacesBytes(threads: i32): usize {
  return usize(threads) * (WORKSPACE_SIZE + OVERHEAD);
}

/** Lays out a blank workspace for each thread, in `workspacesBytes(threads)` zeroed bytes. */
export function createWorkspaces(block: usize, threads: i32): Span<Workspace> {
  const arena = Arena.over(block, workspacesBytes(threads));
  const workspaces = arena.span<Workspace>(threads);
  for (let thread = 0; thread < threads; thread++) {
    const own = arena.split(WORKSPACE_SIZE);
    const workspace = own.make<Workspace>();
    workspace.history = own.dirtySpan<i16>(COUNTERS);
    workspace.networkScratch = own.dirtySpan<u8>(i32(NETWORK_SCRATCH_SIZE));
    workspace.root = own.records<Frame>(FRAMES, FRAME_SIZE).at(QUIET_PLIES_TO_DRAW);
    workspaces[thread] = workspace;
  }
  return workspaces;
}

export function workspaceOf(workspaces: Span<Workspace>, thread: i32): Workspace {
  return workspaces[thread];
}
