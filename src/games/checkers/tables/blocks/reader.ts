// Brings blocks into memory as probes ask for them.
import type { BlobStore } from '../../../../game/engine.js';
import type { Pace, TableCore } from '../core.js';
import type { Material } from '../material.js';
import { BlockFiles, type Blocks } from './files.js';
import type { Kind } from './layout.js';
import { BlockMemory, type Slot } from './memory.js';

/** Blocks that are read at once. */
const BATCH = 8;
/** While it waits for a file, it asks this often whether to go on. */
const POLL_MS = 10;

interface Arrival {
  readonly block: Slot;
  readonly runs: Uint8Array | null;
}

/** The value, or `undefined` if `pace` ends the wait first. */
async function waitFor<Value>(promise: Promise<Value>, pace: Pace): Promise<Value | undefined> {
  while (await pace.resume()) {
    const pause = new Promise<undefined>((resolve) => setTimeout(resolve, POLL_MS));
    const value = await Promise.race([promise, pause]);
    if (value !== undefined) return value;
  }
  return undefined;
}

export class BlockReader {
  readonly memory: BlockMemory;
  readonly files: BlockFiles;
  /** The blocks that this task could not read. */
  readonly unreadable = new Set<Slot>();

  /** The task may probe the blocks of up to so many pieces. */
  pieces = 0;

  private allowance = Infinity;
  private wanted: Slot[] = [];
  private reading: Promise<Arrival[]> | null = null;

  constructor(core: TableCore, cache: BlobStore) {
    this.memory = new BlockMemory(core);
    this.files = new BlockFiles(cache);
  }

  /**
   * Starts a task that may probe the blocks of up to `pieces`, in `allowance` bytes. If it is to be
   * `repeatable`, it meets them in the same order whatever earlier tasks have left in memory.
   */
  begin(pieces: number, allowance = Infinity, repeatable = false): void {
    const { memory } = this;
    this.pieces = pieces;
    this.allowance = allowance;
    this.wanted = [];
    this.reading = null;
    this.unreadable.clear();
    if (memory.bytes >= allowance || (repeatable && allowance < Infinity)) memory.clear();
    memory.closeAll();
    if (!repeatable) memory.openAll();
    memory.allow(pieces);
  }

  /** Reads the blocks that so many probes have missed, and says whether it opened any. */
  async fetchWanted(pace: Pace, misses: number, allowance = this.allowance): Promise<boolean> {
    const { memory, files, unreadable } = this;
    const wanted = memory.takeWanted(misses) ?? this.wanted;
    if (wanted.length === 0) return false;
    this.wanted = wanted.filter((block) => !memory.open(block) && !unreadable.has(block));
    let hasOpened = wanted.some((block) => memory.has(block));
    while (this.wanted.length > 0 && memory.bytes < allowance) {
      this.reading ??= Promise.all(
        this.wanted
          .slice(0, BATCH)
          .map(async (block) => ({ block, runs: await files.read(block) })),
      );
      const arrivals = await waitFor(this.reading, pace);
      if (!arrivals) break;
      this.reading = null;
      for (const { block, runs } of arrivals) {
        if (memory.bytes >= allowance) break;
        if (runs && memory.install(block, runs)) hasOpened = true;
        else unreadable.add(block);
      }
      this.wanted = this.wanted.filter((block) => !memory.has(block) && !unreadable.has(block));
    }
    return hasOpened;
  }

  /** Puts all of an ending's blocks of one kind in memory. False if they are not its blocks. */
  installAll(ending: Material, kind: Kind, blocks: Blocks): boolean {
    const { memory } = this;
    return memory
      .blocksOf(ending, kind)
      .every((block) => memory.open(block) || memory.install(block, blocks[block.number]));
  }
}
