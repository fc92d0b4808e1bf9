// The binding of assembly/checkers/tables/blocks: blocks in the core's memory, and those it wants.
import { MAX_TABLE_PIECES } from '../../../../base/limits.js';
import { MEGABYTE, type Region } from '../../../../runtime/heap.js';
import type { TableCore } from '../core.js';
import { countsOf, nameOf, pieceCount, type Material } from '../material.js';
import {
  blockCount,
  blocksASide,
  endingsUpTo,
  KINDS,
  placeOf,
  type Block,
  type Kind,
} from './layout.js';

/** A block, and its place in the core's directory. */
export interface Slot extends Block {
  readonly index: number;
}

/** A slot holds the address of a block, or else counts the probes that missed it, up to this. */
const MOST_MISSES = 0xffff;

/** Blocks are small and many, so they share regions of at least this size. */
const SHELF_BYTES = MEGABYTE;
const ALIGNMENT = 8;
const SIDES = 2;
const SLOT_BYTES = 4;

export class BlockMemory {
  /** The room that blocks have taken. */
  bytes = 0;

  private readonly directory: Uint32Array;
  private readonly slots: Slot[] = [];
  /** By the ending's name. */
  private readonly firstSlots = new Map<string, Slot>();
  /** By slot, where the blocks are that are in memory, whether or not they are open to probes. */
  private readonly addresses = new Map<number, number>();
  private readonly shelves: Region[] = [];
  private shelfUsed = 0;

  constructor(private readonly core: TableCore) {
    const { exports, heap } = core;
    const mostMen = MAX_TABLE_PIECES - 1;
    exports.createMenOrders(heap.reserve(exports.menOrdersBytes(mostMen)).address, mostMen);
    for (const ending of endingsUpTo(MAX_TABLE_PIECES)) {
      const first = this.slots.length;
      for (const kind of KINDS) {
        for (let number = 0; number < SIDES * blocksASide(ending); number++) {
          this.slots.push({ ending, kind, number, index: this.slots.length });
        }
      }
      this.firstSlots.set(nameOf(ending), this.slots[first]);
    }
    this.directory = heap.reserve(this.slots.length * SLOT_BYTES).view(Uint32Array);
  }

  /** Lets probes ask for the blocks of up to `pieces`, and no others. */
  allow(pieces: number): void {
    for (const { ending, index } of this.firstSlots.values()) {
      const address = this.directory.byteOffset + index * SLOT_BYTES;
      this.core.exports.publishSlots(
        pieceCount(ending) <= pieces ? address : 0,
        ...countsOf(ending),
      );
    }
  }

  /** The blocks that have any indices: some advances are impossible. */
  blocksOf(ending: Material, kind: Kind): Slot[] {
    const { index = NaN } = this.firstSlots.get(nameOf(ending)) ?? {};
    const first = index + KINDS.indexOf(kind) * SIDES * blocksASide(ending);
    return this.slots
      .slice(first, first + blockCount(ending))
      .filter((block) => this.sizeOf(block) > 0);
  }

  has(block: Slot): boolean {
    return this.addresses.has(block.index);
  }

  private sizeOf({ ending, number }: Block): number {
    const { blackAdvance, whiteAdvance } = placeOf(ending, number);
    return this.core.exports.blockSize(...countsOf(ending), blackAdvance, whiteAdvance);
  }

  /** The blocks with at least so many `misses`, most missed first; `null` if no probe has missed since. */
  takeWanted(misses: number): Slot[] | null {
    const { directory, slots } = this;
    if (!this.core.exports.takeWanted()) return null;
    const wanted = [];
    for (let index = 0; index < directory.length; index++) {
      const count = directory[index];
      if (count >= misses && count <= MOST_MISSES) wanted.push({ slot: slots[index], count });
    }
    return wanted.sort((a, b) => b.count - a.count).map(({ slot }) => slot);
  }

  /** Opens a block to probes. False if it is not in memory. */
  open({ index }: Slot): boolean {
    const address = this.addresses.get(index);
    if (address) Atomics.store(this.directory, index, address);
    return address !== undefined;
  }

  /** Puts a block in memory, and opens it. False if `runs` are not a block of its size. */
  install(block: Slot, runs: Uint8Array): boolean {
    const { exports, memory } = this.core;
    const shape = [runs.length, this.sizeOf(block), block.kind === 'moves'] as const;
    const address = this.take(exports.runsBytes(...shape));
    new Uint8Array(memory.buffer).set(runs, exports.codesOf(address));
    if (!exports.markRuns(address, ...shape)) return false;
    this.addresses.set(block.index, address);
    return this.open(block);
  }

  openAll(): void {
    for (const [slot, address] of this.addresses) this.directory[slot] = address;
  }

  /** Makes probes ask for every block anew. */
  closeAll(): void {
    this.directory.fill(0);
  }

  /** Gives all room back. No other thread may be probing. */
  clear(): void {
    this.closeAll();
    this.addresses.clear();
    for (const shelf of this.shelves.splice(0)) shelf.free();
    this.bytes = 0;
  }

  private take(bytes: number): number {
    let shelf = this.shelves.at(-1);
    if (!shelf || this.shelfUsed + bytes > shelf.bytes) {
      shelf = this.core.heap.allocate(Math.max(bytes, SHELF_BYTES));
      this.shelves.push(shelf);
      this.shelfUsed = 0;
      this.bytes += shelf.bytes;
    }
    const address = shelf.address + this.shelfUsed;
    this.shelfUsed += Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;
    return address;
  }
}
