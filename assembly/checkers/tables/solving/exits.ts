// The first pass over a stage: what the moves that leave it say of each position. Steps of men are
// read a word at a time; captures and crownings are looked up one by one.
import { BLACK, SECOND_ROW, SEVENTH_ROW, WHITE, downLeft, downRight, lowest } from '../../board';
import { movingDown, movingUp, upLeft, upRight } from '../../board';
import { jumpers } from '../../moves';
import { rankOfKings } from '../armies';
import { numberIn } from '../blocks/men';
import { DRAWN, LOST, MISSING, WON } from '../blocks/results';
import { bestCapture, landings, resultOf, resultOfMove } from '../blocks/results';
import { Plan, Word } from './plan';

/** @inline */
function forwards(men: u32, side: i32): u32 {
  return side == BLACK ? downLeft(men) | downRight(men) : upLeft(men) | upRight(men);
}

/** @inline */
function aboutToCrown(men: u32, side: i32): u32 {
  return men & select(SEVENTH_ROW, SECOND_ROW, side == BLACK);
}

/**
 * The squares of the free king with which the mover has a capture. The other pieces are given.
 * @inline
 */
function capturing(plan: Plan, mover: u32, other: u32, kings: u32, side: i32): u32 {
  const empty = ~(mover | other);
  const down = movingDown(mover, kings, side);
  const up = movingUp(mover, kings, side);
  // Among the others, it can only be in the way, and of one landing at most.
  const ends = landings(down, up, other) & empty;
  const blocking = select<u32>(0, ends & plan.freeSquares, ends & (ends - 1));
  const jumping = landings(empty, empty, other);
  const jumped =
    (downRight(down) & upLeft(empty)) |
    (downLeft(down) & upRight(empty)) |
    (upLeft(up) & downRight(empty)) |
    (upRight(up) & downLeft(empty));
  const involved = select(jumping, jumped, side == plan.inner) & plan.freeSquares;
  return select<u32>(~blocking, 0, ends) | involved;
}

/** The best of a position's captures, or if it has none, of its crownings. */
function bestExit(mover: u32, other: u32, kings: u32, side: i32): i32 {
  const origins = jumpers(mover, other, kings, side);
  if (origins) return bestCapture(origins, mover, other, kings, side);
  let best = LOST;
  for (let men = aboutToCrown(mover & ~kings, side); men; men &= men - 1) {
    const from = lowest(men);
    for (
      let ends = forwards(from, side) & ~(mover | other);
      ends && best != WON;
      ends &= ends - 1
    ) {
      const to = lowest(ends);
      best = max(best, resultOfMove(resultOf(other, mover ^ from ^ to, kings | to, side ^ 1)));
    }
  }
  return best;
}

/** Sets each word from `first` to `end` to the union of those that the steps of men lead to. */
function uniteSteps(plan: Plan, stage: i32, side: i32, men: u32, first: i32, end: i32): void {
  const own = plan.words + plan.firstWord(stage, side) * offsetof<Word>();
  for (let word = first; word < end; word++) store<u64>(own + word * offsetof<Word>(), 0);

  const party = plan.party(side);
  const whiteSets = plan.white.men.countAt(plan.white.advance);
  for (let rest = men ^ aboutToCrown(men, side); rest; rest &= rest - 1) {
    const from = lowest(rest);
    for (let ends = forwards(from, side) & ~men; ends; ends &= ends - 1) {
      const number = numberIn(party.men.placeOf(men ^ from ^ lowest(ends), side == WHITE));
      const after =
        side == BLACK
          ? number * whiteSets + (stage % whiteSets)
          : (stage / whiteSets) * party.men.countAt(party.advance + 1) + number;
      const replies = party.advanced + plan.firstWord(after, side ^ 1) * offsetof<Word>();
      for (let at = first * offsetof<Word>(); at < end * offsetof<Word>(); at += offsetof<Word>()) {
        store<u64>(own + at, load<u64>(own + at) | load<u64>(replies + at));
      }
    }
  }
}

/** The best exit of a position that is saved from another word of its line, and so has been seen. */
function seenExit(plan: Plan, line: i32, innerKings: u32, free: u32): i32 {
  const bit = lowest(innerKings);
  const word = line + rankOfKings(innerKings ^ bit ^ free);
  if (!(plan.word(word).notWon & bit)) return WON;
  return plan.notes.at(word).trapped & bit ? LOST : DRAWN;
}

/** Seeds the lines from `firstLine` to `endLine`: the words of those sets of outer kings. */
export function seedLines(plan: Plan, stage: i32, side: i32, firstLine: i32, endLine: i32): void {
  const innerSets = plan.innerSets;
  const men = plan.menAt(stage, side);
  const otherMen = plan.menAt(stage, side ^ 1);
  const isInner = side == plan.inner;
  const mayCrown: u32 = aboutToCrown(men, side) ? ~0 : 0;
  uniteSteps(plan, stage, side, men, firstLine * innerSets.length, endLine * innerSets.length);

  for (let outer = firstLine; outer < endLine; outer++) {
    const outerKings = plan.outerSets.at(outer).squares;
    const line = plan.firstWord(stage, side) + outer * innerSets.length;
    for (let inner = innerSets.length - 1; inner >= 0; inner--) {
      const innerKings = innerSets.at(inner).squares;
      const kings = outerKings | innerKings;
      const mover = men | select(innerKings, outerKings, isInner);
      const other = otherMen | select(outerKings, innerKings, isInner);
      const collisions = (men & otherMen) | (outerKings & innerKings) | (kings & (men | otherMen));
      const positions: u32 = collisions ? 0 : plan.freeSquares ? ~(mover | other) : 1;
      const quiet = positions & ~capturing(plan, mover, other, kings, side);

      const word = plan.word(line + inner);
      let won = quiet & word.lost;
      let holding = quiet & word.notWon;
      const saved = plan.savedBits(innerKings);
      for (let rest = (positions ^ quiet) | (quiet & ~won & mayCrown); rest; rest &= rest - 1) {
        const bit = lowest(rest);
        const free = bit & plan.freeSquares;
        const own = select<u32>(free, 0, isInner);
        const exit =
          bit & saved
            ? bestExit(mover | own, other | (free ^ own), kings | free, side)
            : seenExit(plan, line, innerKings, free);
        // Even a release build must not save a guess.
        if (exit == MISSING) unreachable();
        won |= select<u32>(bit, 0, exit == WON);
        holding |= select<u32>(bit, 0, exit != LOST);
      }

      word.lost = 0;
      word.notWon = positions & ~won;
      const notes = plan.notes.at(line + inner);
      notes.positions = positions;
      notes.quiet = quiet;
      notes.trapped = positions & ~holding;
      notes.slow = 0;
      plan.stale[line + inner] = u8(word.notWon != 0);
    }
  }
}
