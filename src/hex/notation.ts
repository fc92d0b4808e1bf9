// A Hex position as one line of text.
import { InputError, quote } from '../game/errors.js';
import { cellsWith, formatSize, parseCell } from './board.js';
import { BLACK, WHITE, type HexPosition } from './position.js';
import { outcome, parseRecordedMove, play, start } from './rules.js';

/** A HexWorld link where moves in turn lead to the position; otherwise an SGF set-up. */
export function formatPosition(position: HexPosition): string {
  const [black, white] = [cellsWith(position, BLACK), cellsWith(position, WHITE)];
  const inTurn = black.length - white.length === (position.toMove === 'first' ? 0 : 1);
  if (inTurn && !position.swap && !outcome(position)) {
    const moves = black.map((cell, index) => cell + (white[index] ?? '')).join('');
    return `https://hexworld.org/board/#${formatSize(position)}c1,${moves}`;
  }
  const list = (name: string, cells: string[]) => (cells[0] ? `${name}[${cells.join('][')}]` : '');
  const colour = position.toMove === 'first' ? 'B' : 'W';
  return `(;GM[11]SZ[${formatSize(position, ':')}]${position.swap ? 'PIE[1]' : ''}${list('AB', black)}${list('AW', white)}PL[${colour}]${position.resigned ? `;${colour}[resign]` : ''})`;
}

export function parsePosition(text: string): HexPosition {
  const link = /#(\d+(?:x\d+)?)[^,]*,?([^,]*)/.exec(text);
  if (link) {
    const words: Record<string, string> = { ':s': 'swap-pieces', ':S': 'swap-sides', ':p': 'pass' };
    return (link[2].match(/[a-z]\d+|:./g) ?? []).reduce<HexPosition>(
      (at, word) => play(at, parseRecordedMove(at, words[word] ?? word)),
      start({ size: link[1], swap: /:s/i.test(link[2]) }),
    );
  }
  const size = /SZ\[(.*?)\]/.exec(text);
  if (!size) throw new InputError(`${quote(text)} is no Hex position`);
  const empty = start({ size: size[1], swap: text.includes('PIE[1]') });
  const cells = [...empty.cells];
  for (const [, name, values] of text.matchAll(/(AB|AW)((?:\[\w+\])+)/g)) {
    for (const cell of values.match(/\w+/g)!) cells[parseCell(empty, cell)] = name === 'AB' ? 1 : 2;
  }
  const position = {
    ...empty,
    cells,
    toMove: text.includes('PL[W]') ? 'second' : 'first',
  } as const;
  return text.includes('[resign]') ? play(position, 'resign') : position;
}
