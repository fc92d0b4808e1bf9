// The board as an electric circuit between one colour's edges, with a wire for each full
// connection. The current through a cell is a good guess at how much a move there matters.
import { addressOf, loadAt, storeAt } from '../../common/memory';
import { cellCount } from './board';
import { cellOf, isAnchor, maxNodes, nodeCount } from './graph';
import { lastPair, Pair } from './pairs';
import { reserve } from './scratch';

// A wire's resistance: a base, more for each end that is empty, and more for each carrier cell.
const BASE_RESISTANCE: f32 = 0.2;
const EMPTY_END_RESISTANCE: f32 = 1;
const CARRIER_RESISTANCE: f32 = 0.2;
/** Every node leaks a little, so that one that is cut off has a voltage too. */
const LEAK: f32 = 1e-4;
const GROUND: f32 = 1e4;
const NEGLIGIBLE: f32 = 1e-4;

/** After `measureCircuit`: the current through each cell, as f32. */
export let currents: usize = 0;

/** The upper triangle of the equations, with the anchors last: they would fill every row. */
let matrix: usize = 0;
let stride: i32 = 0;
let voltages: usize = 0;

export function attachResistance(): void {
  matrix = reserve(4 * (maxNodes() + 3) * maxNodes());
  voltages = reserve(4 * maxNodes());
  currents = reserve(4 * cellCount);
}

/** @inline */
function rowOf(node: i32): i32 {
  return nodeCount - 1 - node;
}

/** @inline */
function entry(row: i32, column: i32): usize {
  return addressOf<f32>(matrix, row * stride + column, nodeCount * stride);
}

/** @inline */
function increase(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

/** @inline */
function voltageAt(row: i32): f32 {
  return loadAt<f32>(voltages, row, nodeCount);
}

/** @inline */
function conductanceOf(pair: Pair): f32 {
  const emptyEnds = <i32>!isAnchor(pair.from) + <i32>!isAnchor(pair.to);
  const ends = EMPTY_END_RESISTANCE * <f32>emptyEnds;
  return 1 / (BASE_RESISTANCE + ends + CARRIER_RESISTANCE * <f32>pair.distance);
}

function writeEquations(): void {
  stride = (nodeCount + 3) & ~3;
  memory.fill(matrix, 0, 4 * stride * nodeCount);
  for (let row = 0; row < nodeCount; row++) store<f32>(entry(row, row), LEAK);
  increase(entry(rowOf(1), rowOf(1)), GROUND);
  for (let pair = lastPair; pair; pair = pair!.previous) {
    if (pair.distance < 0) continue;
    const conductance = conductanceOf(pair);
    increase(entry(rowOf(pair.from), rowOf(pair.from)), conductance);
    increase(entry(rowOf(pair.to), rowOf(pair.to)), conductance);
    increase(entry(rowOf(pair.to), rowOf(pair.from)), -conductance);
  }
}

/** Gaussian elimination. The current enters at the last row, so the right side never changes. */
function solveEquations(): void {
  for (let pivot = 0; pivot < nodeCount; pivot++) {
    const scale: f32 = 1 / load<f32>(entry(pivot, pivot));
    const pivotEnd = entry(pivot, 0) + 4 * stride;
    for (let row = pivot + 1; row < nodeCount; row++) {
      const factor = load<f32>(entry(pivot, row)) * scale;
      if (factor > -NEGLIGIBLE) continue;
      const factors = f32x4.splat(factor);
      let to = entry(row, row & ~3);
      for (let from = entry(pivot, row & ~3); from < pivotEnd; from += 16, to += 16) {
        v128.store(to, f32x4.sub(v128.load(to), f32x4.mul(factors, v128.load(from))));
      }
    }
  }
  for (let row = nodeCount - 1; row >= 0; row--) {
    let current: f32 = row == rowOf(0) ? 1 : 0;
    for (let column = row + 1; column < nodeCount; column++) {
      current -= load<f32>(entry(row, column)) * voltageAt(column);
    }
    storeAt<f32>(voltages, row, nodeCount, current / max(load<f32>(entry(row, row)), LEAK));
  }
}

/** After `measureCircuit`: from 0 at the second edge to the resistance at the first. @inline */
export function voltageOf(node: i32): f32 {
  return voltageAt(rowOf(node));
}

/** Sends a current of 1 through the connections that were found last, and returns the resistance. */
export function measureCircuit(): f32 {
  for (let cell = 0; cell < cellCount; cell++) storeAt<f32>(currents, cell, cellCount, 0);
  writeEquations();
  solveEquations();
  for (let pair = lastPair; pair; pair = pair!.previous) {
    if (pair.distance < 0 || isAnchor(pair.to)) continue;
    const drop = abs(voltageOf(pair.from) - voltageOf(pair.to));
    // What flows into a cell also flows out, and is counted both times.
    const share = (drop * conductanceOf(pair)) / 2;
    increase(addressOf<f32>(currents, cellOf(pair.to), cellCount), share);
    if (!isAnchor(pair.from))
      increase(addressOf<f32>(currents, cellOf(pair.from), cellCount), share);
  }
  return voltageOf(0);
}
