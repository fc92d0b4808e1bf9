import { expect, it } from 'vitest';
import { Frame, WHOLE } from './frame.js';

const SLICE = { columns: 100, rows: 25 };
const frameOf = (camera) => new Frame(SLICE, 500, 500, camera);

it('shows a whole slice with its origin at the bottom left', () => {
  const frame = frameOf(WHOLE);
  expect([frame.cellAt(1, 499), frame.cellAt(499, 1)]).toEqual([
    [0, 0],
    [99, 24],
  ]);
});

it('keeps the cell under the pointer while it zooms, until the cells are square', () => {
  const zoomed = frameOf(frameOf(WHOLE).moved(8, [123, 345]));
  expect(zoomed.cellAt(123, 345)).toEqual(frameOf(WHOLE).cellAt(123, 345));
  expect([zoomed.x.cellPixels, zoomed.y.cellPixels]).toEqual([40, 40]);
});

it('pans with the pointer, but never off the slice', () => {
  const frame = frameOf({ zoom: 8, x: 50, y: 12 });
  expect(frame.moved(1, [0, 0], [80, 40])).toEqual({ zoom: 8, x: 48, y: 13 });
  expect(frameOf(frame.moved(1, [0, 0], [9999, -9999])).cellAt(0, 500)).toEqual([0, 0]);
});
