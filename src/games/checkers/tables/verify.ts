// Checks the tables: each position must have the value that its successors give it.
import { formatFen } from '../rules/fen.js';
import { endingsOfShard, type Shard } from './blocks/build.js';
import { blockFileName, type Blocks } from './blocks/files.js';
import { KINDS } from './blocks/layout.js';
import type { BlockReader } from './blocks/reader.js';
import { EndingSolver, type Work } from './blocks/solver.js';
import { inSquareOrder } from './core.js';
import {
  columnsOf,
  countsOf,
  describeSides,
  EXACT_PIECES,
  finishedGames,
  materialsUpTo,
  pairOf,
  pieceCount,
  twinOf,
  type Material,
} from './material.js';
import type { Tables } from './tables.js';

export interface PositionCount {
  readonly pieces: number;
  readonly checked: number;
  /** Those in which one side has no piece left. They need no table, but published counts have them. */
  readonly finished: number;
  readonly positions: number;
}

export interface Verification {
  readonly counts: readonly PositionCount[];
  /** How many of the compressed tables' were checked a second time, move by move. */
  readonly sampled: number;
  /** Empty if all is well. */
  readonly faults: readonly string[];
  /** False if it was stopped. */
  readonly complete: boolean;
}

/** One in so many positions of the compressed tables is sampled. A prime, so that it has no pattern. */
const SAMPLE_STRIDE = 997;
/** The fields of `Findings`, in assembly/checkers/tables/audit.ts. */
const FINDINGS_FIELDS = 5;

function areEqual(stored: Blocks, solved: Blocks): boolean {
  return solved.every(
    (block, number) =>
      block.length === stored[number].length &&
      block.every((byte, at) => byte === stored[number][at]),
  );
}

export class Verifier {
  /** By the number of pieces. */
  private readonly checked = new Map<number, number>();
  private readonly faults: string[] = [];
  private sampled = 0;

  constructor(
    private readonly tables: Tables,
    private readonly work: Work,
  ) {}

  async verify(pieces: number, shard?: Shard): Promise<Verification> {
    const complete =
      (await this.verifySlices(Math.min(pieces, EXACT_PIECES))) &&
      (pieces <= EXACT_PIECES || (await this.verifyBlocks(pieces, shard)));
    return this.verification(complete);
  }

  verification(complete: boolean): Verification {
    const { sampled, faults } = this;
    const counts = [...this.checked].map(([pieces, checked]) => {
      const finished = finishedGames(pieces);
      return { pieces, checked, finished, positions: checked + finished };
    });
    return { counts, sampled, faults, complete };
  }

  /**
   * Solves each ending again from the stored results of those that it leads to, and compares every
   * block. Unlike a look one ply ahead, that also finds false wins that lead to each other.
   */
  async verifyBlocks(pieces: number, shard?: Shard, stride = SAMPLE_STRIDE): Promise<boolean> {
    const reader = this.tables.blockReader();
    reader.memory.clear();
    reader.begin(pieces);
    for (const ending of endingsOfShard(pieces, shard)) {
      if (!(await this.verifyEnding(reader, ending))) return false;
      for (const material of pairOf(ending)) {
        const sampled = await this.audit(material, stride, true);
        if (sampled === null) return false;
        this.sampled += sampled;
      }
    }
    return true;
  }

  private async verifySlices(pieces: number): Promise<boolean> {
    const { tables, work } = this;
    for (const material of materialsUpTo(pieces)) {
      work.onProgress(material, 0);
      const checked = (await tables.obtain(material, work.pace))
        ? await this.audit(material, 1, false)
        : null;
      if (checked === null) return false;
      this.count(material, checked);
    }
    return true;
  }

  private async verifyEnding(reader: BlockReader, ending: Material): Promise<boolean> {
    const solved = await new EndingSolver(this.work, ending).solve();
    if (!solved) return false;
    for (const kind of KINDS) {
      const stored = await reader.files.readAll(ending, kind);
      const censuses = await reader.files.readCensuses(ending, kind);
      const name = blockFileName(ending, kind);
      if (!stored) this.faults.push(`${name} is missing or damaged`);
      else if (
        !areEqual(stored, solved[kind]) ||
        JSON.stringify(censuses) !== JSON.stringify(solved.censuses)
      ) {
        this.faults.push(`${name} differs from what its successors give`);
      }
      // They equal the stored ones, or else keep one fault from spreading to later endings.
      reader.installAll(ending, kind, solved[kind]);
    }
    if (pieceCount(ending) <= EXACT_PIECES) return true;
    for (const { win, loss, draw } of solved.censuses) this.count(ending, win + loss + draw);
    return true;
  }

  /** Checks one in `stride` positions move by move, and returns their number; `null` if stopped. */
  private async audit(
    material: Material,
    stride: number,
    inBlocks: boolean,
  ): Promise<number | null> {
    const { core, pace } = this.work;
    const counts = countsOf(material);
    const [columns, rows] = [columnsOf(material), columnsOf(twinOf(material))];
    let [checked, wrong, example] = [0, 0, ''];
    for (let index = 0; index < rows * columns;) {
      if (pace.interrupted() && !(await pace.resume())) return null;
      const row = Math.floor(index / columns);
      const address = core.exports.auditRow(...counts, row, index % columns, stride, inBlocks);
      const findings = new Uint32Array(core.memory.buffer, address, FINDINGS_FIELDS);
      checked += findings[0];
      wrong += findings[1];
      if (findings[1] > 0) {
        const [black, white, kings] = findings.slice(2).map(inSquareOrder);
        example = formatFen({ black, white, kings, toMove: 'first' });
      }
      index += Math.ceil(((row + 1) * columns - index) / stride) * stride;
    }
    if (wrong > 0) {
      const sides = describeSides(material).join(' against ');
      this.faults.push(
        `${sides}: ${wrong} of ${checked} disagree with their successors, such as ${example}`,
      );
    }
    return checked;
  }

  private count(material: Material, positions: number): void {
    const pieces = pieceCount(material);
    this.checked.set(pieces, (this.checked.get(pieces) ?? 0) + positions);
  }
}
