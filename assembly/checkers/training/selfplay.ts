// Fast games of the engine against itself, turned into samples.
import { BLACK, count } from '../board';
import { MOVE_SIZE, generateMoves, moveAt } from '../moves';
import { Frame } from '../search/frame';
import { QUIET_PLIES_TO_DRAW, WIN, isDecided } from '../search/scores';
import { attach, deepen, setEarlier, setRoot } from '../search/thread';
import { Workspace } from '../search/workspace';
import { DRAW, UNKNOWN, probe } from '../tables/probe';
import { randomBelow } from './random';
import { sampleAt, valueOf } from './sample';

const BLACK_START: u32 = 0x0e38e083;
const WHITE_START: u32 = 0xc1071c70;
const MAX_GAME_PLIES = 300;
const MOST_OPENING_PLIES = 10;
/** One move in this many is random: a search meets far more bad positions than good play does. */
const RANDOM_MOVE_ODDS = 30;
/** One game in this many is played out; the others stop once they are lopsided or dead. */
const PLAY_OUT_ODDS = 5;
const LOPSIDED_SCORE = 170;
const DEAD_SCORE = 6;
const DEAD_PLIES = 10;
const DEAD_PIECES = 10;
/** The share of a target that comes from the rest of the game rather than from its own search. */
const TRACE_DECAY: f32 = 0.75;
/** A result counts for less the later it comes, so that a faster win is a better one. */
const DISCOUNT: f32 = 0.998;
/** The least that a win of the tables is worth when they give no distance. */
const FAR_WIN: f32 = 0.7;
const MOST_TABLE_PIECES = 6;

/** A position of the game in hand. */
@unmanaged
class Turn {
  mover: u32;
  other: u32;
  kings: u32;
  /** What the search made of it, and the share of its target that later turns decide. */
  value: f32;
  decay: f32;
  isSample: bool;
}

const TURN_SIZE: usize = 24;
const TURNS = memory.data(MAX_GAME_PLIES * i32(TURN_SIZE), 8);

function turnAt(ply: i32): Turn {
  assert(u32(ply) < u32(MAX_GAME_PLIES));
  return changetype<Turn>(TURNS + usize(ply) * TURN_SIZE);
}

function valueOfScore(score: i32): f32 {
  if (!isDecided(score)) return valueOf(f32(score));
  return copysign(Mathf.pow(DISCOUNT, f32(WIN - abs(score))), f32(score));
}

/** Shows the search the game's history. Returns how often the root has occurred before. */
function recallHistory(workspace: Workspace, ply: i32): i32 {
  const root = workspace.root;
  let occurrences = 0;
  for (let plies = 1; plies <= root.quiet; plies++) {
    const turn = turnAt(ply - plies);
    const same = turn.mover == root.mover && turn.other == root.other;
    occurrences += i32(same);
    setEarlier(workspace, plies, same ? 0 : turn.mover, turn.other);
  }
  return occurrences;
}

/** The position after the root's best move. */
function playBest(root: Frame): Frame {
  generateMoves(root.moves, root.mover, root.other, root.kings, root.side);
  const next = root.next;
  let at = root.moves;
  do {
    root.play(moveAt(at));
    at += MOVE_SIZE;
  } while ((next.mover | next.other) != load<u32>(root.lineAt(0)));
  return next;
}

/** Holds a target to the result that the tables give, where the search has not had it already. */
function withTableResult(target: f32, turn: Turn, side: i32): f32 {
  if (count(turn.mover | turn.other) != MOST_TABLE_PIECES) return target;
  const plies = probe(turn.mover, turn.other, turn.kings, side);
  if (plies == UNKNOWN) return target;
  if (plies == DRAW) return 0;
  return plies & 1 ? max(target, FAR_WIN) : min(target, -FAR_WIN);
}

/** Writes the samples of a game of `plies` turns, last first, and returns how many they are. */
function writeSamples(samples: usize, plies: i32): i32 {
  let written = 0;
  let target: f32 = 0;
  for (let ply = plies - 1; ply >= 0; ply--) {
    const turn = turnAt(ply);
    const decay = ply == plies - 1 ? f32(0) : turn.decay;
    target = (1 - decay) * turn.value - decay * DISCOUNT * target;
    if (!turn.isSample) continue;
    target = withTableResult(target, turn, ply & 1);
    const sample = sampleAt(samples, written++);
    sample.mover = turn.mover;
    sample.other = turn.other;
    sample.kings = turn.kings;
    sample.side = i16(ply & 1);
    sample.target = target;
  }
  return written;
}

export const MOST_SAMPLES_A_GAME = MAX_GAME_PLIES;

/** Plays one game at about `nodes` a move. Returns how many samples it wrote at `samples`. */
export function playGame(
  samples: usize,
  nodes: i32,
  workspace: Workspace,
  weights: usize,
  table: usize,
  tableBits: i32,
  tablePieces: i32,
): i32 {
  const root = workspace.root;
  setRoot(workspace, BLACK_START, WHITE_START, 0, BLACK, 0);
  const openingPlies = i32(3 + randomBelow(MOST_OPENING_PLIES - 2));
  const playOut = randomBelow(PLAY_OUT_ODDS) == 0;
  let deadPlies = 0;
  let ply = 0;
  while (true) {
    const end = generateMoves(root.moves, root.mover, root.other, root.kings, root.side);
    const choices = u32((end - root.moves) / MOVE_SIZE);
    const drawn = root.quiet >= QUIET_PLIES_TO_DRAW || recallHistory(workspace, ply) >= 2;
    const capturing = moveAt(root.moves).captured != 0;
    const turn = turnAt(ply++);
    turn.mover = root.mover;
    turn.other = root.other;
    turn.kings = root.kings;
    turn.value = choices ? 0 : -1;
    turn.decay = 1;
    turn.isSample = false;
    if (!choices || drawn || ply == MAX_GAME_PLIES) break;

    let random = ply <= openingPlies || (capturing && choices == 1);
    if (!random) {
      const pieces = count(root.mover | root.other);
      const known = pieces <= tablePieces;
      attach(workspace, weights, table, tableBits, ply >> 2, tablePieces, known ? 0 : root.quiet);
      const score = deepen(root, 1, known ? 0 : nodes);
      random = randomBelow(RANDOM_MOVE_ODDS) == 0;
      turn.value = valueOfScore(score);
      turn.decay = random || isDecided(score) ? 0 : TRACE_DECAY;
      turn.isSample = !capturing;
      deadPlies = abs(score) <= DEAD_SCORE && pieces <= DEAD_PIECES ? deadPlies + 1 : 0;
      if (deadPlies >= (playOut ? 3 * DEAD_PLIES : DEAD_PLIES)) break;
      if (!playOut && abs(score) >= LOPSIDED_SCORE) break;
      generateMoves(root.moves, root.mover, root.other, root.kings, root.side);
    }
    const next = random
      ? root.play(moveAt(root.moves + usize(randomBelow(choices)) * MOVE_SIZE))
      : playBest(root);
    setRoot(workspace, next.mover, next.other, next.kings, next.side, next.quiet);
  }
  return writeSamples(samples, ply);
}
