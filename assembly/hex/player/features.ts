// What the network sees: the stones, and what a few hundred playouts make of them.
//
// A small convolutional network cannot follow a chain across the board, and playouts can. So each
// cell is told how often it ended up beside a chain to each edge, and how often it was *pivotal*:
// the game would have gone the other way had this one cell had the other colour.
import { Arena, Records, Span } from '../../common/arena';
import { BLACK, EMPTY, opponentOf, placeOf, WHITE } from '../colours';
import { Grid, ONE } from '../network/grid';
import { Network } from '../network/network';
import { Plane } from '../network/plane';
import { Board, EAST, NORTH, SOUTH, WEST } from './board';
import { countLanes, LANES, lanesIf, Playouts } from './playouts';
import { Random } from './random';

const BATCHES = 4;
const PLAYOUTS_PER_EVALUATION = BATCHES * LANES;

/** The channels of the input. `OWN` and `OTHER` are the side to move and its opponent. */
enum Feature {
  OWN_STONE,
  OTHER_STONE,
  EMPTY_CELL,
  BORDER,
  /** Four channels a side, from `describeSide`. */
  OWN_CHAINS,
  OTHER_CHAINS = OWN_CHAINS + 4,
  /** How often an empty cell was pivotal, relative to the most pivotal one. */
  URGENCY = OTHER_CHAINS + 4,
  OWNERSHIP,
  WIN_RATE,
  LOG_ODDS,
  /** Eight channels, from `describeEdges`. */
  EDGES,
}

/** Of the playouts, how many saw a cell do each thing for one side. */
@unmanaged
class Tally {
  /** Touch the side's first edge, or a chain to it. */
  near: i32;
  far: i32;
  /** Touch both, in a game that the side won. */
  winning: i32;
  /** Touch both, in a game that it lost. */
  pivotal: i32;

  @inline clear(): void {
    v128.store(changetype<usize>(this), i32x4.splat(0));
  }

  @inline add(near: v128, far: v128, won: v128): void {
    const both = v128.and(near, far);
    this.near += countLanes(near);
    this.far += countLanes(far);
    this.winning += countLanes(v128.and(both, won));
    this.pivotal += countLanes(v128.andnot(both, won));
  }
}

/** Stores a tally as four channels: each count times its `scales`, the last under a root. @inline */
function describeSide(address: usize, tally: Tally, scales: v128, turned: bool): void {
  let shares = f32x4.mul(f32x4.convert_i32x4_s(v128.load(changetype<usize>(tally))), scales);
  shares = f32x4.shuffle(shares, f32x4.sqrt(shares), 0, 1, 2, 7);
  if (turned) shares = f32x4.shuffle(shares, shares, 1, 0, 2, 3);
  const whole = i32x4.trunc_sat_f32x4_s(f32x4.mul(shares, f32x4.splat(ONE)));
  v128.store64_lane(address, i16x8.narrow_i32x4_s(whole, whole), 0);
}

/** A side can be pivotal only in the games that it lost, so that count is a share of those. */
function scalesFor(losses: i32): v128 {
  const share = <f32>1 / <f32>PLAYOUTS_PER_EVALUATION;
  return f32x4(share, share, share, <f32>1 / <f32>(losses + 2));
}

/** How near a cell is to the north, south, west and east, and then how far from each. */
function describeEdges(x: i32, y: i32, columns: i32, rows: i32): v128 {
  const lines = f32x4.convert_i32x4_s(i32x4(y, rows - 1 - y, x, columns - 1 - x));
  const near = f32x4.div(f32x4.splat(3 * ONE), f32x4.add(lines, f32x4.splat(3)));
  const far = f32x4.mul(lines, f32x4.splat(ONE / 12));
  return i16x8.narrow_i32x4_s(i32x4.trunc_sat_f32x4_s(near), i32x4.trunc_sat_f32x4_s(far));
}

@unmanaged
export class Features {
  /** The playouts that the side to move won, and the same as log odds. */
  playoutWins: i32;
  playoutLogOdds: f32;

  private board: Board;
  private grid: Grid;
  private plane: Plane;
  private edges: Span<v128>;
  private playouts: Playouts;
  private tallies: Records<Tally>;
  private blackCounts: Span<i32>;

  /** They are written into the input of `network`. */
  static create(arena: Arena, board: Board, random: Random, network: Network): Features {
    const features = arena.make<Features>();
    const columns = board.columns;
    features.board = board;
    features.grid = network.grid;
    features.plane = network.features;
    features.edges = arena.span<v128>(board.cellCount);
    for (let cell = 0; cell < board.cellCount; cell++) {
      features.edges[cell] = describeEdges(cell % columns, cell / columns, columns, board.rows);
    }
    features.playouts = Playouts.create(arena, board, random);
    features.tallies = arena.records<Tally>(2 * board.cellCount);
    features.blackCounts = arena.span<i32>(board.cellCount);
    return features;
  }

  /** Describes the board for the side to move, as it stands or `turned` by half a circle. */
  extract(turned: bool): void {
    for (let index = 0; index < this.tallies.length; index++) this.tallies.at(index).clear();
    this.blackCounts.clear();
    let wins = 0;
    for (let batch = 0; batch < BATCHES; batch++) wins += this.tallyBatch();
    if (this.board.toMove != BLACK) wins = PLAYOUTS_PER_EVALUATION - wins;
    this.playoutWins = wins;
    this.playoutLogOdds = Mathf.log(<f32>(wins + 1) / <f32>(PLAYOUTS_PER_EVALUATION - wins + 1));
    this.grid.orient(this.board.toMove != BLACK, turned);
    this.describeBorder();
    this.describePlaces(turned);
    this.describePlayouts(turned);
  }

  /** Plays a batch and adds it to the tallies. Returns Black's wins. */
  private tallyBatch(): i32 {
    const playouts = this.playouts;
    playouts.playBatch(-1);
    for (let edge = NORTH; edge <= EAST; edge++) playouts.flood(edge);
    const wins = playouts.crossings();
    const losses = v128.not(wins);
    for (let cell = 0; cell < this.board.cellCount; cell++) {
      const point = this.board.pointOf(cell);
      this.tallyOf(cell, BLACK).add(this.touches(NORTH, point), this.touches(SOUTH, point), wins);
      this.tallyOf(cell, WHITE).add(this.touches(WEST, point), this.touches(EAST, point), losses);
      this.blackCounts[cell] += countLanes(playouts.blackAt(point));
    }
    return countLanes(wins);
  }

  /** The border is made of stones of the side that owns it. Two of its corners touch a cell. */
  private describeBorder(): void {
    const grid = this.grid;
    const ownsRows = f32(this.board.toMove == BLACK);
    for (let x = 0; x < grid.columns; x++) {
      this.setBorder(grid.pointAt(x, -1), ownsRows);
      this.setBorder(grid.pointAt(x, grid.rows), ownsRows);
    }
    for (let y = 0; y < grid.rows; y++) {
      this.setBorder(grid.pointAt(-1, y), 1 - ownsRows);
      this.setBorder(grid.pointAt(grid.columns, y), 1 - ownsRows);
    }
    this.setBorder(grid.pointAt(grid.columns, -1), 0.5);
    this.setBorder(grid.pointAt(-1, grid.rows), 0.5);
  }

  private setBorder(point: i32, ownShare: f32): void {
    this.set(point, Feature.OWN_STONE, ownShare);
    this.set(point, Feature.OTHER_STONE, 1 - ownShare);
    this.set(point, Feature.BORDER, 1);
  }

  /** What each cell holds, and where it lies. */
  private describePlaces(turned: bool): void {
    const own = this.board.toMove;
    const other = opponentOf(own);
    for (let cell = 0; cell < this.board.cellCount; cell++) {
      const point = this.grid.points[cell];
      const stone = this.board.stoneOn(cell);
      store<i16>(this.at(point, Feature.OWN_STONE), i32(stone == own) * <i32>ONE);
      store<i16>(this.at(point, Feature.OTHER_STONE), i32(stone == other) * <i32>ONE);
      store<i16>(this.at(point, Feature.EMPTY_CELL), i32(stone == EMPTY) * <i32>ONE);
      let edges = this.edges[cell];
      if (own != BLACK) edges = i32x4.shuffle(edges, edges, 1, 0, 3, 2);
      if (turned) edges = i16x8.shuffle(edges, edges, 1, 0, 3, 2, 5, 4, 7, 6);
      v128.store(this.at(point, Feature.EDGES), edges);
    }
  }

  private describePlayouts(turned: bool): void {
    const cellCount = this.board.cellCount;
    const own = this.board.toMove;
    const other = opponentOf(own);
    let mostPivotal = 2;
    for (let cell = 0; cell < cellCount; cell++) {
      mostPivotal = max(mostPivotal, this.pivotalCount(cell));
    }
    const ownScales = scalesFor(PLAYOUTS_PER_EVALUATION - this.playoutWins);
    const otherScales = scalesFor(this.playoutWins);
    const share = <f32>1 / <f32>PLAYOUTS_PER_EVALUATION;
    for (let cell = 0; cell < cellCount; cell++) {
      const point = this.grid.points[cell];
      const black = <f32>this.blackCounts[cell] * share;
      const ownTally = this.tallyOf(cell, own);
      const otherTally = this.tallyOf(cell, other);
      describeSide(this.at(point, Feature.OWN_CHAINS), ownTally, ownScales, turned);
      describeSide(this.at(point, Feature.OTHER_CHAINS), otherTally, otherScales, turned);
      this.set(point, Feature.URGENCY, <f32>this.pivotalCount(cell) / <f32>mostPivotal);
      this.set(point, Feature.OWNERSHIP, own == BLACK ? black : 1 - black);
      this.set(point, Feature.WIN_RATE, <f32>this.playoutWins * share);
      this.set(point, Feature.LOG_ODDS, this.playoutLogOdds / 4);
    }
  }

  @inline private tallyOf(cell: i32, colour: i32): Tally {
    return this.tallies.at(2 * cell + placeOf(colour));
  }

  @inline private touches(edge: i32, point: i32): v128 {
    const onEdge = (this.board.edgesAt(point) >> edge) & 1;
    return v128.or(this.playouts.besideJoined(edge, point), lanesIf(onEdge));
  }

  @inline private pivotalCount(cell: i32): i32 {
    const count = this.tallyOf(cell, BLACK).pivotal + this.tallyOf(cell, WHITE).pivotal;
    return select<i32>(count, 0, this.board.stoneOn(cell) == EMPTY);
  }

  @inline private at(point: i32, feature: i32): usize {
    return this.plane.addressOf(point, feature);
  }

  @inline private set(point: i32, feature: i32, value: f32): void {
    store<i16>(this.at(point, feature), <i16>(value * ONE));
  }
}
