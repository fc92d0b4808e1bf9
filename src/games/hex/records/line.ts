// Records of a single line: links and bare lists of moves.
import { addChild, type DraftNode } from '../../../records/draft.js';
import { InputError, messageOf, quote } from '../../../base/errors.js';
import type { Setup, Side } from '../../../game/game.js';
import { wordsOf } from '../../../records/move-list.js';
import { excess, type Warn } from '../../../records/reader.js';
import type { GameRecord } from '../../../records/record.js';
import { cellIndex, type HexPosition } from '../rules/position.js';
import { fitsPieRule, parseRecordedMove, play, start } from '../rules/rules.js';

type Node = DraftNode<HexPosition>;

/** A move, with its side where the record names one. */
export interface LineMove {
  readonly text: string;
  readonly side?: Side;
}

/** The sizes that tournaments use. */
const USUAL_SIZES = [11, 13, 19];

const CELLS = /^(?:[a-z]\d{1,2})+$/;
const KEYWORD = /^(?:swap(?:-pieces|-sides)?|pass|resign|forfeit)$/;

/**
 * A node after `node` at which `side` is to move. A move out of turn thus follows a set-up, and
 * every move of a tree stays one that `play` can repeat.
 */
export function withTurn(node: Node, side: Side): Node {
  if (node.position.toMove === side) return node;
  const position = { ...node.position, toMove: side };
  return addChild(node, null, { ...position, swap: position.swap && fitsPieRule(position) });
}

/** `cursor` counts the moves before the place that the record points at. */
export function recordOfLine(
  setup: Setup,
  moves: readonly LineMove[],
  cursor = moves.length,
): GameRecord<HexPosition> {
  const limit = excess(moves.length, 0);
  if (limit) throw new InputError(limit);
  const swap = setup.swap || moves.some(({ text }) => text.startsWith('swap'));
  const root: Node = { move: null, position: start({ ...setup, swap }), children: [] };
  let node = root;
  let depth = 0;
  moves.forEach(({ text, side = node.position.toMove }, index) => {
    const before = withTurn(node, side);
    if (index < cursor) depth += before === node ? 1 : 2;
    try {
      const move = parseRecordedMove(before.position, text);
      node = addChild(before, move, play(before.position, move));
    } catch (error) {
      throw new InputError(`illegal move at ply ${index + 1}: ${messageOf(error)}`);
    }
  });
  return { tags: [], root, ...(cursor < moves.length ? { cursor: new Array(depth).fill(0) } : {}) };
}

export function isMoveWord(word: string): boolean {
  return CELLS.test(word) || KEYWORD.test(word);
}

/** Moves separated by spaces or commas, numbered, or run together. */
export function readMoveList(text: string, setup: Setup, warn: Warn): GameRecord<HexPosition> {
  const moves = wordsOf(text).flatMap((word) => {
    if (!isMoveWord(word)) throw new InputError(`${quote(word)} is no move`);
    return word.match(/[a-z]\d+/g) ?? [word];
  });
  let { size } = setup;
  if (size === undefined) {
    const reach = moves
      .filter((move) => CELLS.test(move))
      .reduce((most, cell) => Math.max(most, cellIndex(1, `${cell[0]}1`) + 1, +cell.slice(1)), 0);
    size = String(USUAL_SIZES.find((usual) => usual >= reach) ?? USUAL_SIZES.at(-1));
    warn(`a list of moves does not give the size of the board: read as ${size}×${size}`);
  }
  const record = recordOfLine(
    { ...setup, size },
    moves.map((move) => ({ text: move })),
  );
  if (moves[1] === 'swap') warn(`swap is read as ${record.root.children[0].children[0].move}`);
  return record;
}
