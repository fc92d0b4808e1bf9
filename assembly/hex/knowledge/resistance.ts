// The board as an electric circuit between one colour's edges, with a wire for each full
// connection. The current through a cell is a good guess at how much a move there matters.
import { Arena, Span } from '../../common/arena';
import { Connections } from './connections';
import { Graph } from './graph';
import { Pair, Pairs } from './pairs';

// A wire's resistance: a base, more for each end that is empty, and more for each carrier cell.
const BASE_RESISTANCE: f32 = 0.2;
const EMPTY_END_RESISTANCE: f32 = 1;
const CARRIER_RESISTANCE: f32 = 0.2;
/** Every node leaks a little, so that one that is cut off has a voltage too. */
const LEAK: f32 = 1e-4;
const GROUND: f32 = 1e4;
const NEGLIGIBLE: f32 = 1e-4;

/** @inline */
function increase(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

/** @inline */
function decrease(address: usize, amounts: v128): void {
  v128.store(address, f32x4.sub(v128.load(address), amounts));
}

@unmanaged
export class Circuit {
  /** After `measure`: the current through each cell. */
  currents: Span<f32>;

  private graph: Graph;
  private pairs: Pairs;
  /** The upper triangle of the equations, with the anchors last: they would fill every row. */
  private matrix: Span<f32>;
  private stride: i32;
  private voltages: Span<f32>;

  static create(arena: Arena, cellCount: i32, connections: Connections): Circuit {
    const circuit = arena.make<Circuit>();
    const maxNodes = connections.graph.maxNodes;
    circuit.currents = arena.span<f32>(cellCount);
    circuit.graph = connections.graph;
    circuit.pairs = connections.pairs;
    circuit.matrix = arena.dirtySpan<f32>((maxNodes + 3) * (maxNodes + 3));
    circuit.voltages = arena.span<f32>(maxNodes);
    return circuit;
  }

  /** Sends a current of 1 through the connections that were found last, and returns the resistance. */
  measure(): f32 {
    const graph = this.graph;
    const currents = this.currents;
    for (let cell = 0; cell < currents.length; cell++) currents[cell] = 0;
    this.writeEquations();
    this.solveEquations();
    for (let pair = this.pairs.joined; pair; pair = pair!.nextJoined) {
      if (graph.isAnchor(pair.to)) continue;
      const drop = abs(this.voltageOf(pair.from) - this.voltageOf(pair.to));
      // What flows into a cell also flows out, and is counted both times.
      const share = (drop * pair.conductance) / 2;
      currents[graph.cellOf(pair.to)] += share;
      if (!graph.isAnchor(pair.from)) currents[graph.cellOf(pair.from)] += share;
    }
    return this.voltageOf(0);
  }

  /** After `measure`: from 0 at the second edge to the resistance at the first. */
  @inline voltageOf(node: i32): f32 {
    return this.voltages[this.rowOf(node)];
  }

  private writeEquations(): void {
    this.stride = (this.graph.nodeCount + 3) & ~3;
    this.matrix.clear(this.stride * this.stride);
    for (let row = 0; row < this.graph.nodeCount; row++) store<f32>(this.entry(row, row), LEAK);
    increase(this.entry(this.rowOf(1), this.rowOf(1)), GROUND);
    for (let pair = this.pairs.joined; pair; pair = pair!.nextJoined) {
      const conductance = (pair.conductance = this.conductanceOf(pair));
      increase(this.entry(this.rowOf(pair.from), this.rowOf(pair.from)), conductance);
      increase(this.entry(this.rowOf(pair.to), this.rowOf(pair.to)), conductance);
      increase(this.entry(this.rowOf(pair.to), this.rowOf(pair.from)), -conductance);
    }
  }

  /** Gaussian elimination. The current enters at the last row, so the right side never changes. */
  private solveEquations(): void {
    const nodeCount = this.graph.nodeCount;
    for (let pivot = 0; pivot < nodeCount; pivot++) this.eliminate(pivot);
    for (let row = nodeCount - 1; row >= 0; row--) {
      let current: f32 = row == this.rowOf(0) ? 1 : 0;
      for (let column = row + 1; column < nodeCount; column++) {
        current -= load<f32>(this.entry(row, column)) * this.voltages[column];
      }
      this.voltages[row] = current / max(load<f32>(this.entry(row, row)), LEAK);
    }
  }

  /** From the rows below the pivot's, four at a time. */
  @inline private eliminate(pivot: i32): void {
    const rowBytes: usize = 4 * this.stride;
    const scale = f32x4.splat(1 / load<f32>(this.entry(pivot, pivot)));
    const pivotEnd = this.entry(pivot, 0) + rowBytes;
    for (let row = (pivot + 1) & ~3; row < this.stride; row += 4) {
      const isBelow = i32x4.gt_s(i32x4(0, 1, 2, 3), i32x4.splat(pivot - row));
      const factors = v128.and(f32x4.mul(v128.load(this.entry(pivot, row)), scale), isBelow);
      if (!v128.any_true(f32x4.le(factors, f32x4.splat(-NEGLIGIBLE)))) continue;
      const first = v128.shuffle<f32>(factors, factors, 0, 0, 0, 0);
      const second = v128.shuffle<f32>(factors, factors, 1, 1, 1, 1);
      const third = v128.shuffle<f32>(factors, factors, 2, 2, 2, 2);
      const fourth = v128.shuffle<f32>(factors, factors, 3, 3, 3, 3);
      let to = this.entry(row, row);
      for (let from = this.entry(pivot, row); from < pivotEnd; from += 16, to += 16) {
        const values = v128.load(from);
        decrease(to, f32x4.mul(first, values));
        decrease(to + rowBytes, f32x4.mul(second, values));
        decrease(to + 2 * rowBytes, f32x4.mul(third, values));
        decrease(to + 3 * rowBytes, f32x4.mul(fourth, values));
      }
    }
  }

  @inline private conductanceOf(pair: Pair): f32 {
    const emptyEnds = <i32>!this.graph.isAnchor(pair.from) + <i32>!this.graph.isAnchor(pair.to);
    const ends = EMPTY_END_RESISTANCE * <f32>emptyEnds;
    return 1 / (BASE_RESISTANCE + ends + CARRIER_RESISTANCE * <f32>pair.distance);
  }

  @inline private rowOf(node: i32): i32 {
    return this.graph.nodeCount - 1 - node;
  }

  @inline private entry(row: i32, column: i32): usize {
    return this.matrix.addressOf(row * this.stride + column);
  }
}
