// Writes HexWorld links.
import { InputError } from '../../../base/errors.js';
import { opponentOf, type Move } from '../../../game/game.js';
import { openingNode } from '../../../records/draft.js';
import { extrasOf } from '../../../records/omissions.js';
import type { GameRecord, MoveNode } from '../../../records/record.js';
import { mainLine } from '../../../records/tree.js';
import { formatSize, stoneOf } from '../rules/board.js';
import { cellName, EMPTY, type HexPosition } from '../rules/position.js';
import { isConcession, isSwap, PASS } from '../rules/rules.js';
import { CODES, readLink } from './links.js';

const HEXWORLD = 'https://hexworld.org/board/#';
/** Shows the coordinates. */
const DISPLAY_FLAGS = 'c1';

function codeOf(move: Move, { toMove }: HexPosition): string {
  const entry = [...CODES].find(([, { text, side = toMove }]) => text === move && side === toMove);
  return entry?.[0] ?? move;
}

/** A link has no set-ups, but moves in turn, and passes where they run out, add the same stones. */
function setupAsMoves(before: HexPosition, after: HexPosition, settleTurn: boolean): string {
  const added = { first: [] as string[], second: [] as string[] };
  after.cells.forEach((stone, cell) => {
    if (stone === before.cells[cell]) return;
    if (before.cells[cell] !== EMPTY) {
      throw new InputError('a HexWorld link cannot hold a set-up that takes stones away: use SGF');
    }
    added[stone === stoneOf('first') ? 'first' : 'second'].push(cellName(after.columns, cell));
  });
  let text = '';
  let side = before.toMove;
  while (added.first[0] || added.second[0] || (settleTurn && side !== after.toMove)) {
    text += added[side].shift() ?? codeOf(PASS, before);
    side = opponentOf(side);
  }
  return text;
}

/** The text of each node. Set-ups in a row are written as one, but for a cut at the `cursor`. */
function wordsOfLine(line: readonly MoveNode<HexPosition>[], cursor: number): string[] {
  const { position: start } = line[0];
  let before: HexPosition = { ...start, cells: start.cells.map(() => EMPTY), toMove: 'first' };
  return line.map(({ move, position, children: [next] }, index) => {
    if (!move && next?.move === null && index !== cursor) return '';
    // A resignation names its side, so it needs no pass before it.
    const settleTurn = index === cursor || !isConcession(next?.move ?? null);
    const word = move ? codeOf(move, before) : setupAsMoves(before, position, settleTurn);
    before = position;
    return word;
  });
}

function sameBoard(one: HexPosition, other: HexPosition): boolean {
  const sameStones = one.cells.every((stone, cell) => stone === other.cells[cell]);
  return sameStones && one.toMove === other.toMove && one.resigned === other.resigned;
}

/** Moves cannot stand in for every set-up: after them a swap is no longer the second move. */
function readsBack(link: string, atCursor: HexPosition, atEnd: HexPosition): boolean {
  try {
    const record = readLink(link, {}, () => {});
    const end = mainLine(record.root).at(-1)!;
    return sameBoard(openingNode(record).position, atCursor) && sameBoard(end.position, atEnd);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The main line, with the cursor where that is on it. It reads back alike, or is refused. */
export function writeLink({ root, cursor }: GameRecord<HexPosition>): string {
  const line = mainLine(root);
  const fork = cursor?.findIndex((index) => index > 0) ?? -1;
  const at = Math.min(fork >= 0 ? fork : (cursor?.length ?? Infinity), line.length - 1);
  const words = wordsOfLine(line, at);
  const [past, future] = [words.slice(0, at + 1).join(''), words.slice(at + 1).join('')];
  const link = `${HEXWORLD}${formatSize(root.position)}${DISPLAY_FLAGS},${past}${future && `,${future}`}`;
  if (readsBack(link, line[at].position, line[line.length - 1].position)) return link;
  throw new InputError(
    'a HexWorld link cannot hold a swap that is not the second move, or a set-up after the end: use SGF',
  );
}

/** Only a swap tells the reader of a link that the pie rule is in force. */
export function leftOutOfLink(record: GameRecord<HexPosition>): string[] {
  const line = mainLine(record.root);
  const losesPieRule =
    line.some(({ position }) => position.swap) && !line.some(({ move }) => isSwap(move));
  return [...extrasOf(record), ...(losesPieRule ? ['the pie rule'] : [])];
}
