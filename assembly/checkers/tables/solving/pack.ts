// Turns one side's half of a solved plan into a block, and counts its positions.
import { BLACK, count } from '../../board';
import { DRAWN, LOST, WON } from '../blocks/results';
import { RunWriter } from '../blocks/runs';
import { Plan } from './plan';

/** The binding reads these fields as an array. */
@unmanaged
class Packed {
  resultBytes: i32;
  kingMoveBytes: i32;
  wins: i32;
  losses: i32;
  draws: i32;
  /** The most king moves that a win needs, and such a position. */
  kingMoves: i32;
  black: u32;
  white: u32;
  kings: u32;
}

const PACKED = changetype<Packed>(memory.data(offsetof<Packed>(), 4));
const RESULT_WRITER = changetype<RunWriter>(memory.data(offsetof<RunWriter>(), 4));
const MOVE_WRITER = changetype<RunWriter>(memory.data(offsetof<RunWriter>(), 4));

/** Writes the bits `wanted` of a word, skipping from each change of result to the next. @inline */
function putResults(index: i32, wanted: u32, lost: u32, notWon: u32): void {
  for (let result = RESULT_WRITER.value; ;) {
    const alike = select(lost, select(~notWon, notWon ^ lost, result == WON), result == LOST);
    const changes = result < 0 ? wanted : wanted & ~alike;
    if (!changes) return;
    const bit = ctz(changes);
    result = select(LOST, select(DRAWN, WON, (notWon >> bit) & 1), (lost >> bit) & 1);
    RESULT_WRITER.put(index + bit, result);
    wanted &= u32(~0) << bit;
  }
}

function noteSlowest(plan: Plan, stage: i32, innerKings: u32, outerKings: u32): void {
  const blackKings = select(innerKings, outerKings, plan.inner == BLACK);
  PACKED.kings = innerKings | outerKings;
  PACKED.black = plan.menAt(stage, BLACK) | blackKings;
  PACKED.white = plan.menAt(stage, BLACK ^ 1) | (PACKED.kings ^ blackKings);
}

/**
 * Writes the runs of the results at `output`, and those of the king moves one block's size after
 * that. `output` has three times that size.
 */
export function packBlock(plan: Plan, side: i32, output: usize): Packed {
  const size = plan.stages * plan.stageSize;
  memory.fill(changetype<usize>(PACKED), 0, offsetof<Packed>());
  RESULT_WRITER.open(output, 0);
  MOVE_WRITER.open(output + size, output + 2 * size);

  for (let stage = 0; stage < plan.stages; stage++) {
    const toKingMoves = (stage + side) * plan.stageSize;
    let number = plan.firstWord(stage, side);
    for (let outer = 0; outer < plan.outerSets.length; outer++) {
      const line = stage * plan.stageSize + outer * plan.lineSize;
      for (let inner = 0; inner < plan.innerSets.length; inner++, number++) {
        const innerSet = plan.innerSets.at(inner);
        const word = plan.word(number);
        const notes = plan.notes.at(number);
        const saved = notes.positions & plan.savedBits(innerSet.squares);
        PACKED.wins += count(saved & ~word.notWon);
        PACKED.losses += count(saved & word.lost);
        PACKED.draws += count(saved & (word.notWon ^ word.lost));

        const index = line + innerSet.firstSaved;
        putResults(index, saved & notes.quiet, word.lost, word.notWon);
        for (let rest = saved & notes.slow; rest; rest &= rest - 1) {
          const bit = ctz(rest);
          const kingMoves = i32(plan.kingMoves[toKingMoves + index + bit]);
          MOVE_WRITER.put(index + bit, kingMoves);
          if (kingMoves <= PACKED.kingMoves) continue;
          PACKED.kingMoves = kingMoves;
          noteSlowest(plan, stage, innerSet.squares | (1 << bit), plan.outerSets.at(outer).squares);
        }
      }
    }
  }
  PACKED.resultBytes = RESULT_WRITER.close(size);
  PACKED.kingMoveBytes = MOVE_WRITER.close(size);
  return PACKED;
}
