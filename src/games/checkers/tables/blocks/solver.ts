// The binding of assembly/checkers/tables/solving: it solves an ending, block by block.
import type { Region } from '../../../../runtime/heap.js';
import { formatFen } from '../../rules/fen.js';
import { inSquareOrder, paced, type Pace, type TableCore } from '../core.js';
import { countsOf, pairOf, sizeOf, type Material } from '../material.js';
import { advancesOf, blockCount, numberOf, type Census, type Kind, type Place } from './layout.js';

export interface SolvedEnding extends Record<Kind, Uint8Array[]> {
  /** For Black to move, and unless the sides are equal, for White. */
  readonly censuses: readonly Census[];
}

export interface Work {
  readonly core: TableCore;
  /** Threads that are ready, besides this one. */
  readonly helpers: number;
  readonly pace: Pace;
  /** Told how much of an ending is done, from 0 to 1. */
  readonly onProgress: (ending: Material, done: number) => void;
}

/** A smaller block is solved before a helper has woken up. */
const LEAST_SHARED_SIZE = 2 ** 15;
/** What a byte holds. With six pieces, the slowest win needs 41. */
const MOST_KING_MOVES = 255;
/** The fields of `Packed`, in assembly/checkers/tables/solving/pack.ts. */
const PACKED_FIELDS = 9;

export class EndingSolver {
  private readonly solved: SolvedEnding;
  private solvedSize = 0;
  /**
   * By White's advance, the words of the block that was solved last. Blocks go from the most
   * advanced back, so these include the two that the next one leads to.
   */
  private readonly words: (Region | undefined)[] = [];

  /** The results of all that `ending` leads to must be in the core's memory. */
  constructor(
    private readonly work: Work,
    private readonly ending: Material,
    /** Slower wins are taken for draws. */
    private readonly mostKingMoves = MOST_KING_MOVES,
  ) {
    const noBlocks = (): Uint8Array[] =>
      Array.from({ length: blockCount(ending) }, () => new Uint8Array());
    const empty = { win: 0, loss: 0, draw: 0, kingMoves: 0, slowestWinFen: null };
    this.solved = {
      results: noBlocks(),
      moves: noBlocks(),
      censuses: pairOf(ending).map(() => ({ ...empty })),
    };
  }

  /** `null` if it was stopped. */
  async solve(): Promise<SolvedEnding | null> {
    const { work, ending } = this;
    try {
      for (let black = advancesOf(ending.moverMen) - 1; black >= 0; black--) {
        for (let white = advancesOf(ending.otherMen) - 1; white >= 0; white--) {
          if (!(await work.pace.resume()) || !(await this.solveAt(black, white))) return null;
          work.onProgress(ending, this.solvedSize / sizeOf(ending));
        }
      }
      return this.solved;
    } finally {
      for (const region of this.words) region?.free();
    }
  }

  private async solveAt(blackAdvance: number, whiteAdvance: number): Promise<boolean> {
    const { work, ending, words } = this;
    const { exports, heap } = work.core;
    const where = [...countsOf(ending), blackAdvance, whiteAdvance] as const;
    const size = exports.blockSize(...where);
    if (size === 0) return true;

    const helpers = size < LEAST_SHARED_SIZE ? 0 : work.helpers;
    const shape = [size, ending.moverKings, ending.otherKings] as const;
    const [afterBlack, afterWhite] = [words[whiteAdvance], words[whiteAdvance + 1]];
    const own = (words[whiteAdvance] = heap.allocate(exports.wordsBytes(...shape)));
    const planBytes = exports.planBytes(...shape, 1 + helpers);
    const scratch = heap.allocate(planBytes + 3 * size);
    try {
      const plan = exports.createPlan(
        scratch.address,
        planBytes,
        1 + helpers,
        this.mostKingMoves,
        own.address,
        afterBlack?.address ?? 0,
        afterWhite?.address ?? 0,
        ...where,
      );
      if (!(await this.solveStages(plan, helpers))) return false;
      for (const side of this.solved.censuses.keys()) {
        this.pack(plan, { side, blackAdvance, whiteAdvance }, scratch.address + planBytes, size);
      }
      this.solvedSize += size;
      return true;
    } finally {
      scratch.free();
      afterBlack?.free();
    }
  }

  private async solveStages(plan: number, helpers: number): Promise<boolean> {
    const { core, pace } = this.work;
    const finish = (thread: number): Promise<boolean> =>
      paced(core, pace, () => core.exports.solveStages(thread, plan));
    core.helpers.start(helpers, 'helpToSolve', plan);
    if (!(await core.helpers.stopAfter(() => finish(0)))) return false;
    for (let thread = 1; thread <= helpers; thread++) if (!(await finish(thread))) return false;
    return true;
  }

  private pack(plan: number, place: Place, output: number, size: number): void {
    const { exports, memory } = this.work.core;
    const { side } = place;
    const packed = new Uint32Array(
      memory.buffer,
      exports.packBlock(plan, side, output),
      PACKED_FIELDS,
    );
    const [resultBytes, moveBytes, wins, losses, draws, kingMoves, ...slowest] = packed;
    const census = this.solved.censuses[side];
    census.win += wins;
    census.loss += losses;
    census.draw += draws;
    if (kingMoves > census.kingMoves) {
      const [black, white, kings] = slowest.map(inSquareOrder);
      census.kingMoves = kingMoves;
      census.slowestWinFen = formatFen({ black, white, kings, toMove: side ? 'second' : 'first' });
    }
    const number = numberOf(this.ending, place);
    this.solved.results[number] = new Uint8Array(memory.buffer, output, resultBytes).slice();
    this.solved.moves[number] = new Uint8Array(memory.buffer, output + size, moveBytes).slice();
  }
}
