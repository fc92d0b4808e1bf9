import type { RecordFormats } from '../../../records/record.js';
import { sgfHeader } from '../../../records/sgf/header.js';
import type { HexPosition } from '../rules/position.js';
import { leftOutOfLink, writeLink } from './link-write.js';
import { hexReader } from './scanner.js';
import { writeSgf } from './sgf-write.js';

export const hexFormats: RecordFormats<HexPosition> = {
  createReader: hexReader,
  writers: [
    { id: 'sgf', title: 'SGF', extension: 'sgf', write: writeSgf },
    {
      id: 'hexworld',
      title: 'HexWorld link',
      extension: 'txt',
      write: (record) => `${writeLink(record)}\n`,
      leavesOut: leftOutOfLink,
    },
  ],
  ...sgfHeader,
  // Hex has no draws.
  winner(record) {
    const winner = sgfHeader.winner(record);
    return winner === 'draw' ? null : winner;
  },
};
