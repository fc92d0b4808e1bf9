// A position as one line of text: `size=15 row=5 exact black=h8,i9 white=h9 move=white`.
import { InputError, quote } from '../../../base/errors.js';
import { MAX_GOMOKU_ROW, MIN_GOMOKU_ROW } from '../../../base/limits.js';
import { parseWhole } from '../../../base/values.js';
import {
  BLACK,
  cellName,
  cellsWith,
  EMPTY,
  namesWith,
  WHITE,
  type GomokuPosition,
} from './position.js';
import { checkPosition, DEFAULT_ROW, describeRow, parseCell, start } from './rules.js';

const FIELD = /^(?:(size|row|black|white|move)=(.*)|exact)$/;
/** By stone: empty, Black, White. */
const SYMBOLS = ['.', 'X', 'O'];

export function formatPosition(position: GomokuPosition): string {
  const { size, row, exact, toMove } = position;
  const [black, white] = [namesWith(position, BLACK), namesWith(position, WHITE)];
  const fields = [
    `size=${size}`,
    row !== DEFAULT_ROW && `row=${row}`,
    exact && 'exact',
    black.length > 0 && `black=${black}`,
    white.length > 0 && `white=${white}`,
    `move=${toMove === 'first' ? 'black' : 'white'}`,
  ];
  return fields.filter(Boolean).join(' ');
}

function fieldsOf(text: string): Map<string, string> {
  const fields = new Map<string, string>();
  for (const word of text.trim().toLowerCase().replace(/,\s+/g, ',').split(/\s+/)) {
    const [whole, name = whole, value = ''] = FIELD.exec(word) ?? [];
    if (!name) {
      const example = 'size=15 black=h8,i9 white=h9 move=white';
      throw new InputError(`${quote(word)} is no part of a position such as "${example}"`);
    }
    if (fields.has(name)) throw new InputError(`the position gives ${name} twice`);
    fields.set(name, value);
  }
  return fields;
}

/** Without `move`, White moves if it has fewer stones. */
export function parsePosition(text: string): GomokuPosition {
  const fields = fieldsOf(text);
  const row = fields.get('row') ?? String(DEFAULT_ROW);
  const empty = start({
    size: fields.get('size'),
    row: parseWhole('the row', row, MIN_GOMOKU_ROW, MAX_GOMOKU_ROW),
    exact: fields.has('exact'),
  });
  const cells = [...empty.cells];
  for (const colour of ['black', 'white']) {
    for (const name of fields.get(colour)?.split(',').filter(Boolean) ?? []) {
      const cell = parseCell(empty.size, name);
      if (cells[cell] !== EMPTY) throw new InputError(`${name} has two stones`);
      cells[cell] = colour === 'black' ? BLACK : WHITE;
    }
  }
  const board = { ...empty, cells };
  const blackLeads = cellsWith(board, BLACK).length > cellsWith(board, WHITE).length;
  const mover = fields.get('move') ?? (blackLeads ? 'white' : 'black');
  if (mover !== 'black' && mover !== 'white') {
    throw new InputError(`move must be black or white, not ${quote(mover)}`);
  }
  const position = { ...board, toMove: mover === 'black' ? 'first' : 'second' } as const;
  checkPosition(position);
  return position;
}

export function draw(position: GomokuPosition): string {
  const { size, cells } = position;
  const places = Array.from({ length: size }, (_, place) => place);
  const letters = `   ${places.map((x) => cellName(size, x)[0]).join(' ')}`;
  const rows = places.map((y) => {
    const symbols = places.map((x) => SYMBOLS[cells[y * size + x]]);
    return `${String(y + 1).padStart(2)} ${symbols.join(' ')} ${y + 1}`;
  });
  const key = `Black (X) or White (O) wins with ${describeRow(position)}`;
  return [letters, ...rows, letters, key].join('\n');
}
