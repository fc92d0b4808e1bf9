// A certificate that has been checked, as an opponent.
import { InputError } from '../../../src/base/errors.js';
import { MAX_PAGE_INPUT_BYTES } from '../../../src/base/limits.js';
import type { Move, Side } from '../../../src/game/game.js';
import { positionOf } from '../../../src/games/hex/certificate/position.js';
import { strategyOf } from '../../../src/games/hex/certificate/strategy.js';
import { verify } from '../../../src/games/hex/certificate/verify.js';
import { EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';
import type { MoveNode } from '../../../src/records/record.js';
import { piecesOf } from '../../analysis/pieces.js';
import { SIDES } from './marks.js';
import { shortestPath } from './shortest-path.js';

export interface OpenCertificate {
  readonly position: HexPosition;
  readonly winner: Side;
  readonly steps: number;
  /** The winner's move at the end of a line from `position`. `null` if the line has left the strategy. */
  answer(line: readonly MoveNode<HexPosition>[]): Move | null;
}

/** Throws an `InputError` unless the certificate holds. */
export async function openCertificate(input: Blob | string): Promise<OpenCertificate> {
  if (typeof input !== 'string' && input.size > MAX_PAGE_INPUT_BYTES) {
    const limit = MAX_PAGE_INPUT_BYTES / 2 ** 20;
    throw new InputError(`it is larger than ${limit} MB: check it with "plybench hex verify"`);
  }
  let text = '';
  for await (const piece of piecesOf(input)) text += piece.text;
  const verdict = verify(text);
  if (!verdict.valid) throw new InputError(`the certificate does not hold: ${verdict.flaw}`);
  const { statement, proof, steps } = verdict;
  const { board, firstMove } = statement;
  const winner = SIDES[board.winner];

  function answer(line: readonly MoveNode<HexPosition>[]): Move | null {
    const strategy = strategyOf(board, proof);
    let [{ position }, due] = [line[0], firstMove];
    const isOwed = (): boolean => due !== null && position.cells[due] === EMPTY;
    for (const node of line.slice(1)) {
      if (node.move === null) return null;
      const cell = board.names.indexOf(node.move);
      if (position.toMove !== winner) due = cell < 0 ? null : strategy(cell);
      else if (isOwed() && cell !== due) return null;
      position = node.position;
    }
    // Where any move will do, one that shortens the game.
    const spare = shortestPath(position, winner)?.cells.find(
      (cell) => position.cells[cell] === EMPTY,
    );
    const move = isOwed() ? due : spare;
    return move === null || move === undefined ? null : board.names[move];
  }

  return { position: positionOf(statement), winner, steps, answer };
}
