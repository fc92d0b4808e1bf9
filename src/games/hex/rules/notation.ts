// A Hex position as one line of text.
import { openingNode } from '../../../records/draft.js';
import { readRecord } from '../../../records/reader.js';
import type { MoveNode } from '../../../records/record.js';
import { cellsWith } from './board.js';
import { hexFormats } from '../records/formats.js';
import { BLACK, WHITE, type HexPosition } from './position.js';
import { writeLink } from '../records/link-write.js';
import { writeSgf } from '../records/sgf-write.js';
import { outcome, RESIGN } from './rules.js';

/** A HexWorld link where moves in turn lead to the position; otherwise an SGF set-up. */
export function formatPosition(position: HexPosition): string {
  const lead = cellsWith(position, BLACK).length - cellsWith(position, WHITE).length;
  const inTurn = lead === (position.toMove === 'first' ? 0 : 1);
  const { resigned, ...board } = position;
  const root: MoveNode<HexPosition> = {
    move: null,
    position: { ...board, toMove: resigned ?? board.toMove },
    children: resigned ? [{ move: RESIGN, position, children: [] }] : [],
  };
  if (inTurn && !position.swap && !outcome(position)) return writeLink({ tags: [], root });
  return writeSgf({ tags: [], root }).replaceAll('\n', '');
}

/** Takes any record: a link at its cursor, and the others at the end of their main line. */
export function parsePosition(text: string): HexPosition {
  return openingNode(readRecord(hexFormats, text)).position;
}
