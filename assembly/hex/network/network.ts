// An int16 network that gives a prior for every move and a win rate, on a board of any size.
//
//     features ─ convolutions with ReLU ─┬─ a weighted sum a cell ─ policy, reply, owner
//                                        └─ summary ─ hidden units ─ win rate
//
// Its weights say how wide and deep it is: src/games/hex/engine/wasm/weights.ts has their layout.
import { Arena, Records, Span } from '../../common/arena';
import { Grid, MAX_POINTS, ONE, WEIGHT_ONE } from './grid';
import { Kernel } from './kernel';
import { createSummary, summarise, weigh } from './summary';

export const FEATURES = 24;
const HIDDEN = 32;

/** The last layer's channels, as logits. They fill a vector, so some are spare. */
export enum Head {
  /** The move to play. */
  POLICY,
  /** The move that the opponent will answer with. It only gives training more to learn from. */
  REPLY,
  /** The cell ends up with the side to move. */
  OWNER,
}
export const HEAD_CHANNELS = 8;

const HEADER_BYTES = 64;
/** Room for all but the planes and the kernel. */
const FIXED_BYTES: usize = 16 << 10;
const LAYER_BYTES: usize = 4 << 10;

/** How the weights begin. One letter a layer follows. */
@unmanaged
class Header {
  magic: u32;
  version: u32;
  channels: i32;
  layers: i32;

  @inline letterOf(layer: i32): i32 {
    return load<u8>(changetype<usize>(this) + offsetof<Header>() + layer);
  }
}

@unmanaged
class Layer {
  input: Span<i16>;
  output: Span<i16>;
  taps: Span<i32>;
  /** The biases are weighted sums of this: the input's summary, or else just a constant. */
  summary: Span<f32>;
  /** The addresses of the convolution's weights, and of those that make the biases. */
  weights: usize;
  biasWeights: usize;
  biases: Span<f32>;
  start: Span<i32>;

  run(grid: Grid, kernel: Kernel, logOdds: f32, floor: i16): void {
    if (this.summary.length > 1) summarise(grid, this.input, logOdds, this.summary);
    weigh(this.summary, this.biasWeights, this.biases);
    for (let channel = 0; channel < this.start.length; channel++) {
      // The half rounds each output to the nearest.
      this.start[channel] = <i32>((this.biases[channel] * ONE + 0.5) * WEIGHT_ONE);
    }
    kernel.convolve(this.input, this.taps, this.weights, this.start, floor, this.output);
  }
}

@unmanaged
export class Network {
  grid: Grid;
  features: Span<i16>;
  /** The convolutions, and last the heads. */
  private layers: Records<Layer>;
  private kernel: Kernel;
  private hidden: Span<f32>;
  private hiddenWeights: usize;
  private valueWeights: usize;

  /** What `create` takes from its arena, at most. */
  static bytesFor(weights: usize): usize {
    const header = changetype<Header>(weights);
    const planeBytes = 2 * (FEATURES + header.channels + HEAD_CHANNELS) * MAX_POINTS;
    const kernelBytes = Kernel.bytesFor(MAX_POINTS, header.channels);
    return FIXED_BYTES + LAYER_BYTES * (header.layers + 1) + planeBytes + kernelBytes;
  }

  static create(arena: Arena, weights: usize, columns: i32, rows: i32): Network {
    const header = changetype<Header>(weights);
    const network = arena.make<Network>();
    const grid = Grid.create(arena, columns, rows);
    network.grid = grid;
    network.features = arena.span<i16>(grid.pointCount * FEATURES);
    network.layers = arena.records<Layer>(header.layers + 1);
    network.kernel = Kernel.create(arena, grid, header.channels);
    const body = arena.span<i16>(grid.pointCount * header.channels);
    let next = weights + HEADER_BYTES;
    for (let index = 0; index <= header.layers; index++) {
      const layer = network.layers.at(index);
      const isHeads = index == header.layers;
      const letter = isHeads ? 0 : header.letterOf(index);
      const readsBridges = letter == 'b'.charCodeAt(0) || letter == 'B'.charCodeAt(0);
      const pools = letter < 'a'.charCodeAt(0);
      const inputs = index ? header.channels : FEATURES;
      const outputs = isHeads ? HEAD_CHANNELS : header.channels;
      layer.input = index ? body : network.features;
      layer.output = isHeads ? arena.span<i16>(grid.pointCount * outputs) : body;
      layer.taps = isHeads ? arena.span<i32>(1) : readsBridges ? grid.bridges : grid.neighbours;
      layer.summary = createSummary(arena, pools ? inputs : 0);
      layer.biases = arena.span<f32>(outputs);
      layer.start = arena.span<i32>(outputs);
      layer.weights = next;
      layer.biasWeights = next + 2 * layer.taps.length * inputs * outputs;
      next = layer.biasWeights + 2 * layer.summary.length * outputs;
    }
    network.hidden = arena.span<f32>(HIDDEN);
    network.hiddenWeights = next;
    network.valueWeights = next + 2 * network.heads.summary.length * HIDDEN;
    return network;
  }

  @inline get heads(): Layer {
    return this.layers.at(this.layers.length - 1);
  }

  @inline logitOf(head: Head, cell: i32): f32 {
    return <f32>this.heads.output[this.grid.points[cell] * HEAD_CHANNELS + head] / ONE;
  }

  /** Runs on `features`, and corrects the playouts' log odds for the side to move. */
  run(playoutLogOdds: f32): f32 {
    for (let index = 0; index < this.layers.length - 1; index++) {
      this.layers.at(index).run(this.grid, this.kernel, playoutLogOdds, 0);
    }
    this.heads.run(this.grid, this.kernel, playoutLogOdds, i16.MIN_VALUE);
    weigh(this.heads.summary, this.hiddenWeights, this.hidden);
    let logOdds = playoutLogOdds;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const weight = <f32>load<i16>(this.valueWeights + 2 * unit) / WEIGHT_ONE;
      logOdds += max<f32>(this.hidden[unit], 0) * weight;
    }
    return logOdds;
  }
}
