// A core's memory, handed out in regions under one budget.
//
// Shared memory never shrinks, so a process is as large as the highest address that it has ever
// used. The heap therefore puts each region as low as it can, and before it would pass its budget
// it takes the place of spare regions: those that their owners keep only in case they are useful.
//
//   | static data | reserved | held | free | spare | held |   free   ¦ the end of the budget
import { messageOf, ResourceError } from '../base/errors.js';

export const MEGABYTE = 2 ** 20;

const PAGE_BYTES = 65_536;
const CACHE_LINE_BYTES = 64;
/** Shared memory reserves its maximum at once; a phone may refuse the first. In pages. */
const MAXIMUM_SIZES = [32_768, 8_192, 4_096];
/** Room for a core's static data. Pages cost nothing until they are touched. */
const STATIC_PAGES = 128;
export const HEAP_START = STATIC_PAGES * PAGE_BYTES;

interface ViewType<View> {
  readonly BYTES_PER_ELEMENT: number;
  new (buffer: ArrayBuffer, address: number, length: number): View;
}

/** A stretch of memory that starts on a cache line. It is held until it is spared or freed. */
export interface Region {
  readonly address: number;
  readonly bytes: number;
  /** Past so many bytes it came as new memory, which is zero and costs nothing until it is touched. */
  readonly dirtyBytes: number;
  /** The whole region as an array of this type. */
  view<View>(type: ViewType<View>): View;
  /** Lets the heap take the region when it needs the room, which it says by `onLoss`. */
  spare(onLoss?: () => void): void;
  /** Holds a spare region again, with its contents. False if it has been taken or freed. */
  hold(): boolean;
  free(): void;
}

function createMemory(): WebAssembly.Memory {
  let failure: unknown;
  for (const maximum of MAXIMUM_SIZES) {
    try {
      return new WebAssembly.Memory({ initial: STATIC_PAGES, maximum, shared: true });
    } catch (error) {
      failure = error;
    }
  }
  throw new ResourceError(`there is no memory for the engine (${messageOf(failure)})`);
}

function inWholeLines(bytes: number): number {
  return Math.ceil(bytes / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
}

/** The lowest address with room for `bytes` between these regions. */
function lowestGap(regions: readonly Region[], bytes: number): number {
  let address = HEAP_START;
  for (const region of regions.toSorted((a, b) => a.address - b.address)) {
    if (address + bytes <= region.address) break;
    address = Math.max(address, region.address + inWholeLines(region.bytes));
  }
  return address;
}

export class Heap {
  readonly memory = createMemory();
  /** The bytes for all regions but the reserved ones. A task sets it from its request. */
  budget = Infinity;

  private readonly held = new Set<Region>();
  /** Each with its `onLoss`, the longest unused first. */
  private readonly spares = new Map<Region, (() => void) | undefined>();
  private reservedBytes = 0;
  /** From here on the memory has never been handed out, and is zero. */
  private usedEnd = HEAP_START;

  /** A zeroed region outside the budget, for good. Reserve first, so as not to split the heap. */
  reserve(bytes: number): Region {
    const region = this.allocate(bytes);
    region.view(Uint8Array).fill(0, 0, region.dirtyBytes);
    this.reservedBytes += inWholeLines(bytes);
    return region;
  }

  /** A region with any contents. It passes the budget only if the held ones leave no room. */
  allocate(bytes: number): Region {
    return this.take(this.placeFor(bytes), bytes);
  }

  /** Whether `allocate` would stay within the budget. */
  hasRoomFor(bytes: number): boolean {
    return this.isInBudget(lowestGap([...this.held], bytes) + bytes);
  }

  /** Takes every spare region now, so that the held ones can be packed together. */
  dropSpares(): void {
    for (const spare of this.spares.keys()) this.drop(spare);
  }

  private drop(spare: Region): void {
    const onLoss = this.spares.get(spare);
    this.spares.delete(spare);
    onLoss?.();
  }

  private isInBudget(end: number): boolean {
    return end <= HEAP_START + this.reservedBytes + this.budget;
  }

  /** Looks past one spare region after another, until it sees a gap within the budget. */
  private placeFor(bytes: number): number {
    const spares = [...this.spares.keys()];
    for (;;) {
      const address = lowestGap([...this.held, ...spares], bytes);
      if (this.isInBudget(address + bytes) || !spares.shift()) return address;
    }
  }

  private take(address: number, bytes: number): Region {
    const end = address + inWholeLines(bytes);
    const dirtyBytes = Math.max(0, Math.min(bytes, this.usedEnd - address));
    this.growTo(end);
    for (const spare of this.spares.keys()) {
      if (spare.address < end && spare.address + spare.bytes > address) this.drop(spare);
    }
    const region = this.regionAt(address, bytes, dirtyBytes);
    this.held.add(region);
    return region;
  }

  private growTo(end: number): void {
    const missingPages = Math.ceil((end - this.memory.buffer.byteLength) / PAGE_BYTES);
    try {
      if (missingPages > 0) this.memory.grow(missingPages);
    } catch {
      throw new ResourceError(`the engine's memory cannot grow to ${Math.ceil(end / MEGABYTE)} MB`);
    }
    this.usedEnd = Math.max(this.usedEnd, end);
  }

  private regionAt(address: number, bytes: number, dirtyBytes: number): Region {
    const { memory, held, spares } = this;
    const remove = (): boolean => held.delete(region) || spares.delete(region);
    const region: Region = {
      address,
      bytes,
      dirtyBytes,
      view: (type) => new type(memory.buffer, address, Math.floor(bytes / type.BYTES_PER_ELEMENT)),
      spare(onLoss) {
        if (remove()) spares.set(region, onLoss);
      },
      hold() {
        if (spares.delete(region)) held.add(region);
        return held.has(region);
      },
      free: () => void remove(),
    };
    return region;
  }
}
