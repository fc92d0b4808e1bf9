// The binding of assembly/checkers/tables: slices in the core's memory.
import type { TaskControl } from '../../../game/engine.js';
import type { Core } from '../../../runtime/core.js';
import { toBitboards } from '../engine/bitboards.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import type { Board } from '../rules/position.js';
import {
  columnsOf,
  countsOf,
  materialsUpTo,
  nameOf,
  pieceCount,
  sizeOf,
  twinOf,
  type Material,
} from './material.js';

/** The tables are part of the engine's core and of the trainer's. */
export type TableCore = Pick<Core<Exports>, 'exports' | 'heap' | 'memory' | 'control'>;

/** What long work needs of its task. */
export type Pace = Pick<TaskControl, 'interrupted' | 'resume'>;

/** An entry is the plies to the end plus one, or one of these. */
export const DRAWN_ENTRY = 0;
export const NO_POSITION = 255;

const DRAW = -1;
const ARMY_BYTES = 8;
/** The core reads whole vectors, so it may look this far past the end. */
const SLACK_BYTES = 16;

function scratchBytes(material: Material): number {
  const armies = columnsOf(material) + columnsOf(twinOf(material));
  return 2 * sizeOf(material) + armies * ARMY_BYTES + SLACK_BYTES;
}

/** From a set in the core's order of bits to one in the order of the squares. */
function inSquareOrder(bits: number): number {
  let squares = 0;
  for (let square = 1; square !== 0; square <<= 1) {
    const { mover } = toBitboards({ black: square, white: 0, kings: 0, toMove: 'first' });
    if (bits & mover) squares |= square;
  }
  return squares >>> 0;
}

/** The slices that are in memory. Each gets its room when it is first needed. */
export class SliceMemory {
  private readonly addresses = new Map<string, number>();
  private readonly published = new Set<string>();
  private scratch = { pieces: 0, address: 0 };
  /** The slice on which the core was interrupted. */
  private unfinished: string | null = null;

  constructor(private readonly core: TableCore) {
    core.exports.resetTables();
  }

  has(material: Material): boolean {
    return this.published.has(nameOf(material));
  }

  /** Whether the slice's entries hold work that `solve` can carry on. */
  isUnfinished(material: Material): boolean {
    return [material, twinOf(material)].some((each) => nameOf(each) === this.unfinished);
  }

  entriesOf(material: Material): Uint8Array {
    const address = this.addressOf(material);
    return new Uint8Array(this.core.memory.buffer, address, sizeOf(material));
  }

  /** Opens a slice whose entries are complete to probes. */
  publish(material: Material): void {
    this.core.exports.publishSlice(this.addressOf(material), ...countsOf(material));
    this.published.add(nameOf(material));
  }

  /** Builds a slice and its twin from those they lead to. False if `pace` ends the work first. */
  async solve(material: Material, pace: Pace): Promise<boolean> {
    const { core } = this;
    const twin = twinOf(material);
    if (!this.isUnfinished(material)) {
      const entries = [this.addressOf(material), this.addressOf(twin)] as const;
      core.exports.beginSlices(...entries, this.scratchFor(material), ...countsOf(material));
      this.unfinished = nameOf(material);
    }
    const outerJob = core.control;
    core.control = pace;
    try {
      while (!core.exports.continueSlices()) if (!(await pace.resume())) return false;
    } finally {
      core.control = outerJob;
    }
    this.unfinished = null;
    this.publish(material);
    this.publish(twin);
    return true;
  }

  /** The plies to the end, or `null` for a draw. The board's slice must be published. */
  pliesOf(board: Board): number | null {
    const { mover, other, kings, side } = toBitboards(board);
    const plies = this.core.exports.probe(mover, other, kings, side);
    return plies === DRAW ? null : plies;
  }

  /** `entries` is a view from `entriesOf`, or part of one. */
  checksum(entries: Uint8Array): bigint {
    return BigInt.asUintN(64, this.core.exports.checksum(entries.byteOffset, entries.length));
  }

  /** How often each value occurs in `entries`. */
  histogram(entries: Uint8Array): Uint32Array {
    const address = this.core.exports.countEntries(entries.byteOffset, entries.length);
    return new Uint32Array(this.core.memory.buffer, address, NO_POSITION + 1).slice();
  }

  /** The position of an entry, with Black to move. */
  boardAt(material: Material, index: number): Board {
    const { menOfArmy, kingsOfArmy, turn } = this.core.exports;
    const { moverMen, moverKings, otherMen, otherKings } = material;
    const column = index % columnsOf(material);
    const row = (index - column) / columnsOf(material);
    const blackKings = kingsOfArmy(column, moverKings);
    const whiteKings = turn(kingsOfArmy(row, otherKings));
    return {
      black: inSquareOrder(menOfArmy(column, moverMen, moverKings) | blackKings),
      white: inSquareOrder(turn(menOfArmy(row, otherMen, otherKings)) | whiteKings),
      kings: inSquareOrder(blackKings | whiteKings),
      toMove: 'first',
    };
  }

  private addressOf(material: Material): number {
    const name = nameOf(material);
    const address = this.addresses.get(name) ?? this.core.heap.reserve(sizeOf(material)).address;
    this.addresses.set(name, address);
    return address;
  }

  /** The heap cannot give memory back, so one block serves all slices of a size. */
  private scratchFor(material: Material): number {
    const pieces = pieceCount(material);
    if (pieces > this.scratch.pieces) {
      const bytes = Math.max(...materialsUpTo(pieces).map(scratchBytes));
      this.scratch = { pieces, address: this.core.heap.reserve(bytes).address };
    }
    return this.scratch.address;
  }
}
