// Retrograde analysis of one slice and its twin, given all the slices that they lead to.
//
//   1. Seed every entry from its captures and crownings (seed.ts).
//   2. For each distance in turn, pass the results at that distance one ply back (retreat.ts).
//   3. Call the rest draws.
//
// The work is cut into blocks and its place is kept in globals, so it can stop and go on anywhere.
import { interrupted } from '../../common/host';
import { armyCount } from './armies';
import { Draft } from './draft';
import { NO_POSITION } from './probe';
import { declareDraws, retreat } from './retreat';
import { seedRow } from './seed';

/** Entries between two calls of `interrupted`: a millisecond or two of seeding. */
const BLOCK = 32_768;

// A pass is one of these, or else the value that is being passed back.
const SEEDING = 0;
const DRAWING = -1;
const FINISHED = -2;

const FIRST = memory.data(offsetof<Draft>(), 4);
const SECOND = memory.data(offsetof<Draft>(), 4);

let pass = FINISHED;
let current: usize = 0;
let cursor = 0;
/** No entry is above this. */
let highest = 0;

/**
 * Sets out to fill `entries` and `twinEntries`, which are the same if the material is equal.
 * `scratch` has a byte for each entry of both, and 8 for each army.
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
  const draft = changetype<Draft>(FIRST);
  const twin = changetype<Draft>(entries == twinEntries ? FIRST : SECOND);
  const rest = draft.open(entries, scratch, moverMen, moverKings, armyCount(otherMen, otherKings));
  if (twin != draft) twin.open(twinEntries, rest, otherMen, otherKings, draft.columns);
  draft.twin = twin;
  twin.twin = draft;
  pass = SEEDING;
  current = FIRST;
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
    const draft = changetype<Draft>(current);
    workOnBlock(draft);
    if (cursor < draft.size) continue;
    cursor = 0;
    current = changetype<usize>(draft.twin);
    if (current == FIRST) pass = nextPass();
  }
  return true;
}
