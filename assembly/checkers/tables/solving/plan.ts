// Two blocks while they are being solved: those of one material and one advance, for either side to
// move. A *stage* is one placing of the men. Kings move within it, and all other moves leave it.
//
// A stage is worked on 32 positions at a time. One inner king is *free*: a *word* stands for one
// placing of the other kings, and has a bit for each square of the free one. Without kings, a word
// has one bit. With two inner kings or more, a position is in several words; it is *saved* from the
// one in which the free king is the lowest.
import { Arena, Records, Span } from '../../../common/arena';
import { BLACK, WHITE, around, lowest } from '../../board';
import { armyCount, nextSet, rankOfKings, turn } from '../armies';
import { innerSide } from '../blocks/directory';
import { MenOrder, orderOf } from '../blocks/men';

/** For the fields of a plan, and the gaps between its arrays. */
const OVERHEAD: usize = 4096;

/**
 * What moves into a word need to know. A bit that is no position is in neither set, like a won one,
 * so that an impossible move needs no test: it is just a bad move.
 */
@unmanaged
export class Word {
  lost: u32;
  notWon: u32;
}

/** The rest of what is known of a word. */
@unmanaged
export class Notes {
  positions: u32;
  /** Those with no capture pending. */
  quiet: u32;
  /** Those that every move out of the stage loses. */
  trapped: u32;
  /** Those that are won, but only by a king's step. */
  slow: u32;
}

/** A placing of one side's kings but the free one. */
@unmanaged
export class KingSet {
  squares: u32;
  /** The rank of the first saved position of its word, among the inner kings' sets. */
  firstSaved: i32;
  steps: i32;

  /** By how many words a step of one of these kings moves on. */
  @inline
  stepAddress(step: i32): usize {
    return changetype<usize>(this) + offsetof<KingSet>() + usize(step) * sizeof<i32>();
  }
}

@unmanaged
export class Party {
  men: MenOrder;
  advance: i32;
  /** The words of the two blocks that a step of one of its men leads to. */
  advanced: usize;
}

function kingSetBytes(kings: i32): usize {
  return offsetof<KingSet>() + 4 * kings * sizeof<i32>();
}

function listKingSets(arena: Arena, kings: i32, wordsApart: i32): Records<KingSet> {
  const sets = arena.records<KingSet>(armyCount(0, kings), kingSetBytes(kings));
  let squares: u32 = (1 << kings) - 1;
  for (let rank = 0, saved = 0; rank < sets.length; rank++, squares = nextSet(squares)) {
    const set = sets.at(rank);
    set.squares = squares;
    set.firstSaved = saved;
    saved += ctz(squares);
    set.steps = 0;
    for (let rest = squares; rest; rest &= rest - 1) {
      const from = lowest(rest);
      for (let ends = around(from) & ~squares; ends; ends &= ends - 1) {
        const after = rankOfKings(squares ^ from ^ lowest(ends));
        store<i32>(set.stepAddress(set.steps++), (after - rank) * wordsApart);
      }
    }
  }
  return sets;
}

/** A thread's place in its stage, so that it can stop anywhere and any thread can go on. */
@unmanaged
export class Cursor {
  stage: i32;
  /** `IDLE`, `SEEDING`, or the number of a sweep. */
  pass: i32;
  /** The outer kings' sets that this pass has yet to do. */
  linesLeft: i32;
  lastChange: i32;
}

export const IDLE = -2;
export const SEEDING = -1;
const CURSOR_BYTES: usize = 64;

@unmanaged
export class Plan {
  /** It comes first, where threads take from it atomically. */
  nextStage: i32;
  stages: i32;
  black: Party;
  white: Party;
  /** The side of the free king, and all squares if there is one. */
  inner: i32;
  freeSquares: u32;
  innerSets: Records<KingSet>;
  outerSets: Records<KingSet>;
  /** For one side to move: the words of a stage, and the saved indices of one set of outer kings. */
  stageWords: i32;
  lineSize: i32;
  /** A win that needs more is left a draw. */
  mostKingMoves: i32;

  // These go by stage, then by the side to move.
  words: usize;
  notes: Records<Notes>;
  /** For each word, whether one that it leads to has changed. */
  stale: Span<u8>;
  /** For each saved index that is `slow`, how many steps the winner's kings need. */
  kingMoves: Span<u8>;
  cursors: Records<Cursor>;

  @inline
  party(side: i32): Party {
    return select<Party>(this.white, this.black, side == WHITE);
  }

  @inline
  get stageSize(): i32 {
    return this.lineSize * this.outerSets.length;
  }

  @inline
  firstWord(stage: i32, side: i32): i32 {
    return (2 * stage + side) * this.stageWords;
  }

  @inline
  word(number: i32): Word {
    assert(u32(number) < u32(this.notes.length), 'index out of bounds');
    return changetype<Word>(this.words + usize(number) * offsetof<Word>());
  }

  /** The bits of a word with these other inner kings that are saved. */
  @inline
  savedBits(innerKings: u32): u32 {
    return (lowest(innerKings) - 1) & (this.freeSquares | 1);
  }

  menAt(stage: i32, side: i32): u32 {
    const white = this.white;
    const whiteSets = white.men.countAt(white.advance);
    if (side == WHITE) return turn(white.men.setAt(white.advance, stage % whiteSets));
    return this.black.men.setAt(this.black.advance, stage / whiteSets);
  }
}

/** @inline */
function fixedKings(side: i32, blackKings: i32, whiteKings: i32): i32 {
  const kings = select(whiteKings, blackKings, side == WHITE);
  return kings - i32(kings > 0 && side == innerSide(blackKings, whiteKings));
}

function stageWordsOf(blackKings: i32, whiteKings: i32): i32 {
  return (
    armyCount(0, fixedKings(BLACK, blackKings, whiteKings)) *
    armyCount(0, fixedKings(WHITE, blackKings, whiteKings))
  );
}

function wordCount(size: i32, blackKings: i32, whiteKings: i32): usize {
  const stages = size / armyCount(0, blackKings) / armyCount(0, whiteKings);
  return 2 * stages * stageWordsOf(blackKings, whiteKings);
}

/** For the words of two blocks of this `size`, which the blocks before them need in turn. */
export function wordsBytes(size: i32, blackKings: i32, whiteKings: i32): usize {
  return wordCount(size, blackKings, whiteKings) * offsetof<Word>();
}

/** For all else. */
export function planBytes(size: i32, blackKings: i32, whiteKings: i32, threads: i32): usize {
  let bytes = OVERHEAD + usize(threads) * CURSOR_BYTES + 2 * usize(size);
  for (let side = BLACK; side <= WHITE; side++) {
    const kings = fixedKings(side, blackKings, whiteKings);
    bytes += usize(armyCount(0, kings)) * kingSetBytes(kings);
  }
  return bytes + wordCount(size, blackKings, whiteKings) * (offsetof<Notes>() + 1);
}

function createParty(arena: Arena, men: i32, advance: i32, advanced: usize): Party {
  const party = arena.make<Party>();
  party.men = orderOf(men);
  party.advance = advance;
  party.advanced = advanced;
  return party;
}

/** `afterBlack` and `afterWhite` are the `words` of the plans with that side's advance one more. */
export function createPlan(
  address: usize,
  bytes: usize,
  threads: i32,
  mostKingMoves: i32,
  words: usize,
  afterBlack: usize,
  afterWhite: usize,
  blackMen: i32,
  blackKings: i32,
  whiteMen: i32,
  whiteKings: i32,
  blackAdvance: i32,
  whiteAdvance: i32,
): Plan {
  const arena = Arena.over(address, bytes);
  const plan = arena.make<Plan>();
  plan.black = createParty(arena, blackMen, blackAdvance, afterBlack);
  plan.white = createParty(arena, whiteMen, whiteAdvance, afterWhite);
  plan.stages = plan.black.men.countAt(blackAdvance) * plan.white.men.countAt(whiteAdvance);

  const inner = innerSide(blackKings, whiteKings);
  plan.inner = inner;
  plan.freeSquares = blackKings + whiteKings > 0 ? ~0 : 0;
  plan.innerSets = listKingSets(arena, fixedKings(inner, blackKings, whiteKings), 1);
  plan.outerSets = listKingSets(
    arena,
    fixedKings(inner ^ 1, blackKings, whiteKings),
    plan.innerSets.length,
  );
  plan.stageWords = stageWordsOf(blackKings, whiteKings);
  plan.lineSize = armyCount(0, select(whiteKings, blackKings, inner == WHITE));

  plan.mostKingMoves = mostKingMoves;
  plan.words = words;
  plan.notes = arena.records<Notes>(plan.firstWord(plan.stages, BLACK));
  plan.stale = arena.dirtySpan<u8>(plan.notes.length);
  plan.kingMoves = arena.dirtySpan<u8>(2 * plan.stages * plan.stageSize);
  plan.cursors = arena.records<Cursor>(threads, CURSOR_BYTES);
  for (let thread = 0; thread < threads; thread++) plan.cursors.at(thread).pass = IDLE;
  return plan;
}
