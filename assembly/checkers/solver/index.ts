// The solver as its binding sees it: src/games/checkers/solver/graph.ts.
import { Arena, Span } from '../../common/arena';
import { attachNetwork } from '../evaluation/network';
import { resetSums } from '../evaluation/sums';
import { allow, attachBudget, publishNodes } from '../search/budget';
import { Frame } from '../search/frame';
import { Workspace, createWorkspaces, workspacesBytes } from '../search/workspace';
import { FAR, UNKNOWN, progress } from '../tables/probe';
import { HELD_SCORE, WON_SCORE, assess, attachAssessment, lookUp } from './assess';
import { attachForcing, deepestPly, force } from './forcing';
import { Fortress, MEMBER_BYTES, fortify } from './fortress';
import { Answer, NODE_BYTES, NO_NODE, Node, addNode, createGraph, findNode } from './graph';
import { hasRoom, keepOnlyAnswers, nodeCount } from './graph';
import { createRepeated, markRepeated } from './repeated';

/** For all that does not grow with the graph. */
const FIXED_BYTES: usize = 600 << 10;
/** In `solverStanding`, the ranks of the graph come after the distances of the tables. */
const FIRST_RANK = 1 << 12;
const OPEN_STANDING = -1;
const HELD_STANDING = -2;

let workspace = changetype<Workspace>(0);
/** By attacker. */
let fortresses = changetype<Span<Fortress>>(0);

/** Lays out an empty graph in a block of 2 MB or more, which need not be cleared. */
export function createSolver(block: usize, bytes: usize): void {
  const arena = Arena.over(block, bytes);
  workspace = createWorkspaces(arena.make<usize>(workspacesBytes(1)), 1)[0];
  createRepeated(arena);
  const capacity = i32((arena.room - FIXED_BYTES) / (NODE_BYTES + 2 * MEMBER_BYTES));
  createGraph(arena, capacity);
  fortresses = arena.span<Fortress>(2);
  for (let side = 0; side < 2; side++) fortresses[side] = Fortress.create(arena, capacity);
}

function abandonRounds(): void {
  for (let side = 0; side < 2; side++) fortresses[side].abandonRound();
}

/** Readies the solver for a new root, and counts its nodes from zero. */
export function attachSolver(weights: usize, tablePieces: i32): void {
  attachBudget(changetype<usize>(workspace) + offsetof<Workspace>('tally'));
  attachNetwork(weights, workspace.networkScratch);
  attachAssessment(tablePieces);
  attachForcing();
  abandonRounds();
}

function frameOf(mover: u32, other: u32, kings: u32, side: i32): Frame {
  const frame = workspace.root;
  frame.mover = mover;
  frame.other = other;
  frame.kings = kings;
  frame.side = side;
  resetSums(frame);
  return frame;
}

export function addRepeated(mover: u32, other: u32, kings: u32, side: i32): void {
  const frame = frameOf(mover, other, kings, side);
  markRepeated(frame, lookUp(frame));
}

function nodeOf(frame: Frame, attacker: i32): Node {
  const node = findNode(frame, attacker);
  return node == NO_NODE ? addNode(frame, attacker, 0) : node;
}

/**
 * Works on whether `attacker` wins, until `nodeLimit` nodes have been counted in all. It forces
 * `goal`, or builds a fortress if that is `OPEN`. Returns the answer. There must be room.
 */
export function advanceSolver(
  mover: u32,
  other: u32,
  kings: u32,
  side: i32,
  attacker: i32,
  goal: i32,
  nodeLimit: f64,
): i32 {
  allow(nodeLimit);
  const frame = frameOf(mover, other, kings, side);
  const root = nodeOf(frame, attacker);
  if (goal == Answer.OPEN) fortify(fortresses[attacker], frame, root);
  else force(frame, root, goal);
  return root.answer;
}

/** The tables' measure of a win that needs no search: 0 if captures lead into them. */
function distanceOf(frame: Frame, afterKingStep: bool): i32 {
  const plies = lookUp(frame);
  if (plies < FAR || !afterKingStep) return max(0, plies);
  const steps = progress(frame.mover, frame.other, frame.kings, frame.side);
  return steps == UNKNOWN ? FIRST_RANK : steps;
}

/** `OPEN_STANDING`, `HELD_STANDING`, or for a win a number that falls as the winner gets on. */
export function solverStanding(
  mover: u32,
  other: u32,
  kings: u32,
  side: i32,
  attacker: i32,
  afterKingStep: bool,
): i32 {
  const frame = frameOf(mover, other, kings, side);
  const score = assess(frame, attacker);
  if (score == HELD_SCORE) return HELD_STANDING;
  if (score == WON_SCORE) return distanceOf(frame, afterKingStep);
  const node = findNode(frame, attacker);
  if (node == NO_NODE || node.answer == Answer.OPEN) return OPEN_STANDING;
  return node.answer == Answer.HELD ? HELD_STANDING : FIRST_RANK + node.rank;
}

/** The work that a win for `attacker` seems to need; 0 if it has not been tried. */
export function solverWinCost(mover: u32, other: u32, kings: u32, side: i32, attacker: i32): f32 {
  const node = findNode(frameOf(mover, other, kings, side), attacker);
  return node == NO_NODE ? 0 : node.winCost;
}

export function solverHasRoom(): bool {
  return hasRoom();
}

/** Returns how many answers are kept. */
export function compactSolver(): i32 {
  keepOnlyAnswers();
  abandonRounds();
  return nodeCount;
}

export function solverNodes(): f64 {
  return publishNodes();
}

export function solverDepth(): i32 {
  return deepestPly;
}
