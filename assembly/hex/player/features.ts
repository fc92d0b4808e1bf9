// What the network sees: the stones, and what a few hundred playouts make of them.
//
// A small convolutional network cannot follow a chain across the board, and playouts can. So each
// cell is told how often it ended up beside a chain to each edge, and how often it was *pivotal*:
// the game would have gone the other way had this one cell had the other colour.
import { addressOf, loadAt, storeAt } from '../../common/memory';
import {
  BLACK,
  cellCount,
  EAST,
  edgesAt,
  EMPTY,
  NORTH,
  opponentOf,
  pointCount,
  pointOf,
  SOUTH,
  stoneAt,
  stride,
  toMove,
  WEST,
  WHITE,
} from './board';
import {
  besideJoined,
  blackAt,
  blackWins,
  countLanes,
  flood,
  LANES,
  lanesIf,
  playBatch,
} from './playouts';
import { reserve } from './scratch';

export const CHANNELS = 24;
export const FEATURES = 16;
/** The int16 that stands for an activation of 1. */
export const ONE: f32 = 256;
/** A cell and its six neighbours. */
export const TAPS = 7;

const BATCHES = 2;
export const PLAYOUTS_PER_EVALUATION = BATCHES * LANES;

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

  @inline add(near: v128, far: v128, won: v128): void {
    const both = v128.and(near, far);
    this.near += countLanes(near);
    this.far += countLanes(far);
    this.winning += countLanes(v128.and(both, won));
    this.pivotal += countLanes(v128.andnot(both, won));
  }
}

/** `CHANNELS` int16 a point, of which the first `FEATURES` are used. */
export let features: usize = 0;
/** The playouts that the side to move won, and the same as log odds. */
export let playoutWins = 0;
export let playoutLogOdds: f32 = 0;

let tallies: usize = 0;
let blackCounts: usize = 0;
let taps: usize = 0;

export function attachFeatures(): void {
  features = reserve<i16>(pointCount * CHANNELS);
  tallies = reserve<v128>(2 * cellCount);
  blackCounts = reserve<i32>(cellCount);
  taps = reserve<i32>(TAPS);
}

/** @inline */
function tallyOf(cell: i32, colour: i32): Tally {
  return changetype<Tally>(addressOf<v128>(tallies, 2 * cell + colour - BLACK, 2 * cellCount));
}

/** The offset, in points, from which the network's weights number `index` read. @inline */
export function tap(index: i32): i32 {
  return loadAt<i32>(taps, index, TAPS);
}

/**
 * The network always plays from north to south. Transposing or turning the board only permutes a
 * cell's neighbours, so the taps move and the board stays.
 */
function orientTaps(turned: bool): void {
  const sign = turned ? -1 : 1;
  const across = sign * (toMove == BLACK ? 1 : stride);
  const down = sign * (toMove == BLACK ? stride : 1);
  storeAt<i32>(taps, 1, TAPS, across);
  storeAt<i32>(taps, 2, TAPS, down);
  storeAt<i32>(taps, 3, TAPS, down - across);
  for (let index = 4; index < TAPS; index++) storeAt<i32>(taps, index, TAPS, -tap(index - 3));
}

/** @inline */
function touches(edge: i32, point: i32): v128 {
  return v128.or(besideJoined(edge, point), lanesIf((edgesAt(point) >> edge) & 1));
}

/** Plays a batch and adds it to the tallies. Returns Black's wins. */
function tallyBatch(): i32 {
  playBatch(-1);
  const wins = blackWins();
  for (let edge = SOUTH; edge <= EAST; edge++) flood(edge);
  for (let cell = 0; cell < cellCount; cell++) {
    const point = pointOf(cell);
    tallyOf(cell, BLACK).add(touches(NORTH, point), touches(SOUTH, point), wins);
    tallyOf(cell, WHITE).add(touches(WEST, point), touches(EAST, point), v128.not(wins));
    const count = loadAt<i32>(blackCounts, cell, cellCount) + countLanes(blackAt(point));
    storeAt<i32>(blackCounts, cell, cellCount, count);
  }
  return countLanes(wins);
}

/** @inline */
function featureAt(point: i32, feature: i32): usize {
  return addressOf<i16>(features, point * CHANNELS + feature, pointCount * CHANNELS);
}

/** @inline */
function setFeature(point: i32, feature: i32, value: f32): void {
  store<i16>(featureAt(point, feature), <i16>(value * ONE));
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

/** @inline */
function pivotalCount(cell: i32): i32 {
  const count = tallyOf(cell, BLACK).pivotal + tallyOf(cell, WHITE).pivotal;
  return select<i32>(count, 0, stoneAt(pointOf(cell)) == EMPTY);
}

/** Describes the board for the side to move, as it stands or `turned` by half a circle. */
export function extractFeatures(turned: bool): void {
  memory.fill(tallies, 0, 2 * cellCount * sizeof<v128>());
  memory.fill(blackCounts, 0, cellCount * sizeof<i32>());
  let wins = 0;
  for (let batch = 0; batch < BATCHES; batch++) wins += tallyBatch();
  if (toMove != BLACK) wins = PLAYOUTS_PER_EVALUATION - wins;
  const losses = PLAYOUTS_PER_EVALUATION - wins;
  playoutWins = wins;
  playoutLogOdds = Mathf.log(<f32>(wins + 1) / <f32>(losses + 1));
  orientTaps(turned);

  const other = opponentOf(toMove);
  for (let point = 0; point < pointCount; point++) {
    const stone = stoneAt(point);
    store<i16>(featureAt(point, Feature.OWN_STONE), i32(stone == toMove) * <i32>ONE);
    store<i16>(featureAt(point, Feature.OTHER_STONE), i32(stone == other) * <i32>ONE);
    store<i16>(featureAt(point, Feature.EMPTY_CELL), i32(stone == EMPTY) * <i32>ONE);
    store<i16>(featureAt(point, Feature.BORDER), <i32>ONE);
  }

  let mostPivotal = 2;
  for (let cell = 0; cell < cellCount; cell++) mostPivotal = max(mostPivotal, pivotalCount(cell));
  const ownScales = scalesFor(losses);
  const otherScales = scalesFor(wins);
  const share = <f32>1 / <f32>PLAYOUTS_PER_EVALUATION;
  for (let cell = 0; cell < cellCount; cell++) {
    const point = pointOf(cell);
    const black = <f32>loadAt<i32>(blackCounts, cell, cellCount) * share;
    describeSide(featureAt(point, Feature.OWN_CHAINS), tallyOf(cell, toMove), ownScales, turned);
    describeSide(featureAt(point, Feature.OTHER_CHAINS), tallyOf(cell, other), otherScales, turned);
    setFeature(point, Feature.BORDER, 0);
    setFeature(point, Feature.URGENCY, <f32>pivotalCount(cell) / <f32>mostPivotal);
    setFeature(point, Feature.OWNERSHIP, toMove == BLACK ? black : 1 - black);
    setFeature(point, Feature.WIN_RATE, <f32>wins * share);
    setFeature(point, Feature.LOG_ODDS, playoutLogOdds / 4);
  }
}
