// Bridge-saving playouts in plain TypeScript: the games of assembly/hex/player/playouts.ts, which
// explains the grid and the lanes. A batch of 128 is played as four words of 32 lanes in turn.
import { BLACK, EMPTY, WHITE, type HexPosition } from '../../rules/position.js';

export const LANES = 128;
const WORDS = 4;
/** Where the scalar generator lies, after those of the four words. */
const SCALAR = WORDS;
const GOLDEN_RATIO = 0x9e3779b9;

export function countLanes(lanes: number): number {
  const pairs = (lanes - ((lanes >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function xorshift(state: number): number {
  state ^= state << 13;
  state ^= state >>> 17;
  return state ^ (state << 5);
}

function stateOf(seed: number, stream: number): number {
  let mixed = (seed + (stream + 1) * GOLDEN_RATIO) | 0;
  mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return mixed ^ (mixed >>> 16) || 1;
}

export class PlayoutBoard {
  /** The point of each cell. */
  readonly points: Int32Array;
  /** The stone on each point. */
  readonly stones: Uint8Array;
  /** For each word of the last batch: the plane of Black's stones, and the lanes that Black won. */
  readonly black: Int32Array[];
  readonly wins = new Int32Array(WORDS);

  private readonly stride: number;
  private readonly endPoint: number;
  private readonly white: Int32Array;
  private readonly joined: Int32Array;
  private readonly startBlack: Int32Array;
  private readonly startWhite: Int32Array;
  /** The offsets of the six neighbours, twice round. */
  private readonly ring: Int32Array;
  private readonly empties: Int32Array;
  /** The batch's points in the order of play, and where on the ring each one's replies begin. */
  private readonly order: Int32Array;
  private readonly directions: Uint8Array;
  private readonly generators: Int32Array;

  constructor({ columns, rows, cells }: HexPosition, seed: number) {
    const stride = (this.stride = columns + 1);
    const pointCount = (rows + 2) * stride;
    const plane = (): Int32Array => new Int32Array(pointCount);
    this.endPoint = (rows + 1) * stride;
    this.points = Int32Array.from(
      cells,
      (_, cell) => cell + Math.floor(cell / columns) + stride + 1,
    );
    this.stones = new Uint8Array(pointCount).map((_, point) => (point % stride ? BLACK : WHITE));
    cells.forEach((stone, cell) => (this.stones[this.points[cell]] = stone));
    this.black = Array.from({ length: WORDS }, plane);
    this.white = plane();
    this.joined = plane();
    this.startBlack = plane();
    this.startWhite = plane();
    this.empties = plane();
    this.order = plane();
    this.directions = new Uint8Array(pointCount);
    const steps = [1, stride, stride - 1, -1, -stride, 1 - stride];
    this.ring = Int32Array.from([...steps, ...steps]);
    this.generators = Int32Array.from({ length: WORDS + 1 }, (_, stream) => stateOf(seed, stream));
  }

  /** Plays a batch to the end. If `lastCell` is not -1, that stone is answered like any other. */
  playBatch(lastCell: number): void {
    const { white, order, directions, generators } = this;
    const last = lastCell < 0 ? -1 : this.points[lastCell];
    const lastDirection = last < 0 ? 0 : this.randomBelow(6);
    const moves = this.drawOrder();
    for (let word = 0; word < WORDS; word++) {
      const black = this.black[word];
      black.set(this.startBlack);
      white.set(this.startWhite);
      if (last >= 0) this.saveBridges(black, last, lastDirection, -1, white[last]);
      let coins = generators[word];
      for (let move = 0; move < moves; move++) {
        const point = order[move];
        const lanes = ~(black[point] | white[point]);
        coins = xorshift(coins);
        black[point] |= lanes & coins;
        white[point] |= lanes & ~coins;
        this.saveBridges(black, point, directions[move], lanes, ~coins);
      }
      generators[word] = coins;
      this.wins[word] = this.blackWins(black);
    }
  }

  private randomBelow(bound: number): number {
    const state = (this.generators[SCALAR] = xorshift(this.generators[SCALAR]));
    return Math.imul(state >>> 16, bound) >>> 16;
  }

  /** Prepares the planes to start from, and shuffles the empty points. Returns how many. */
  private drawOrder(): number {
    const { stones, startBlack, startWhite, empties, order, directions } = this;
    let count = 0;
    for (let point = 1; point < stones.length; point++) {
      const stone = stones[point];
      startBlack[point] = -(stone & BLACK) | 0;
      startWhite[point] = -(stone >> 1) | 0;
      if (stone === EMPTY) empties[count++] = point;
    }
    for (let move = 0; move < count; move++) {
      const pick = this.randomBelow(count - move);
      order[move] = empties[pick];
      empties[pick] = empties[count - move - 1];
      directions[move] = this.randomBelow(6);
    }
    return count;
  }

  /** In `lanes`, answers an intrusion at `centre`: for Black where `defender` is set. */
  private saveBridges(
    black: Int32Array,
    centre: number,
    direction: number,
    lanes: number,
    defender: number,
  ): void {
    const { white, ring } = this;
    const intruder = ~defender;
    const a = centre + ring[direction];
    const b = centre + ring[direction + 1];
    const c = centre + ring[direction + 2];
    const d = centre + ring[direction + 3];
    const e = centre + ring[direction + 4];
    const f = centre + ring[direction + 5];
    // Each neighbour is read once. A lane replies at most once, so stale values do no harm.
    const blackA = black[a], blackB = black[b], blackC = black[c]; // prettier-ignore
    const blackD = black[d], blackE = black[e], blackF = black[f]; // prettier-ignore
    const whiteA = white[a], whiteB = white[b], whiteC = white[c]; // prettier-ignore
    const whiteD = white[d], whiteE = white[e], whiteF = white[f]; // prettier-ignore
    const heldA = (blackA & defender) | (whiteA & intruder);
    const heldB = (blackB & defender) | (whiteB & intruder);
    const heldC = (blackC & defender) | (whiteC & intruder);
    const heldD = (blackD & defender) | (whiteD & intruder);
    const heldE = (blackE & defender) | (whiteE & intruder);
    const heldF = (blackF & defender) | (whiteF & intruder);

    let replies = lanes & heldA & heldC & ~(blackB | whiteB);
    black[b] = blackB | (replies & defender);
    white[b] = whiteB | (replies & intruder);
    replies = (lanes ^= replies) & heldC & heldE & ~(blackD | whiteD);
    black[d] = blackD | (replies & defender);
    white[d] = whiteD | (replies & intruder);
    replies = (lanes ^= replies) & heldE & heldA & ~(blackF | whiteF);
    black[f] = blackF | (replies & defender);
    white[f] = whiteF | (replies & intruder);
    replies = (lanes ^= replies) & heldF & heldB & ~(blackA | whiteA);
    black[a] = blackA | (replies & defender);
    white[a] = whiteA | (replies & intruder);
    replies = (lanes ^= replies) & heldB & heldD & ~(blackC | whiteC);
    black[c] = blackC | (replies & defender);
    white[c] = whiteC | (replies & intruder);
    replies = (lanes ^ replies) & heldD & heldF & ~(blackE | whiteE);
    black[e] = blackE | (replies & defender);
    white[e] = whiteE | (replies & intruder);
  }

  /** Floods Black's stones from the north, forwards and backwards until nothing changes. */
  private blackWins(black: Int32Array): number {
    const { joined, stride, endPoint } = this;
    joined.fill(0);
    for (let point = stride + 1; point < 2 * stride; point++) joined[point] = black[point];
    this.sweep(black, stride + 1, endPoint, 1);
    while (
      this.sweep(black, endPoint - 1, stride, -1) &&
      this.sweep(black, stride + 1, endPoint, 1)
    );
    let wins = 0;
    for (let point = endPoint - stride + 1; point < endPoint; point++) wins |= joined[point];
    return wins;
  }

  private sweep(black: Int32Array, start: number, end: number, sign: number): boolean {
    const { joined } = this;
    const toDiagonal = sign - sign * this.stride;
    let previous = 0;
    let behind = joined[start + toDiagonal - sign];
    let changed = 0;
    for (let point = start; point !== end; point += sign) {
      const before = joined[point];
      const diagonal = joined[point + toDiagonal];
      joined[point] = previous = (behind | diagonal | before | previous) & black[point];
      changed |= previous ^ before;
      behind = diagonal;
    }
    return changed !== 0;
  }
}
