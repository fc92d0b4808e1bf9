// Slices between the core's memory and the cache. Reading and writing can stop at any part.
import type { BlobStore } from '../../../game/engine.js';
import { messageOf } from '../../../base/errors.js';
import type { Pace, SliceMemory } from './core.js';
import { decodePart, encodePart, fileNameOf, markerNameOf, partsOf, type Part } from './format.js';
import { nameOf, pairOf, type Material } from './material.js';

export type Loading = 'loaded' | 'missing' | 'damaged' | 'stopped';

export class SliceStore {
  /** Why the last write failed. Nothing more is written until this is cleared. */
  saveError: string | null = null;

  /** The files that are already in memory. */
  private readonly read = new Set<string>();
  private unsaved: Part[] = [];
  private readonly checksum = (entries: Uint8Array): bigint => this.memory.checksum(entries);

  constructor(
    private readonly memory: SliceMemory,
    private readonly cache: BlobStore,
  ) {
    memory.onLoss = (material) => {
      this.discard(material);
      this.unsaved = this.unsaved.filter((part) => nameOf(part.material) !== nameOf(material));
    };
  }

  async load(material: Material, pace: Pace): Promise<Loading> {
    for (const part of partsOf(material)) {
      const name = fileNameOf(part);
      if (this.read.has(name)) continue;
      if (!(await pace.resume())) return 'stopped';
      const file = await this.cache.read(name);
      if (!file) return 'missing';
      if (!decodePart(file, part, this.memory.entriesOf(material), this.checksum)) return 'damaged';
      this.read.add(name);
    }
    return 'loaded';
  }

  /** Call it before building a slice and its twin, which overwrites what was read of them. */
  discard(material: Material): void {
    for (const part of partsOfPair(material)) this.read.delete(fileNameOf(part));
  }

  /** Lines up a new slice and its twin for `flush`. */
  enqueue(material: Material): void {
    this.unsaved.push(...partsOfPair(material));
  }

  /** Saves what is waiting. False if it was stopped; a failure only sets `saveError`. */
  async flush(pace: Pace): Promise<boolean> {
    while (this.unsaved.length > 0 && !this.saveError) {
      if (!(await pace.resume())) return false;
      const [part] = this.unsaved;
      const file = encodePart(part, this.memory.entriesOf(part.material), this.checksum);
      if (await this.write(fileNameOf(part), file)) this.unsaved.shift();
    }
    return true;
  }

  async isMarked(pieces: number): Promise<boolean> {
    return (await this.cache.read(markerNameOf(pieces))) !== null;
  }

  async mark(pieces: number): Promise<void> {
    if (this.saveError || (await this.isMarked(pieces))) return;
    await this.write(markerNameOf(pieces), new Uint8Array());
  }

  private async write(name: string, bytes: Uint8Array): Promise<boolean> {
    try {
      await this.cache.write(name, bytes);
      return true;
    } catch (error) {
      this.saveError = messageOf(error);
      return false;
    }
  }
}

function partsOfPair(material: Material): Part[] {
  return pairOf(material).flatMap(partsOf);
}
