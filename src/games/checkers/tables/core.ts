// The binding of assembly/checkers/tables: slices in the core's memory.
import type { TaskControl } from '../../../game/engine.js';
import type { Core } from '../../../runtime/core.js';
import type { Region } from '../../../runtime/heap.js';
import { toBitboards } from '../engine/bitboards.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import type { Board } from '../rules/position.js';
import {
  columnsOf,
  countsOf,
  FIRST_USE_PIECES,
  materialsUpTo,
  nameOf,
  pairOf,
  sizeOf,
  twinOf,
  type Material,
} from './material.js';
import { isOutsideBudget, Residence } from './residence.js';
import { DRAW } from './values.js';

/** The tables are part of the engine's core and of the trainer's. */
export type TableCore = Pick<Core<Exports>, 'exports' | 'heap' | 'memory' | 'control' | 'helpers'>;

/** What long work needs of its task. */
export type Pace = Pick<TaskControl, 'interrupted' | 'resume'>;

/** An entry is the plies to the end plus one, or one of these. */
export const DRAWN_ENTRY = 0;
export const NO_POSITION = 255;

const FIRST_USE = materialsUpTo(FIRST_USE_PIECES);

/** From a set in the core's order of bits to one in the order of the squares. */
export function inSquareOrder(bits: number): number {
  let squares = 0;
  for (let square = 1; square !== 0; square <<= 1) {
    const { mover } = toBitboards({ black: square, white: 0, kings: 0, toMove: 'first' });
    if (bits & mover) squares |= square;
  }
  return squares >>> 0;
}

/** Calls `work` until it says that it has finished. False if `pace` ends it first. */
export async function paced(core: TableCore, pace: Pace, work: () => number): Promise<boolean> {
  const outerControl = core.control;
  core.control = pace;
  try {
    while (!work()) if (!(await pace.resume())) return false;
    return true;
  } finally {
    core.control = outerControl;
  }
}

/** The slices that are in memory. Each gets its room when it is first needed. */
export class SliceMemory {
  /** Told of a slice whose room has gone to something else. */
  onLoss: (material: Material) => void = () => {};

  private readonly residence: Residence;
  private readonly firstUseScratch: Region;
  private readonly complete = new Set<string>();
  /** The slice on which the core was interrupted. */
  private unfinished: { name: string; scratch: Region | null } | null = null;

  constructor(private readonly core: TableCore) {
    core.exports.resetTables();
    const needs = FIRST_USE.map((each) => this.scratchBytes(each));
    this.firstUseScratch = core.heap.reserve(Math.max(...needs));
    this.residence = new Residence(core.heap, {
      onSpared: (material) => core.exports.publishSlice(0, ...countsOf(material)),
      onMoved: (material) => {
        if (this.isUnfinished(material)) this.abandon();
        if (this.has(material)) this.publish(material);
      },
      onLost: (material) => {
        if (this.isUnfinished(material)) this.abandon();
        this.complete.delete(nameOf(material));
        this.onLoss(material);
      },
    });
  }

  has(material: Material): boolean {
    return this.complete.has(nameOf(material));
  }

  /** Keeps a slice in memory and open to probes, until the next `holdOnly`. False if it is not there. */
  hold(material: Material): boolean {
    if (this.has(material)) this.publish(material);
    return this.has(material);
  }

  /** Closes all other slices, and lets the heap take the room of those that count against the budget. */
  holdOnly(materials: readonly Material[]): void {
    this.residence.spareAll();
    for (const material of FIRST_USE) this.core.exports.publishSlice(0, ...countsOf(material));
    for (const material of materials) {
      if (!this.hold(material) && this.isUnfinished(material)) this.residence.addressOf(material);
    }
  }

  /** Moves slices, if that lets `bytes` be allocated within the budget. */
  makeRoom(bytes: number): void {
    this.residence.makeRoom(bytes);
  }

  /** Whether the slice's entries hold work that `solve` can carry on. */
  isUnfinished(material: Material): boolean {
    return pairOf(material).some((each) => nameOf(each) === this.unfinished?.name);
  }

  /** A view that is good until another slice needs room. */
  entriesOf(material: Material): Uint8Array {
    const address = this.residence.addressOf(material);
    return new Uint8Array(this.core.memory.buffer, address, sizeOf(material));
  }

  /** Opens a slice whose entries are complete to probes. */
  publish(material: Material): void {
    this.core.exports.publishSlice(this.residence.addressOf(material), ...countsOf(material));
    this.complete.add(nameOf(material));
  }

  /** Builds a slice and its twin from those they lead to. False if `pace` ends the work first. */
  async solve(material: Material, pace: Pace): Promise<boolean> {
    const { core, residence } = this;
    const twin = twinOf(material);
    const entries = [residence.addressOf(material), residence.addressOf(twin)] as const;
    if (!this.isUnfinished(material)) {
      this.abandon();
      const scratch = isOutsideBudget(material)
        ? null
        : core.heap.allocate(this.scratchBytes(material));
      core.exports.beginSlices(
        ...entries,
        (scratch ?? this.firstUseScratch).address,
        ...countsOf(material),
      );
      this.unfinished = { name: nameOf(material), scratch };
    }
    if (!(await paced(core, pace, core.exports.continueSlices))) return false;
    this.abandon();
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

  private scratchBytes(material: Material): number {
    return this.core.exports.scratchBytes(...countsOf(material));
  }

  /** Gives up the working memory of `solve`. */
  private abandon(): void {
    this.unfinished?.scratch?.free();
    this.unfinished = null;
  }
}
