// How a core lays out its state. The binding lends it a block of memory, and an arena hands that
// out in order: objects of unmanaged classes, and arrays that know their length.
//
//     block:  │ Arena │ object │ length │ Span … │ length, stride │ Records … │ free      │
//
// Nothing is freed. To start again, open a new arena over the block. Every index is checked in the
// checked build, and in the release build an access is the bare load or store.
import { addressOf } from './memory';

/** Everything begins where a vector may be loaded, and an array on a cache line. */
const VECTOR_BYTES: usize = 16;
const CACHE_LINE_BYTES: usize = 64;

/** What stands before an array's first element. */
@unmanaged
class Header {
  stride: u32;
  length: i32;
}

/** @inline */
function headerOf(array: usize): Header {
  return changetype<Header>(array - offsetof<Header>());
}

/** @inline */
function alignUp(address: usize, alignment: usize): usize {
  return (address + alignment - 1) & ~(alignment - 1);
}

/** An array of numbers, vectors or references. Its own address is that of its first element. */
@unmanaged
export class Span<T> {
  [key: number]: T;

  @inline get length(): i32 {
    return headerOf(changetype<usize>(this)).length;
  }

  /** For vector loads and stores, and for loops that step an address. */
  @inline addressOf(index: i32): usize {
    if (ASC_NO_ASSERT) return changetype<usize>(this) + <usize>index * sizeof<T>();
    return addressOf<T>(changetype<usize>(this), index, this.length);
  }

  /** Zeroes the first `count` elements. */
  @inline clear(count: i32 = this.length): void {
    assert(<u32>count <= <u32>this.length, 'index out of bounds');
    memory.fill(changetype<usize>(this), 0, <usize>count * sizeof<T>());
  }

  @inline @operator('[]') get(index: i32): T {
    return load<T>(this.addressOf(index));
  }

  @inline @operator('[]=') set(index: i32, value: T): void {
    store<T>(this.addressOf(index), value);
  }
}

/** Objects of an unmanaged class, side by side. Each may be followed by more data of its own. */
@unmanaged
export class Records<T> {
  @inline get length(): i32 {
    return headerOf(changetype<usize>(this)).length;
  }

  @inline at(index: i32): T {
    assert(<u32>index < <u32>this.length, 'index out of bounds');
    const start = changetype<usize>(this);
    return changetype<T>(start + <usize>index * headerOf(start).stride);
  }

  clear(): void {
    const start = changetype<usize>(this);
    memory.fill(start, 0, <usize>this.length * headerOf(start).stride);
  }
}

@unmanaged
export class Arena {
  private next: usize;
  private end: usize;

  /** An empty arena, which lives in the block's first bytes. The block need not be cleared. */
  static over(address: usize, bytes: usize): Arena {
    const arena = changetype<Arena>(address);
    arena.next = address + offsetof<Arena>();
    arena.end = address + bytes;
    return arena;
  }

  /** The bytes that an array can still have. Each further array costs up to a cache line more. */
  get room(): usize {
    const start = alignUp(this.next + offsetof<Header>(), CACHE_LINE_BYTES);
    return start < this.end ? (this.end - start) & ~(CACHE_LINE_BYTES - 1) : 0;
  }

  /** Raw bytes, not cleared. A block that is too small traps in every build. */
  take(bytes: usize, alignment: usize = VECTOR_BYTES): usize {
    const address = alignUp(this.next, alignment);
    const fits = address <= this.end && bytes <= this.end - address;
    assert(fits, 'the arena is full');
    if (!fits) unreachable();
    this.next = address + bytes;
    return address;
  }

  /** Raw bytes for a search that can do without them: 0 if there is no room. */
  @inline tryTake(bytes: usize): usize {
    const address = alignUp(this.next, VECTOR_BYTES);
    if (address + bytes > this.end) return 0;
    this.next = address + bytes;
    return address;
  }

  /** A zeroed object. `bytes` exceeds its fields where data of its own follows them. */
  make<T>(bytes: usize = offsetof<T>()): T {
    const address = this.take(bytes);
    memory.fill(address, 0, bytes);
    return changetype<T>(address);
  }

  /** A zeroed array. */
  span<T>(length: i32): Span<T> {
    const span = this.dirtySpan<T>(length);
    span.clear();
    return span;
  }

  /** An array that is not cleared, so that its pages cost nothing until they are used. */
  dirtySpan<T>(length: i32): Span<T> {
    return changetype<Span<T>>(this.array(length, sizeof<T>()));
  }

  /** Objects that are `stride` bytes apart, not cleared. */
  records<T>(length: i32, stride: usize = offsetof<T>()): Records<T> {
    return changetype<Records<T>>(this.array(length, stride));
  }

  /** A part with a lifetime of its own, or for another thread: it shares no cache line. */
  split(bytes: usize): Arena {
    return Arena.over(this.take(alignUp(bytes, CACHE_LINE_BYTES), CACHE_LINE_BYTES), bytes);
  }

  /** Takes back all that was handed out. */
  @inline reset(): void {
    this.next = changetype<usize>(this) + offsetof<Arena>();
  }

  private array(length: i32, stride: usize): usize {
    this.next += offsetof<Header>();
    const address = this.take(<usize>length * stride, CACHE_LINE_BYTES);
    headerOf(address).length = length;
    headerOf(address).stride = <u32>stride;
    return address;
  }
}
