// Records of a single line of play: lists of moves, and Piskvork's `.psq`.
import { InputError, messageOf, quote } from '../../../base/errors.js';
import { MAX_GOMOKU_SIZE } from '../../../base/limits.js';
import type { Move, Setup } from '../../../game/game.js';
import { addChild, type DraftNode } from '../../../records/draft.js';
import { wordsOf } from '../../../records/move-list.js';
import { extrasOf } from '../../../records/omissions.js';
import type { Warn } from '../../../records/reader.js';
import type { GameRecord } from '../../../records/record.js';
import { mainLine } from '../../../records/tree.js';
import { BLACK, cellIndex, namesWith, WHITE, type GomokuPosition } from '../rules/position.js';
import { DEFAULT_ROW, DEFAULT_SIZE, parseMove, play, start } from '../rules/rules.js';
import { readByLikelyRule } from './variants.js';

const USUAL_SIZES = [DEFAULT_SIZE, 19, MAX_GOMOKU_SIZE];
const CELLS = /^(?:[a-z]\d{1,2})+$/;

export function recordOfLine(
  setup: Setup,
  moves: readonly string[],
  warn: Warn,
): GameRecord<GomokuPosition> {
  const read = (exact: boolean): GameRecord<GomokuPosition> => {
    const position = start({ ...setup, exact });
    const root: DraftNode<GomokuPosition> = { move: null, position, children: [] };
    moves.reduce((node, text, index) => {
      try {
        const move = parseMove(node.position, text);
        return addChild(node, move, play(node.position, move));
      } catch (error) {
        throw new InputError(`illegal move at ply ${index + 1}: ${messageOf(error)}`);
      }
    }, root);
    return { tags: [], root };
  };
  return readByLikelyRule(setup.exact, read, warn);
}

export function isMoveWord(word: string): boolean {
  return CELLS.test(word);
}

/** Moves separated by spaces or commas, numbered, or run together. */
export function readMoveList(text: string, setup: Setup, warn: Warn): GameRecord<GomokuPosition> {
  const moves = wordsOf(text).flatMap((word) => {
    if (!isMoveWord(word)) throw new InputError(`${quote(word)} is no move`);
    return word.match(/[a-z]\d+/g)!;
  });
  if (setup.size !== undefined) return recordOfLine(setup, moves, warn);
  const reach = moves.reduce(
    (most, cell) => Math.max(most, cellIndex(1, `${cell[0]}1`) + 1, Number(cell.slice(1))),
    0,
  );
  const size = USUAL_SIZES.find((usual) => usual >= reach) ?? MAX_GOMOKU_SIZE;
  warn(`a list of moves does not give the size of the board: read as ${size}×${size}`);
  return recordOfLine({ ...setup, size: String(size) }, moves, warn);
}

/** The main line from the empty board. An opening set-up counts if moves in turn could make it. */
export function movesOf({ root }: GameRecord<GomokuPosition>, format: string): Move[] {
  const [black, white] = [namesWith(root.position, BLACK), namesWith(root.position, WHITE)];
  const nodes = mainLine(root);
  const isInTurn = black.length - white.length === Number(root.position.toMove === 'second');
  const changesBoard = nodes.slice(1).some(({ move, position }, index) => {
    const before = nodes[index].position;
    return !move && (position.cells !== before.cells || position.toMove !== before.toMove);
  });
  if (!isInTurn || changesBoard) {
    throw new InputError(`a ${format} holds only moves in turn, Black's first: use SGF`);
  }
  const opening = black.flatMap((cell, index) => [cell, ...white.slice(index, index + 1)]);
  return [...opening, ...nodes.flatMap(({ move }) => move ?? [])];
}

export function leftOutOfLine(record: GameRecord<GomokuPosition>): string[] {
  const { row, exact } = record.root.position;
  return [...(exact || row !== DEFAULT_ROW ? ['the rules'] : []), ...extrasOf(record)];
}

export function leftOutOfList(record: GameRecord<GomokuPosition>): string[] {
  const size = record.root.position.size === DEFAULT_SIZE ? [] : ['the size'];
  return [...size, ...leftOutOfLine(record)];
}

export function writeMoveList(record: GameRecord<GomokuPosition>): string {
  return `${movesOf(record, 'list of moves').join(' ')}\n`;
}
