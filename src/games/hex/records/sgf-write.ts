// Standard SGF: FF[4], GM[11], UTF-8.
import { allNodes } from '../../../records/draft.js';
import type { GameRecord, MoveNode } from '../../../records/record.js';
import { COLOUR_LETTERS } from '../../../records/sgf/properties.js';
import { joinRepeated } from '../../../records/sgf/values.js';
import { formatNotes, formatStones, writeTree } from '../../../records/sgf/write.js';
import { formatSize } from '../rules/board.js';
import { cellName, EMPTY, SWAP_PIECES, type HexPosition } from '../rules/position.js';
import { fitsPieRule, isSwap } from '../rules/rules.js';
import { HEX_GAME_NUMBER, impliesPieRule, misnamesSwap, PIE_RULE } from './sgf-properties.js';

type Node = MoveNode<HexPosition>;

/** What turns `before` into `after`: nothing, or changes that end with the side to move. */
function formatSetup(before: HexPosition, after: HexPosition, stateTurn = false): string {
  let text = formatStones(before, after, (cell) => cellName(after.columns, cell));
  if (after.swap !== (before.swap && fitsPieRule(after)))
    text += `${PIE_RULE}[${Number(after.swap)}]`;
  const same = !text && before.toMove === after.toMove && before.resigned === after.resigned;
  return same && !stateTurn ? '' : `${text}PL[${COLOUR_LETTERS[after.toMove]}]`;
}

function formatRoot({ tags, root }: GameRecord<HexPosition>): string[] {
  const { position, children } = root;
  const moves = allNodes(root).map(({ move }) => move);
  // Under the name of a program that means the other swap by it, `swap-pieces` would be misread.
  const misleads = moves.includes(SWAP_PIECES) && misnamesSwap(tags);
  const header = joinRepeated(misleads ? tags.filter(({ name }) => name !== 'AP') : tags);
  const empty: HexPosition = {
    ...position,
    cells: position.cells.map(() => EMPTY),
    toMove: 'first',
    swap: moves.some(isSwap) || impliesPieRule(header),
  };
  // Under a root that sets nothing up, a set-up would be taken for the start of the game.
  const setup = formatSetup(empty, position, children[0]?.move === null);
  const opening = `(;FF[4]GM[${HEX_GAME_NUMBER}]CA[UTF-8]SZ[${formatSize(position, ':')}]`;
  // Set-up and notes follow the header.
  return [opening, ...formatNotes(root, [PIE_RULE], header).toSpliced(header.length, 0, setup)];
}

function formatNode(before: HexPosition, node: Node): string {
  const { move, position } = node;
  const action = move ? `${COLOUR_LETTERS[before.toMove]}[${move}]` : formatSetup(before, position);
  return `;${action}${formatNotes(node, [PIE_RULE]).join('')}`;
}

export function writeSgf(record: GameRecord<HexPosition>): string {
  return writeTree(record.root, formatRoot(record), formatNode);
}
