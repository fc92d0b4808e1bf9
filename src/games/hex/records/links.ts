// HexWorld and Trmph links.
import { openingNode } from '../../../records/draft.js';
import { InputError, quote } from '../../../base/errors.js';
import { opponentOf, type Move, type Setup } from '../../../game/game.js';
import { extrasOf } from '../../../records/omissions.js';
import type { Warn } from '../../../records/reader.js';
import type { GameRecord, MoveNode } from '../../../records/record.js';
import { plainSigns } from '../../../base/text.js';
import { mainLine } from '../../../records/tree.js';
import { cellsWith, formatSize, stoneOf } from '../rules/board.js';
import {
  cellName,
  EMPTY,
  SWAP_PIECES,
  SWAP_SIDES,
  WHITE,
  type HexPosition,
} from '../rules/position.js';
import { FORFEIT, isConcession, isSwap, PASS, RESIGN } from '../rules/rules.js';
import { recordOfLine, type LineMove } from './line.js';

const HEXWORLD = 'https://hexworld.org/board/#';
/** Shows the coordinates. */
const DISPLAY_FLAGS = 'c1';

const CODES = new Map<string, LineMove>([
  [':s', { text: SWAP_PIECES }],
  [':S', { text: SWAP_SIDES }],
  [':p', { text: PASS }],
  [':rb', { text: RESIGN, side: 'first' }],
  [':rw', { text: RESIGN, side: 'second' }],
  [':fb', { text: FORFEIT, side: 'first' }],
  [':fw', { text: FORFEIT, side: 'second' }],
]);

function parseMoves(text: string): LineMove[] {
  return Array.from(text.matchAll(/[a-z]\d+|:[rf][bw]|:[sp]|(.+)/gi), ([word, rest]) => {
    if (rest) throw new InputError(`${quote(rest)} in the link is no move`);
    return CODES.get(word) ?? CODES.get(word.toLowerCase()) ?? { text: word.toLowerCase() };
  });
}

/** What follows `#`, without the escapes of mail programs and the punctuation of a sentence. */
function fragmentOf(link: string): string {
  const plain = plainSigns(link).replace(/%([2-7][\da-f])/gi, (_, code) =>
    String.fromCharCode(parseInt(code, 16)),
  );
  if (!plain.includes('#')) throw new InputError('the link holds no game: nothing follows a #');
  return plain
    .slice(plain.indexOf('#') + 1)
    .replace(/\s/g, '')
    .replace(/[.;!?]$/, '');
}

/** Trmph has no swap. A repeated first cell stands for one, but may have been mirrored already. */
function readRepeatedCell(setup: Setup, moves: LineMove[], warn: Warn): GameRecord<HexPosition> {
  const swapped = moves.with(1, { text: SWAP_PIECES });
  const opening = recordOfLine(setup, swapped.slice(0, 2));
  const [mirrored] = cellsWith(openingNode(opening).position, WHITE);
  const read = (line: LineMove[], white: string) => {
    const record = recordOfLine(setup, line);
    warn(`the repeated first cell is read as ${SWAP_PIECES}, with White's stone on ${white}`);
    return record;
  };
  if (!moves.slice(2).some(({ text }) => text === mirrored)) return read(swapped, mirrored);
  return read(swapped.with(0, { text: mirrored }), moves[0].text);
}

export function readLink(link: string, setup: Setup, warn: Warn): GameRecord<HexPosition> {
  const isTrmph = /trmph\.com/i.test(link);
  const game = /trmph\.com\/(\w+)/i.exec(link)?.[1];
  if (game && game.toLowerCase() !== 'hex') {
    throw new InputError(`this is a link to a game of ${quote(game)}, not of Hex`);
  }
  const [board, past = '', future = '', ...rest] = fragmentOf(link).split(',');
  const size = /^(\d+(?:x\d+)?)(?:r\d+|m|n|c\d)*$/i.exec(board)?.[1];
  if (!size) throw new InputError(`${quote(board)} in the link is no board size with its flags`);
  if (rest.some(Boolean)) throw new InputError('the link has more than two commas');

  const played = parseMoves(past);
  const moves = [...played, ...parseMoves(future)];
  if (isTrmph && moves.length > 1 && moves[0].text === moves[1].text) {
    return readRepeatedCell({ size }, moves, warn);
  }
  return recordOfLine({ size, swap: setup.swap }, moves, played.length);
}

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
