// From a table's cells to colours. Every palette can be read with the common colour blindnesses.
import {
  describeMove,
  formatRules,
  movesOf,
  type Rules,
} from '../../../src/games/rings/rules/rules.js';
import { compareCell, type Values } from '../../../src/games/rings/tables/statistics.js';
import { codeNames, isWon, type Table } from '../../../src/games/rings/tables/table.js';

export const COLOURS = ['outcome', 'move', 'remoteness', 'grundy', 'difference'] as const;
export type ColourBy = (typeof COLOURS)[number];

/** Paul Tol's "muted" scheme. Its darkest colour always marks the lost cells. */
const CATEGORIES = [
  '#332288',
  '#ddcc77',
  '#88ccee',
  '#44aa99',
  '#cc6677',
  '#882255',
  '#aa4499',
  '#117733',
  '#999933',
];
const [INDIGO, SAND, CYAN, , ROSE] = CATEGORIES;
const PALE = '#e9e4d4';

/** Points of the viridis scale, whose lightness rises all the way. */
export const SCALE = ['#440154', '#414487', '#2a788e', '#22a884', '#7ad151', '#fde725'];

export const LOST_COLOUR = INDIGO;

/** The colour of each pile's smallest take under the standard rules. */
export const PILE_COLOURS = [SAND, CYAN, ROSE];

export interface Colouring {
  /** What it is about: this table, and for a difference the other one too. */
  readonly table: Table;
  readonly other?: Table;
  readonly title: string;
  readonly values: Values;
  /** By value, as `#rrggbb`. */
  readonly colours: readonly string[];
  /** What each value is called. Without names, the values are points of `SCALE`. */
  readonly names?: readonly string[];
  /** A value as it is written in a cell. */
  label(value: number): string;
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

function scaleOf(length: number): string[] {
  return Array.from({ length }, (_, value) => {
    const place = (value / Math.max(length - 1, 1)) * (SCALE.length - 1);
    const step = Math.min(Math.floor(place), SCALE.length - 2);
    const [from, to] = [channelsOf(SCALE[step]), channelsOf(SCALE[step + 1])];
    const mixed = from.map((low, at) => Math.round(low + (to[at] - low) * (place - step)));
    return `#${mixed.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
  });
}

/** No larger set of hues can be told apart, so more values fall back on lightness. */
function coloursFor(length: number): string[] {
  return length <= CATEGORIES.length ? CATEGORIES.slice(0, length) : scaleOf(length);
}

export function codeColours(rules: Rules): string[] {
  return coloursFor(codeNames(rules).length);
}

export function moveColour(rules: Rules, code: string): string {
  return codeColours(rules)[codeNames(rules).indexOf(code)];
}

function largest(values: ArrayLike<number>): number {
  let most = 0;
  for (let index = 0; index < values.length; index++)
    if (values[index] > most) most = values[index];
  return most;
}

/** In the order of `compareCell`. */
export const DIFFERENCES = {
  colours: [INDIGO, ROSE, CYAN, PALE],
  names: [
    'lost under both',
    'won under these rules only',
    'won under the other rules only',
    'won under both',
  ],
};

export function nameRules(rules: Rules): string {
  return formatRules(rules) || 'standard rules';
}

const OUTCOME_LABELS = ['L', 'W'];
const DIFFERENCE_LABELS = ['LL', 'WL', 'LW', 'WW'];

/** Whether a legend may have an entry with this label. */
export function isLabel(label: string, by: ColourBy, rules: Rules): boolean {
  if (by === 'grundy') return /^(0|[1-9]\d?)$/.test(label);
  const labels = {
    outcome: OUTCOME_LABELS,
    move: codeNames(rules),
    remoteness: [] as string[],
    difference: DIFFERENCE_LABELS,
  };
  return labels[by].includes(label);
}

/** Without `other`, the difference is shown as the outcome. */
export function colouringOf(by: ColourBy, table: Table, other: Table | null): Colouring {
  const { rules, codes, remoteness, grundy } = table;
  if (by === 'move') {
    const labels = codeNames(rules);
    const names = movesOf(rules).map((move) => `${move.code}: ${describeMove(move)}`);
    return {
      table,
      title: 'move code',
      values: (index) => codes[index],
      colours: codeColours(rules),
      names: ['L: no winning move', ...names],
      label: (value) => labels[value],
    };
  }
  if (by === 'remoteness') {
    const colours = scaleOf(largest(remoteness) + 1);
    return {
      table,
      title: 'remoteness',
      values: (index) => remoteness[index],
      colours,
      label: String,
    };
  }
  if (by === 'grundy') {
    const colours = coloursFor(largest(grundy) + 1);
    const names = colours.map((_, value) => String(value));
    return {
      table,
      title: 'Grundy value',
      values: (index) => grundy[index],
      colours,
      names,
      label: String,
    };
  }
  if (by === 'difference' && other) {
    return {
      ...DIFFERENCES,
      table,
      other,
      title: `outcome against ${nameRules(other.rules)}`,
      values: (index) => compareCell(table, other, index),
      label: (value) => DIFFERENCE_LABELS[value],
    };
  }
  return {
    table,
    title: 'outcome',
    values: (index) => +isWon(table, index),
    colours: [INDIGO, SAND],
    names: ['the player to move loses', 'the player to move wins'],
    label: (value) => OUTCOME_LABELS[value],
  };
}
