// Array access on raw addresses: bounds-checked in the checked build, free in the release build.

/** The address of element `index` in an array of `length` elements at `base`. @inline */
export function addressOf<T>(base: usize, index: i32, length: i32): usize {
  assert(<u32>index < <u32>length, 'index out of bounds');
  return base + <usize>index * sizeof<T>();
}

/** @inline */
export function loadAt<T>(base: usize, index: i32, length: i32): T {
  return load<T>(addressOf<T>(base, index, length));
}

/** @inline */
export function storeAt<T>(base: usize, index: i32, length: i32, value: T): void {
  store<T>(addressOf<T>(base, index, length), value);
}
