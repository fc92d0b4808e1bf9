// Where slices live in the core's memory. A slice and its twin come and go together.
import type { Heap, Region } from '../../../runtime/heap.js';
import {
  FIRST_USE_PIECES,
  materialsUpTo,
  nameOf,
  pairOf,
  pieceCount,
  sizeOf,
  totalSize,
  twinOf,
  type Material,
} from './material.js';

/** Told of each slice whose entries may no longer be read where they were. */
export interface Tenant {
  /** It is out of use, until it is held again. */
  onSpared(material: Material): void;
  onMoved(material: Material): void;
  onLost(material: Material): void;
}

interface Home {
  readonly pair: readonly Material[];
  region: Region;
  isHeld: boolean;
}

/** The same for a slice and its twin. */
function firstOfPair(material: Material): Material {
  const twin = twinOf(material);
  return nameOf(material) <= nameOf(twin) ? material : twin;
}

export function isOutsideBudget(material: Material): boolean {
  return pieceCount(material) <= FIRST_USE_PIECES;
}

export class Residence {
  /** The slices that are built on first use take 7 MB in all, and keep their places. */
  private readonly fixed = new Map<string, number>();
  private readonly homes = new Map<string, Home>();

  constructor(
    private readonly heap: Heap,
    private readonly tenant: Tenant,
  ) {
    for (const material of materialsUpTo(FIRST_USE_PIECES)) {
      this.fixed.set(nameOf(material), heap.reserve(sizeOf(material)).address);
    }
  }

  /** Holds the slice's room, which it gets when it is first needed. */
  addressOf(material: Material): number {
    const fixed = this.fixed.get(nameOf(material));
    if (fixed) return fixed;
    const first = firstOfPair(material);
    const home = this.homes.get(nameOf(first)) ?? this.settle(first);
    home.isHeld = home.region.hold();
    return home.region.address + (first === material ? 0 : sizeOf(first));
  }

  /** Lets the heap take any slice's room, until `addressOf` holds it again. */
  spareAll(): void {
    for (const [name, home] of this.homes) {
      if (!home.isHeld) continue;
      home.isHeld = false;
      for (const material of home.pair) this.tenant.onSpared(material);
      home.region.spare(() => {
        this.homes.delete(name);
        for (const material of home.pair) this.tenant.onLost(material);
      });
    }
  }

  /** If only the gaps between the held slices stand in the way of `bytes`, closes them. */
  makeRoom(bytes: number): void {
    const { heap } = this;
    if (heap.hasRoomFor(bytes)) return;
    heap.dropSpares();
    for (const home of [...this.homes.values()].sort(
      (a, b) => a.region.address - b.region.address,
    )) {
      const old = home.region;
      old.free();
      home.region = heap.allocate(old.bytes);
      if (home.region.address === old.address) continue;
      new Uint8Array(heap.memory.buffer).copyWithin(
        home.region.address,
        old.address,
        old.address + old.bytes,
      );
      for (const material of home.pair) this.tenant.onMoved(material);
    }
  }

  private settle(first: Material): Home {
    const pair = pairOf(first);
    this.makeRoom(totalSize(pair));
    const home = { pair, region: this.heap.allocate(totalSize(pair)), isHeld: true };
    this.homes.set(nameOf(first), home);
    return home;
  }
}
