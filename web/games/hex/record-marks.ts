// The marks, labels, lines and arrows that an SGF record puts on a node.
import { MAX_HEX_SIZE } from '../../../src/base/limits.js';
import type { Move } from '../../../src/game/game.js';
import type { Tag } from '../../../src/records/record.js';
import { TINTS, type Link, type Mark } from './marks.js';

/** More would not fit a cell. A screen reader gets all of it. */
const LABEL_LENGTH = 3;
const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.slice(0, MAX_HEX_SIZE);

const LOOKS: Partial<Record<string, Omit<Mark, 'cell'>>> = {
  CR: { note: 'marked with a circle', sign: 'circle' },
  TR: { note: 'marked with a triangle', sign: 'triangle' },
  SQ: { note: 'marked with a square', sign: 'square' },
  MA: { note: 'marked with a cross', sign: 'dead' },
  SL: { note: 'selected', fill: TINTS.selected },
};

/** The column and row, from 0, of `c12` or of `cl`, which Little Golem and Go's editors write. */
function parsePoint(text: string): [number, number] | null {
  const [, letter, row] = /^([a-z])(\d+|[a-z])$/.exec(text.trim().toLowerCase()) ?? [];
  if (!letter) return null;
  const point = [LETTERS.indexOf(letter), Number(row) ? Number(row) - 1 : LETTERS.indexOf(row)];
  return point.every((line) => line >= 0 && line < MAX_HEX_SIZE) ? [point[0], point[1]] : null;
}

function between(one: number, other: number): number[] {
  const length = Math.abs(one - other) + 1;
  return Array.from({ length }, (_, step) => Math.min(one, other) + step);
}

/** One cell, or the rectangle between two corners: `a1:c2`. */
function cellsOf(value: string): Move[] {
  const [first, last = first] = value.split(':').map(parsePoint);
  if (!first || !last) return [];
  return between(first[0], last[0]).flatMap((column) =>
    between(first[1], last[1]).map((row) => `${LETTERS[column]}${row + 1}`),
  );
}

function labelMarks(value: string): Mark[] {
  const [point, label] = value.split(/:(.*)/s);
  if (!label) return [];
  const text = [...label].slice(0, LABEL_LENGTH).join('');
  return cellsOf(point).map((cell) => ({ cell, text, weight: 'strong', note: `label ${label}` }));
}

export function recordMarks(properties: readonly Tag[]): Mark[] {
  return properties.flatMap(({ name, values }) => {
    if (name === 'LB') return values.flatMap(labelMarks);
    const look = LOOKS[name];
    return look ? [...new Set(values.flatMap(cellsOf))].map((cell) => ({ cell, ...look })) : [];
  });
}

export function recordLinks(properties: readonly Tag[]): Link[] {
  return properties
    .filter(({ name }) => name === 'AR' || name === 'LN')
    .flatMap(({ name, values }) =>
      values.flatMap((value) => {
        const [from, to] = value.split(':').map((point) => cellsOf(point)[0]);
        return from && to ? [{ from, to, arrow: name === 'AR' }] : [];
      }),
    );
}
