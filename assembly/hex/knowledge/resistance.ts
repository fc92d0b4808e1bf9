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
    circuit.matrix = arena.dirtySpan<f32>((maxNodes + 3) * maxNodes);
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
    for (let pair = this.pairs.last; pair; pair = pair!.previous) {
      if (pair.distance < 0 || graph.isAnchor(pair.to)) continue;
      const drop = abs(this.voltageOf(pair.from) - this.voltageOf(pair.to));
      // What flows into a cell also flows out, and is counted both times.
      const share = (drop * this.conductanceOf(pair)) / 2;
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
    this.matrix.clear(this.stride * this.graph.nodeCount);
    for (let row = 0; row < this.graph.nodeCount; row++) store<f32>(this.entry(row, row), LEAK);
    increase(this.entry(this.rowOf(1), this.rowOf(1)), GROUND);
    for (let pair = this.pairs.last; pair; pair = pair!.previous) {
      if (pair.distance < 0) continue;
      const conductance = this.conductanceOf(pair);
      increase(this.entry(this.rowOf(pair.from), this.rowOf(pair.from)), conductance);
      increase(this.entry(this.rowOf(pair.to), this.rowOf(pair.to)), conductance);
      increase(this.entry(this.rowOf(pair.to), this.rowOf(pair.from)), -conductance);
    }
  }

  /** Gaussian elimination. The current enters at the last row, so the right side never changes. */
  private solveEquations(): void {
    const nodeCount = this.graph.nodeCount;
    for (let pivot = 0; pivot < nodeCount; pivot++) {
      const scale: f32 = 1 / load<f32>(this.entry(pivot, pivot));
      const pivotEnd = this.entry(pivot, 0) + 4 * this.stride;
      for (let row = pivot + 1; row < nodeCount; row++) {
        const factor = load<f32>(this.entry(pivot, row)) * scale;
        if (factor > -NEGLIGIBLE) continue;
        const factors = f32x4.splat(factor);
        let to = this.entry(row, row & ~3);
        for (let from = this.entry(pivot, row & ~3); from < pivotEnd; from += 16, to += 16) {
          v128.store(to, f32x4.sub(v128.load(to), f32x4.mul(factors, v128.load(from))));
        }
      }
    }
    for (let row = nodeCount - 1; row >= 0; row--) {
      let current: f32 = row == this.rowOf(0) ? 1 : 0;
      for (let column = row + 1; column < nodeCount; column++) {
        current -= load<f32>(this.entry(row, column)) * this.voltages[column];
      }
      this.voltages[row] = current / max(load<f32>(this.entry(row, row)), LEAK);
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
