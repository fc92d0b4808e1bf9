// Standard SGF: FF[4], GM[11], UTF-8.
import { allNodes } from '../../../records/draft.js';
import type { GameRecord, MoveNode, Tag } from '../../../records/record.js';
import { wrap } from '../../../base/text.js';
import { formatSize } from '../rules/board.js';
import { cellName, EMPTY, SWAP_PIECES, type HexPosition } from '../rules/position.js';
import { fitsPieRule, isSwap } from '../rules/rules.js';
import {
  COLOUR_LETTERS,
  HEX_GAME_NUMBER,
  impliesPieRule,
  JUDGEMENT_PROPERTIES,
  misnamesSwap,
  PIE_RULE,
  STONE_PROPERTIES,
  STRUCTURE_PROPERTIES,
} from './sgf-properties.js';
import { escapeValue, joinRepeated } from './sgf-values.js';

type Node = MoveNode<HexPosition>;

function formatProperty(name: string, values: readonly string[]): string {
  return `${name}[${values.map((value) => escapeValue(name, value)).join('][')}]`;
}

/** A node's notes, after the `header` that the root has too. No property stands twice. */
function formatNotes(
  { judgement, properties = [], comment }: Node,
  header: readonly Tag[] = [],
): string[] {
  const named = [
    ...header,
    ...(judgement ? [JUDGEMENT_PROPERTIES[judgement]] : []),
    ...properties,
    ...(comment ? [{ name: 'C', values: [comment] }] : []),
  ].map(({ name, values }) => ({ name: name.toUpperCase().replace(/[^A-Z]/g, '') || 'X', values }));
  return joinRepeated(named.filter(({ name }) => !STRUCTURE_PROPERTIES.includes(name))).map(
    ({ name, values }) => formatProperty(name, values),
  );
}

/** What turns `before` into `after`: nothing, or changes that end with the side to move. */
function formatSetup(before: HexPosition, after: HexPosition, stateTurn = false): string {
  const changed = [...after.cells.keys()].filter(
    (cell) => after.cells[cell] !== before.cells[cell],
  );
  let text = STONE_PROPERTIES.map((name, stone) => {
    const cells = changed.filter((cell) => after.cells[cell] === stone);
    const names = cells.map((cell) => cellName(after.columns, cell));
    return names.length > 0 ? formatProperty(name, names) : '';
  }).join('');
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
  return [opening, ...formatNotes(root, header).toSpliced(header.length, 0, setup)];
}

function formatNode(before: HexPosition, node: Node): string {
  const { move, position } = node;
  const action = move ? `${COLOUR_LETTERS[before.toMove]}[${move}]` : formatSetup(before, position);
  return `;${action}${formatNotes(node).join('')}`;
}

export function writeSgf(record: GameRecord<HexPosition>): string {
  // The header has a line of its own, and so has each variation.
  const lines = [formatRoot(record), []];
  const stack: ({ parent: Node; node: Node } | ')')[] = [')'];
  const continueFrom = (parent: Node) => {
    for (const node of parent.children.toReversed()) {
      if (parent.children.length > 1) stack.push(')');
      stack.push({ parent, node });
    }
  };
  continueFrom(record.root);
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (next === ')') {
      lines[lines.length - 1].push(')');
      continue;
    }
    const word = formatNode(next.parent.position, next.node);
    if (next.parent.children.length > 1) lines.push([`(${word}`]);
    else lines[lines.length - 1].push(word);
    continueFrom(next.node);
  }
  return lines.map((words) => (words.length > 0 ? `${wrap(words, '')}\n` : '')).join('');
}
