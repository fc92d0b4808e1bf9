// Standard SGF: FF[4], GM[11], UTF-8.
import { allNodes } from '../../../records/draft.js';
import type { GameRecord, MoveNode, Tag } from '../../../records/record.js';
import { wrap } from '../../../base/text.js';
import { formatSize } from '../rules/board.js';
import { cellName, EMPTY, type HexPosition } from '../rules/position.js';
import { fitsPieRule, isSwap } from '../rules/rules.js';
import {
  COLOUR_LETTERS,
  HEX_GAME_NUMBER,
  JUDGEMENT_PROPERTIES,
  PIE_RULE,
  STONE_PROPERTIES,
  STRUCTURE_PROPERTIES,
} from './sgf-properties.js';
import { escapeValue } from './sgf-syntax.js';

type Node = MoveNode<HexPosition>;

function formatProperty(name: string, values: readonly string[]): string {
  return `${name}[${values.map(escapeValue).join('][')}]`;
}

function formatKept(tags: readonly Tag[]): string[] {
  return tags.flatMap(({ name, values }) => {
    const standard = name.toUpperCase().replace(/[^A-Z]/g, '') || 'X';
    return STRUCTURE_PROPERTIES.includes(standard) ? [] : [formatProperty(standard, values)];
  });
}

function formatNotes({ judgement, properties = [], comment }: Node): string {
  return [
    judgement ? JUDGEMENT_PROPERTIES[judgement] : '',
    ...formatKept(properties),
    comment ? formatProperty('C', [comment]) : '',
  ].join('');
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
  const empty: HexPosition = {
    ...position,
    cells: position.cells.map(() => EMPTY),
    toMove: 'first',
    swap: allNodes(root).some(({ move }) => isSwap(move)),
  };
  // Under a root that sets nothing up, a set-up would be taken for the start of the game.
  const setup = formatSetup(empty, position, children[0]?.move === null);
  const opening = `(;FF[4]GM[${HEX_GAME_NUMBER}]CA[UTF-8]SZ[${formatSize(position, ':')}]`;
  return [opening, ...formatKept(tags), setup + formatNotes(root)];
}

function formatNode(before: HexPosition, node: Node): string {
  const { move, position } = node;
  const action = move ? `${COLOUR_LETTERS[before.toMove]}[${move}]` : formatSetup(before, position);
  return `;${action}${formatNotes(node)}`;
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
