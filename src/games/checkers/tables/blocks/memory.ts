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

// A slot holds the address of a block, or one of these.
const EMPTY = 0;
const WANTED = 1;

/** Blocks are small and many, so they share regions of at least this size. */
const SHELF_BYTES = MEGABYTE;
const ALIGNMENT = 8;
const SIDES = 2;

export class BlockMemory {
  /** The room that blocks have taken. */
  bytes = 0;

  private readonly slots: Uint32Array;
  /** The block of each slot. */
  private readonly blocks: Block[] = [];
  private readonly firstSlots = new Map<string, number>();
  /** By slot, where the blocks are that are in memory, whether or not they are open to probes. */
  private readonly addresses = new Map<number, number>();
  private readonly shelves: Region[] = [];
  private shelfUsed = 0;

  constructor(private readonly core: TableCore) {
    const { exports, heap } = core;
    const mostMen = MAX_TABLE_PIECES - 1;
    exports.createMenOrders(heap.reserve(exports.menOrdersBytes(mostMen)).address, mostMen);
    for (const ending of endingsUpTo(MAX_TABLE_PIECES)) {
      this.firstSlots.set(nameOf(ending), this.blocks.length);
      for (const kind of KINDS) {
        for (let number = 0; number < SIDES * blocksASide(ending); number++) {
          this.blocks.push({ ending, kind, number });
        }
      }
    }
    this.slots = heap.reserve(this.blocks.length * Uint32Array.BYTES_PER_ELEMENT).view(Uint32Array);
  }

  /** Lets probes ask for the blocks of up to `pieces`, and no others. */
  allow(pieces: number): void {
    for (const ending of endingsUpTo(MAX_TABLE_PIECES)) {
      const { byteOffset } = this.slots.subarray(
        this.slotOf({ ending, kind: KINDS[0], number: 0 }),
      );
      this.core.exports.publishSlots(
        pieceCount(ending) <= pieces ? byteOffset : 0,
        ...countsOf(ending),
      );
    }
  }

  /** Those that have any indices: some advances are impossible. */
  blocksOf(ending: Material, kind: Kind): Block[] {
    const first = this.slotOf({ ending, kind, number: 0 });
    return this.blocks
      .slice(first, first + blockCount(ending))
      .filter((block) => this.sizeOf(block) > 0);
  }

  has(block: Block): boolean {
    return this.addresses.has(this.slotOf(block));
  }

  private sizeOf({ ending, number }: Block): number {
    const { blackAdvance, whiteAdvance } = placeOf(ending, number);
    return this.core.exports.blockSize(...countsOf(ending), blackAdvance, whiteAdvance);
  }

  /** The blocks that probes have missed, or `null` if there is no new one since the last call. */
  takeWanted(): Block[] | null {
    if (!this.core.exports.takeWanted()) return null;
    const wanted = [];
    for (let slot = -1; (slot = this.slots.indexOf(WANTED, slot + 1)) >= 0;)
      wanted.push(this.blocks[slot]);
    return wanted;
  }

  /** Opens a block to probes. False if it is not in memory. */
  open(block: Block): boolean {
    const slot = this.slotOf(block);
    const address = this.addresses.get(slot);
    if (address) Atomics.store(this.slots, slot, address);
    return address !== undefined;
  }

  /** Puts a block in memory, and opens it. False if `runs` are not a block of its size. */
  install(block: Block, runs: Uint8Array): boolean {
    const { exports, memory } = this.core;
    const shape = [runs.length, this.sizeOf(block), block.kind === 'moves'] as const;
    const address = this.take(exports.runsBytes(...shape));
    new Uint8Array(memory.buffer).set(runs, exports.codesOf(address));
    if (!exports.markRuns(address, ...shape)) return false;
    this.addresses.set(this.slotOf(block), address);
    return this.open(block);
  }

  openAll(): void {
    for (const [slot, address] of this.addresses) this.slots[slot] = address;
  }

  /** Makes probes ask for every block anew. */
  closeAll(): void {
    this.slots.fill(EMPTY);
  }

  /** Gives all room back. No other thread may be probing. */
  clear(): void {
    this.closeAll();
    this.addresses.clear();
    for (const shelf of this.shelves.splice(0)) shelf.free();
    this.bytes = 0;
  }

  private slotOf({ ending, kind, number }: Block): number {
    const first = this.firstSlots.get(nameOf(ending)) ?? NaN;
    return first + KINDS.indexOf(kind) * SIDES * blocksASide(ending) + number;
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
