// Reads HexWorld and Trmph links.
import { openingNode } from '../../../records/draft.js';
import { InputError, quote } from '../../../base/errors.js';
import type { Setup } from '../../../game/game.js';
import type { Warn } from '../../../records/reader.js';
import type { GameRecord } from '../../../records/record.js';
import { plainSigns } from '../../../base/text.js';
import { cellsWith } from '../rules/board.js';
import { SWAP_PIECES, SWAP_SIDES, WHITE, type HexPosition } from '../rules/position.js';
import { FORFEIT, PASS, RESIGN } from '../rules/rules.js';
import { recordOfLine, type LineMove } from './line.js';

export const CODES = new Map<string, LineMove>([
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
