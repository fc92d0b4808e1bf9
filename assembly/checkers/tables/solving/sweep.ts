// A later pass over a stage: one side's positions learn from the steps of its kings.
import { around } from '../../board';
import { Plan, Word } from './plan';

/**
 * Sweeps the lines from `firstLine` to `endLine`, and says whether any position was settled. One
 * that is won now needs `kingMoves` steps.
 */
export function sweepLines(
  plan: Plan,
  stage: i32,
  side: i32,
  firstLine: i32,
  endLine: i32,
  kingMoves: i32,
): bool {
  const innerSets = plan.innerSets;
  const lineWords = innerSets.length;
  const stale = plan.stale;
  const isInner = side == plan.inner;
  const first = plan.firstWord(stage, side);
  const toReplies = plan.firstWord(stage, side ^ 1) - first;
  let hasChanged = false;

  for (let outer = firstLine; outer < endLine; outer++) {
    for (let inner = 0, number = first + outer * lineWords; inner < lineWords; inner++, number++) {
      if (!stale[number]) continue;
      stale[number] = 0;
      const word = plan.word(number);
      const open = word.notWon & ~word.lost;
      if (!open) continue;

      // 1. What the steps of this side's kings lead to.
      const innerSet = innerSets.at(inner);
      const outerSet = plan.outerSets.at(outer);
      const own = isInner ? innerSet : outerSet;
      const still = plan.word(number + toReplies);
      let replies: u64 = 0;
      for (let step = 0, steps = own.steps; step < steps; step++) {
        const offset = load<i32>(own.stepAddress(step)) * offsetof<Word>();
        replies |= load<u64>(changetype<usize>(still) + offset);
      }
      let winning = u32(replies);
      let holding = u32(replies >> 32);
      if (isInner) {
        winning |= around(still.lost & plan.freeSquares);
        holding |= around(still.notWon & plan.freeSquares);
      }

      // 2. What that settles.
      const notes = plan.notes.at(number);
      const won = open & notes.quiet & winning;
      const lost = open & notes.trapped & ~(notes.quiet & holding);
      if (!(won | lost)) continue;
      hasChanged = true;
      word.notWon ^= won;
      word.lost |= lost;
      notes.slow |= won;
      const index =
        (2 * stage + side) * plan.stageSize + outer * plan.lineSize + innerSet.firstSaved;
      for (let rest = won & plan.savedBits(innerSet.squares); rest; rest &= rest - 1) {
        plan.kingMoves[index + ctz(rest)] = u8(kingMoves);
      }

      // 3. A step can be taken back, so the other side's steps also list the words that lead here.
      const others = isInner ? outerSet : innerSet;
      if (!isInner) stale[number + toReplies] = 1;
      for (let step = 0, steps = others.steps; step < steps; step++) {
        stale[number + toReplies + load<i32>(others.stepAddress(step))] = 1;
      }
    }
  }
  return hasChanged;
}
