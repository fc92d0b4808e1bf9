// An int16 network that gives a prior for every move and a win rate, on a board of any size.
//
//     features ─ convolutions with ReLU ─┬─ a weighted sum a cell ─ policy, reply, owner
//                                        └─ summary ─ hidden units ─ win rate
//
// Its weights say how wide and deep it is: src/games/hex/engine/wasm/core-weights.ts has their layout.
import { Arena, Records, Span } from '../../common/arena';
import { FEATURES, Grid, MAX_POINTS, TAPS, WEIGHT_ONE } from './grid';
import { Kernel, padded } from './kernel';
import { Plane } from './plane';
import { convolveFeatures } from './stem';
import { createSummary, summarise, weigh } from './summary';

const HIDDEN = 32;

/** The last layer's channels, as logits. The file has room for some more. */
export enum Head {
  /** The move to play. */
  POLICY,
  /** The move that the opponent will answer with. It only gives training more to learn from. */
  REPLY,
  /** The cell ends up with the side to move. */
  OWNER,
}
const HEAD_CHANNELS = 8;

const UNITS_OFFSET = 64;
const HEADER_BYTES = 256;
/** Room for all but the planes. */
const FIXED_BYTES: usize = 16 << 10;
const LAYER_BYTES: usize = 4 << 10;

/** How the weights begin. One letter a layer follows, and then one float a layer. */
@unmanaged
class Header {
  magic: u32;
  version: u32;
  channels: i32;
  layers: i32;

  @inline letterOf(layer: i32): i32 {
    return load<u8>(changetype<usize>(this) + offsetof<Header>() + layer);
  }

  /** What a weight of 1 is worth in a convolution. */
  @inline unitOf(layer: i32): f32 {
    return load<f32>(changetype<usize>(this) + UNITS_OFFSET + 4 * layer);
  }

  /** Without the biases. Only the kernel's layers, between the first and the heads, are padded. */
  weightCountOf(layer: i32): i32 {
    if (layer == 0) return FEATURES * TAPS * this.channels;
    if (layer == this.layers) return this.channels * HEAD_CHANNELS;
    return this.channels * TAPS * padded(this.channels);
  }
}

@unmanaged
class Layer {
  taps: Span<i32>;
  /** The biases are weighted sums of this: the input's summary, or else just a constant. */
  summary: Span<f32>;
  /** The addresses of the layer's own weights, and of those that make the biases. */
  weights: usize;
  biasWeights: usize;
  biases: Span<f32>;

  setBiases(grid: Grid, input: Plane, logOdds: f32): void {
    if (this.summary.length > 1) summarise(grid, input, logOdds, this.summary);
    weigh(this.summary, this.biasWeights, this.biases);
  }
}

@unmanaged
export class Network {
  grid: Grid;
  features: Plane;
  private header: Header;
  /** Each convolution writes over it. */
  private body: Plane;
  /** The convolutions, and last the heads. */
  private layers: Records<Layer>;
  private kernel: Kernel;
  private hidden: Span<f32>;
  private hiddenWeights: usize;
  private valueWeights: usize;

  /** What `create` takes from its arena, at most. */
  static bytesFor(weights: usize): usize {
    const header = changetype<Header>(weights);
    const planeBytes = 2 * (FEATURES + header.channels + padded(header.channels)) * MAX_POINTS;
    return FIXED_BYTES + LAYER_BYTES * (header.layers + 1) + planeBytes;
  }

  static create(arena: Arena, weights: usize, columns: i32, rows: i32): Network {
    const header = changetype<Header>(weights);
    const network = arena.make<Network>();
    const grid = Grid.create(arena, columns, rows);
    network.grid = grid;
    network.header = header;
    network.features = Plane.create(arena, grid, FEATURES);
    network.body = Plane.create(arena, grid, header.channels);
    network.layers = arena.records<Layer>(header.layers + 1);
    network.kernel = Kernel.create(arena, grid, header.channels);
    let next = weights + HEADER_BYTES;
    for (let index = 0; index <= header.layers; index++) {
      const layer = network.layers.at(index);
      const isHeads = index == header.layers;
      const letter = isHeads ? 0 : header.letterOf(index);
      const readsBridges = letter == 'b'.charCodeAt(0) || letter == 'B'.charCodeAt(0);
      const pools = letter < 'a'.charCodeAt(0);
      const inputs = index ? header.channels : FEATURES;
      const outputs = isHeads ? HEAD_CHANNELS : header.channels;
      layer.taps = readsBridges ? grid.bridges : grid.neighbours;
      layer.summary = createSummary(arena, pools ? inputs : 0);
      layer.biases = arena.span<f32>(outputs);
      layer.weights = next;
      layer.biasWeights = next + 2 * header.weightCountOf(index);
      next = layer.biasWeights + 2 * layer.summary.length * outputs;
    }
    network.hidden = arena.span<f32>(HIDDEN);
    network.hiddenWeights = next;
    network.valueWeights = next + 2 * network.heads.summary.length * HIDDEN;
    return network;
  }

  @inline private get heads(): Layer {
    return this.layers.at(this.layers.length - 1);
  }

  /** Runs on `features`, and corrects the playouts' log odds for the side to move. */
  run(playoutLogOdds: f32): f32 {
    const stem = this.layers.at(0);
    stem.setBiases(this.grid, this.features, playoutLogOdds);
    convolveFeatures(this.grid, this.features, stem.weights, stem.biases, this.body);
    for (let index = 1; index < this.header.layers; index++) {
      const layer = this.layers.at(index);
      const unit = this.header.unitOf(index);
      layer.setBiases(this.grid, this.body, playoutLogOdds);
      this.kernel.convolve(this.body, layer.taps, layer.weights, unit, layer.biases);
    }
    this.heads.setBiases(this.grid, this.body, playoutLogOdds);
    weigh(this.heads.summary, this.hiddenWeights, this.hidden);
    let logOdds = playoutLogOdds;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const weight = <f32>load<i16>(this.valueWeights + 2 * unit) / WEIGHT_ONE;
      logOdds += max<f32>(this.hidden[unit], 0) * weight;
    }
    return logOdds;
  }

  /** After `run`. The heads' weights are [head][channel]. */
  logitOf(head: Head, cell: i32): f32 {
    const body = this.body;
    const values = body.addressOf(this.grid.points[cell], 0);
    const weights = this.heads.weights + 2 * head * body.channels;
    let sums = f32x4.splat(0);
    for (let at = 0; at < 2 * body.channels; at += 16) {
      const dots = i32x4.dot_i16x8_s(v128.load(values + at), v128.load(weights + at));
      sums = f32x4.add(sums, f32x4.convert_i32x4_s(dots));
    }
    sums = f32x4.add(sums, f32x4.shuffle(sums, sums, 2, 3, 0, 1));
    const sum = f32x4.extract_lane(sums, 0) + f32x4.extract_lane(sums, 1);
    return this.heads.biases[head] + sum * (body.unit / WEIGHT_ONE);
  }
}
