// What the tables say of a position and of each of its moves.
import type { Proof } from '../../../game/analysis.js';
import type { Move } from '../../../game/game.js';
import { checkers } from '../rules/game.js';
import type { CheckersPosition } from '../rules/position.js';
import type { Pace } from './core.js';
import { EXACT_PIECES, materialOf, pieceCount } from './material.js';
import type { Tables } from './tables.js';
import { DRAW, FAR } from './values.js';

export interface MoveLabel {
  readonly move: Move;
  /** For the side that plays the move, whose ply is counted. */
  readonly proof: Proof;
}

export interface Probe extends Proof {
  /**
   * The fastest wins, the slowest losses, or all that hold the draw. Where `plies` is not known,
   * speed is measured to the next capture or man's move, which is enough to win.
   */
  readonly bestMoves: readonly Move[];
  /** Every legal move, best first. */
  readonly moves: readonly MoveLabel[];
  /** Best play by both sides to the end, or until `plies` is known; empty for a draw. */
  readonly line: readonly Move[];
  readonly notes: readonly string[];
}

/** A move, with the plies that the tables give for it; see `Tables.lookUp`. */
interface Rated {
  readonly move: Move;
  readonly plies: number;
}

const RULE_NOTE = 'The tables ignore the 40-move rule and repetition';
const DISTANCE_NOTE = `Above ${EXACT_PIECES} pieces the tables have no exact distances. The best moves are sure to make progress.`;

const isWin = (plies: number): boolean => plies % 2 === 1;
const piecesOf = (position: CheckersPosition): number => pieceCount(materialOf(position));

function proofOf(plies: number): Proof {
  if (plies === DRAW) return { result: 'draw', plies: null };
  return { result: isWin(plies) ? 'win' : 'loss', plies: plies < FAR ? plies : null };
}

/** Higher is better: a quick win, then a slow one, a draw, a slow loss and a quick one. */
function merit({ plies }: Rated): number {
  return plies === DRAW ? 0 : (isWin(plies) ? 1 : -1) / plies;
}

/** The plies of the best of these moves. They are not exact if another may win sooner. */
function pliesOfBest(rated: readonly Rated[]): number {
  const [{ plies } = { plies: 0 }] = rated;
  const mayWinSooner = plies > 1 && rated.some((each) => each.plies >= FAR && isWin(each.plies));
  return mayWinSooner ? FAR + 1 : plies;
}

function mustCapture(position: CheckersPosition): boolean {
  const move = checkers.legalMoves(position).at(0);
  return move !== undefined && piecesOf(checkers.play(position, move)) < piecesOf(position);
}

/** Captures that are pending lead to the exact tables, so they are played out. */
async function pliesOf(
  tables: Tables,
  position: CheckersPosition,
  pace: Pace,
): Promise<number | null> {
  if (position.black === 0 || position.white === 0) return 0;
  if (piecesOf(position) <= EXACT_PIECES || !mustCapture(position))
    return tables.lookUp(position, pace);
  const rated = await rateMoves(tables, position, pace);
  return rated && pliesOfBest(rated);
}

/** Best first. */
async function rateMoves(
  tables: Tables,
  position: CheckersPosition,
  pace: Pace,
): Promise<Rated[] | null> {
  const rated: Rated[] = [];
  for (const move of checkers.legalMoves(position)) {
    const reply = await pliesOf(tables, checkers.play(position, move), pace);
    if (reply === null) return null;
    rated.push({ move, plies: reply === DRAW ? DRAW : reply + 1 });
  }
  return rated.sort((a, b) => merit(b) - merit(a));
}

/** Loads only the slices and blocks that it looks at. `null` if it was stopped. */
export async function probe(
  tables: Tables,
  position: CheckersPosition,
  pace: Pace,
): Promise<Probe | null> {
  const rated = await rateMoves(tables, position, pace);
  if (!rated) return null;
  const plies = pliesOfBest(rated);
  const bestMoves = rated.filter((each) => each.plies === rated[0].plies).map((each) => each.move);
  const moves = rated.map((each) => ({ move: each.move, proof: proofOf(each.plies) }));

  const line: Move[] = [];
  let meetsDrawRule = false;
  for (
    let current = position;
    plies < FAR ? line.length < plies : piecesOf(current) > EXACT_PIECES;
  ) {
    const options = await rateMoves(tables, current, pace);
    if (!options) return null;
    if (options.length === 0) break;
    meetsDrawRule ||= checkers.outcome(current) !== null;
    line.push(options[0].move);
    current = checkers.play(current, options[0].move);
  }

  const notes = tables.takeNotes();
  if (plies >= FAR) notes.push(DISTANCE_NOTE);
  if (line.length > 0) {
    notes.push(meetsDrawRule ? `${RULE_NOTE}, by which this line is drawn.` : `${RULE_NOTE}.`);
  }
  return { ...proofOf(plies), bestMoves, moves, line, notes };
}
