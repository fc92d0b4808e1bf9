// Retrograde analysis of one slice and its twin, given all the slices that they lead to.
//
//   1. Seed every entry from its captures and crownings (seed.ts).
//   2. For each distance in turn, pass the results at that distance one ply back (retreat.ts).
//   3. Call the rest draws.
//
// The work is cut into blocks and its place is kept in globals, so it can stop and go on anywhere.
import { Arena } from '../../common/arena';
import { interrupted } from '../../common/host';
import { armyCount } from './armies';
import { Army, Draft } from './draft';
import { NO_POSITION } from './slices';
import { declareDraws, retreat } from './retreat';
import { seedRow } from './seed';

/** Entries between two calls of `interrupted`: a millisecond or two of seeding. */
const BLOCK = 32_768;

// A pass is one of these, or else the value that is being passed back.
const SEEDING = 0;
const DRAWING = -1;
const FINISHED = -2;

/** For the two drafts' fields and the gaps between arrays, and for vectors read past the end. */
const OVERHEAD: usize = 1024;

let pass = FINISHED;
let first = changetype<Draft>(0);
let current = first;
let cursor = 0;
/** No entry is above this. */
let highest = 0;

/** A byte for each entry of a slice and of its twin, and the armies of both sides. */
export function scratchBytes(
  moverMen: i32,
  moverKings: i32,
  otherMen: i32,
  otherKings: i32,
): usize {
  const columns = usize(armyCount(moverMen, moverKings));
  const rows = usize(armyCount(otherMen, otherKings));
  return 2 * columns * rows + (columns + rows) * offsetof<Army>() + OVERHEAD;
}

/**
 * Sets out to fill `entries` and `twinEntries`, which are the same if the material is equal.
 * `scratch` has `scratchBytes` bytes.
 */
export function beginSlices(
  entries: usize,
  twinEntries: usize,
  scratch: usize,
  moverMen: i32,
  moverKings: i32,
  otherMen: i32,
  otherKings: i32,
): void {
  const arena = Arena.over(scratch, scratchBytes(moverMen, moverKings, otherMen, otherKings));
  const draft = arena.make<Draft>();
  const twin = entries == twinEntries ? draft : arena.make<Draft>();
  draft.open(entries, arena, moverMen, moverKings, armyCount(otherMen, otherKings));
  if (twin != draft) twin.open(twinEntries, arena, otherMen, otherKings, draft.columns);
  draft.twin = twin;
  twin.twin = draft;
  pass = SEEDING;
  first = current = draft;
  cursor = 0;
  highest = 0;
}

function workOnBlock(draft: Draft): void {
  const end = min(cursor + BLOCK, draft.size);
  if (pass == SEEDING) {
    for (; cursor < end; cursor += draft.columns) {
      highest = max(highest, seedRow(draft, cursor / draft.columns));
    }
    return;
  }
  if (pass == DRAWING) declareDraws(draft, cursor, end);
  else if (retreat(draft, cursor, end, pass)) highest = max(highest, pass + 1);
  cursor = end;
}

function nextPass(): i32 {
  if (pass == DRAWING) return FINISHED;
  // Even a release build must not write a distance that does not fit.
  if (highest >= NO_POSITION - 1) unreachable();
  return pass < highest ? pass + 1 : DRAWING;
}

/** Works until the slices are finished, which it returns, or until it is interrupted. */
export function continueSlices(): bool {
  while (pass != FINISHED) {
    if (interrupted()) return false;
    workOnBlock(current);
    if (cursor < current.size) continue;
    cursor = 0;
    current = current.twin;
    if (current == first) pass = nextPass();
  }
  return true;
}
