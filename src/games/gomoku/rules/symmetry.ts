export const SYMMETRIES = 8;

/** A cell after one of the square's turns and reflections. Symmetry 0 leaves it where it is. */
export function imageOf(size: number, cell: number, symmetry: number): number {
  const [x, y] = [cell % size, Math.floor(cell / size)];
  const across = symmetry & 1 ? size - 1 - x : x;
  const down = symmetry & 2 ? size - 1 - y : y;
  return symmetry & 4 ? across * size + down : down * size + across;
}
