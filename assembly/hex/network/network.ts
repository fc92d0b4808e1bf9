// An int16 network that gives a prior for every move and a win rate, on a board of any size.
//
//     features ─ convolutions with ReLU ─┬─ a weighted sum a cell ─ policy, reply, owner
//                                        └─ summary ─ hidden units ─ win rate
//
// Its weights say how wide and deep it is: src/games/hex/engine/wasm/weights.ts has their layout.
import { Arena, Records, Span } from '../../common/arena';
import { Grid, MAX_POINTS, ONE, WEIGHT_ONE } from './grid';
import { createSummary, summarise, weigh } from './summary';

export const FEATURES = 24;
export const HIDDEN = 32;

/** The last layer's channels, as logits. The kernel makes eight at once, so some are spare. */
export enum Head {
  /** The move to play. */
  POLICY,
  /** The move that the opponent will answer with. It only gives training more to learn from. */
  REPLY,
  /** The cell ends up with the side to move. */
  OWNER,
}
export const HEADS = Head.OWNER + 1;
export const HEAD_CHANNELS = 8;

const HEADER_BYTES = 64;
/** Room for all but the planes. */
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
export class Layer {
  input: Span<i16>;
  inputs: i32;
  output: Span<i16>;
  outputs: i32;
  taps: Span<i32>;
  /** The biases are weighted sums of this: the input's summary, or else just a constant. */
  summary: Span<f32>;
  /** The addresses of the convolution's weights, and of those that make the biases. */
  weights: usize;
  biasWeights: usize;
  biases: Span<f32>;
  start: Span<i32>;

  @inline get pools(): bool {
    return this.summary.length > 1;
  }

  run(grid: Grid, logOdds: f32, floor: i16): void {
    if (this.pools) summarise(grid, this.input, logOdds, this.summary);
    weigh(this.summary, this.biasWeights, this.biases);
    for (let channel = 0; channel < this.outputs; channel++) {
      this.start[channel] = startOf(this.biases[channel] * ONE);
    }
    grid.convolve(this.input, this.inputs, this.taps, this.weights, this.start, floor, this.output);
  }
}

/** The sum that adds `value` to a convolution's output. The half rounds it to the nearest. */
export function startOf(value: f32): i32 {
  return <i32>((value + 0.5) * WEIGHT_ONE);
}

@unmanaged
export class Network {
  grid: Grid;
  features: Span<i16>;
  /** The convolutions, and last the heads. */
  layers: Records<Layer>;
  hidden: Span<f32>;
  hiddenWeights: usize;
  valueWeights: usize;

  /** What `create` takes from its arena, at most. */
  static bytesFor(weights: usize): usize {
    const header = changetype<Header>(weights);
    const channels = FEATURES + header.layers * header.channels + HEAD_CHANNELS;
    return FIXED_BYTES + LAYER_BYTES * (header.layers + 1) + 2 * channels * MAX_POINTS;
  }

  static create(arena: Arena, weights: usize, columns: i32, rows: i32): Network {
    const header = changetype<Header>(weights);
    const network = arena.make<Network>();
    const grid = Grid.create(arena, columns, rows);
    network.grid = grid;
    network.features = arena.span<i16>(grid.pointCount * FEATURES);
    network.layers = arena.records<Layer>(header.layers + 1);
    let next = weights + HEADER_BYTES;
    for (let index = 0; index <= header.layers; index++) {
      const layer = network.layers.at(index);
      const isHeads = index == header.layers;
      const letter = isHeads ? 0 : header.letterOf(index);
      const readsBridges = letter == 'b'.charCodeAt(0) || letter == 'B'.charCodeAt(0);
      const pools = letter < 'a'.charCodeAt(0);
      layer.input = index ? network.layers.at(index - 1).output : network.features;
      layer.inputs = index ? header.channels : FEATURES;
      layer.outputs = isHeads ? HEAD_CHANNELS : header.channels;
      layer.output = arena.span<i16>(grid.pointCount * layer.outputs);
      layer.taps = isHeads ? arena.span<i32>(1) : readsBridges ? grid.bridges : grid.neighbours;
      layer.summary = createSummary(arena, pools ? layer.inputs : 0);
      layer.biases = arena.span<f32>(layer.outputs);
      layer.start = arena.span<i32>(layer.outputs);
      layer.weights = next;
      layer.biasWeights = next + 2 * layer.taps.length * layer.inputs * layer.outputs;
      next = layer.biasWeights + 2 * layer.summary.length * layer.outputs;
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

  @inline valueWeightOf(unit: i32): f32 {
    return <f32>load<i16>(this.valueWeights + 2 * unit) / WEIGHT_ONE;
  }

  /** Runs on `features`, and corrects the playouts' log odds for the side to move. */
  run(playoutLogOdds: f32): f32 {
    for (let index = 0; index < this.layers.length - 1; index++) {
      this.layers.at(index).run(this.grid, playoutLogOdds, 0);
    }
    this.heads.run(this.grid, playoutLogOdds, i16.MIN_VALUE);
    weigh(this.heads.summary, this.hiddenWeights, this.hidden);
    let logOdds = playoutLogOdds;
    for (let unit = 0; unit < HIDDEN; unit++) {
      logOdds += max<f32>(this.hidden[unit], 0) * this.valueWeightOf(unit);
    }
    return logOdds;
  }
}
