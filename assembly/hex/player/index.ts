// The player's exports. src/games/hex/engine/wasm/wasm-tree.ts calls them.
import { Arena } from '../../common/arena';
import { Board } from './board';
import { Census } from './census';
import { Player } from './player';
import { PLAYOUT_BYTES, Searcher } from './searcher';
import { Method } from './tree';

/** For an arena's own objects, and the gaps between its arrays. */
const SPARE_BYTES: usize = 1 << 10;

export function playerBytes(treeBytes: usize): usize {
  return treeBytes + SPARE_BYTES;
}

/** `block` has `playerBytes(treeBytes)`. Call `seatThreads` next. */
export function createPlayer(
  block: usize,
  treeBytes: usize,
  columns: i32,
  rows: i32,
  method: Method,
): Player {
  return Player.create(Arena.over(block, playerBytes(treeBytes)), treeBytes, columns, rows, method);
}

export function seatBytes(threads: i32, weights: usize): usize {
  return <usize>threads * (Searcher.bytesFor(weights) + SPARE_BYTES);
}

/** `block` has `seatBytes(threads, weights)`. */
export function seatThreads(player: Player, block: usize, threads: i32, weights: usize): void {
  player.seat(Arena.over(block, seatBytes(threads, weights)), threads, weights);
}

export function setRoot(player: Player, cells: usize, mover: i32, method: Method, seed: u32): void {
  player.setRoot(cells, mover, method, seed);
}

/** The simulations from this root. */
export function simulations(player: Player): f64 {
  return player.tree.simulations;
}

/** Sets the count at which all threads return. None may be running. */
export function setGoal(player: Player, goal: f64): void {
  player.tree.goal = goal;
}

export function run(player: Player): void {
  player.run();
}

export function help(thread: i32, player: Player, seed: u32): void {
  player.help(thread, seed);
}

/** The address of the root's node, or 0. */
export function viewRoot(player: Player): usize {
  return changetype<usize>(player.viewRoot());
}

/** The address of the node one move on from the last that was viewed, or 0. */
export function viewChild(player: Player, cell: i32): usize {
  return changetype<usize>(player.viewChild(cell));
}

export function censusBytes(): usize {
  return PLAYOUT_BYTES;
}

/** `block` has `censusBytes()`. */
export function createCensus(
  block: usize,
  columns: i32,
  rows: i32,
  cells: usize,
  mover: i32,
  seed: u32,
): Census {
  const arena = Arena.over(block, censusBytes());
  const board = Board.create(arena, columns, rows);
  board.setUp(cells, mover);
  return Census.create(arena, board, seed);
}

/** Plays `count` more games, and returns Black's wins in all so far. */
export function runCensus(census: Census, count: i32): f64 {
  census.run(count);
  return census.blackWins;
}

export function censusChecksum(census: Census): u32 {
  return census.checksum;
}
