// What the tables say of a position and of each of its moves.
import type { Proof } from '../../../game/analysis.js';
import type { Move } from '../../../game/game.js';
import { checkers } from '../rules/game.js';
import type { CheckersPosition } from '../rules/position.js';
import type { Pace } from './core.js';
import { materialOf } from './material.js';
import type { Tables } from './tables.js';

export interface MoveLabel {
  readonly move: Move;
  /** For the side that plays the move, whose ply is counted. */
  readonly proof: Proof;
}

export interface Probe extends Proof {
  /** The fastest wins, the slowest losses, or all that hold the draw. */
  readonly bestMoves: readonly Move[];
  /** Every legal move, best first. */
  readonly moves: readonly MoveLabel[];
  /** Best play by both sides to the end; empty for a draw. */
  readonly line: readonly Move[];
  readonly notes: readonly string[];
}

const LOST: Proof = { result: 'loss', plies: 0 };

const RULE_NOTE = 'The tables ignore the 40-move rule and repetition';

function proofOfMove(replyPlies: number | null): Proof {
  if (replyPlies === null) return { result: 'draw', plies: null };
  return { result: replyPlies % 2 === 0 ? 'win' : 'loss', plies: replyPlies + 1 };
}

/** Higher is better: a quick win, then a slow one, a draw, a slow loss and a quick one. */
function merit({ result, plies }: Proof): number {
  return plies === null ? 0 : (result === 'win' ? 1 : -1) / plies;
}

async function labelMoves(
  tables: Tables,
  position: CheckersPosition,
  pace: Pace,
): Promise<MoveLabel[] | null> {
  const labels: MoveLabel[] = [];
  for (const move of checkers.legalMoves(position)) {
    const next = checkers.play(position, move);
    const isOver = next.black === 0 || next.white === 0;
    if (!isOver && !(await tables.obtain(materialOf(next), pace))) return null;
    labels.push({ move, proof: proofOfMove(isOver ? 0 : tables.memory.pliesOf(next)) });
  }
  return labels.sort((a, b) => merit(b.proof) - merit(a.proof));
}

/** Loads only the slices that it looks at. `null` if it was stopped. */
export async function probe(
  tables: Tables,
  position: CheckersPosition,
  pace: Pace,
): Promise<Probe | null> {
  const moves = await labelMoves(tables, position, pace);
  if (!moves) return null;
  const proof = moves[0]?.proof ?? LOST;
  const bestMoves = moves
    .filter((each) => each.proof.plies === proof.plies)
    .map((each) => each.move);

  const line: Move[] = [];
  let meetsDrawRule = false;
  for (let current = position; line.length < (proof.plies ?? 0);) {
    meetsDrawRule ||= checkers.outcome(current) !== null;
    const [best] = (await labelMoves(tables, current, pace)) ?? [];
    if (!best) return null;
    line.push(best.move);
    current = checkers.play(current, best.move);
  }

  const notes = tables.takeNotes();
  if (line.length > 0) {
    notes.push(meetsDrawRule ? `${RULE_NOTE}, by which this line is drawn.` : `${RULE_NOTE}.`);
  }
  return { ...proof, bestMoves, moves, line, notes };
}
