// Overlays as data: what the engine knows, turned into marks that the board draws.
import type { Move, Side } from '../../../src/game/game.js';
import { cellsWith, neighbours, type Size } from '../../../src/games/hex/rules/board.js';
import { cellIndex, EMPTY, type HexPosition } from '../../../src/games/hex/rules/position.js';
import type {
  Colour,
  Connection,
  Endpoint,
  HexAnalysis,
  Knowledge,
  Solution,
  SolveProgress,
} from '../../../src/games/hex/tasks.js';
import { estimatedPercent, plural } from '../../analysis/values.js';

export type Sign =
  'dead' | 'captured' | 'dominated' | 'carrier' | 'key' | 'circle' | 'triangle' | 'square';

/** Where two marks set the same field of one cell, the later holds. */
export interface Mark {
  readonly cell: Move;
  /** What a screen reader says of it. */
  readonly note?: string;
  readonly fill?: string;
  readonly outline?: string;
  readonly text?: string;
  readonly weight?: 'strong' | 'faint';
  readonly sign?: Sign;
  /** Whose colour the sign has. */
  readonly side?: Side;
  /** Who is likelier to get the cell, and by how much, up to 1. */
  readonly owner?: { readonly side: Side; readonly lead: number };
}

export interface Link {
  /** A record's own lines and arrows belong to no side. */
  readonly side?: Side;
  readonly arrow?: boolean;
  readonly from: Endpoint;
  readonly to: Endpoint;
}

export interface Overlay {
  readonly marks: readonly Mark[];
  readonly links: readonly Link[];
  /** Draw the board as a graph, with each side's shortest path. */
  readonly graph: boolean;
}

export const NO_OVERLAY: Overlay = { marks: [], links: [], graph: false };

export const TINTS = {
  best: '#7cc4f2',
  close: '#a5d6a0',
  worse: '#f3e3a1',
  win: '#6cc785',
  loss: '#e9b0a2',
  mustplay: '#7a3fc0',
  carrier: '#cdb4f0',
  advice: '#0f8a4b',
  selected: '#f5d76e',
  chosen: '#0b57d0',
  prior: '#e8711a',
  weak: '#e0705a',
};

export const SIDES: Readonly<Record<Colour, Side>> = { black: 'first', white: 'second' };

/** A compass would mislead on a board that can be turned. */
export function nameEnd(end: Endpoint, { columns, rows }: Size): string {
  const lastColumn = String.fromCharCode('a'.charCodeAt(0) + columns - 1);
  const edges: Partial<Record<string, string>> = {
    north: 'row 1',
    south: `row ${rows}`,
    west: 'column a',
    east: `column ${lastColumn}`,
  };
  return edges[end] ?? end;
}

/** A move is a candidate if the search gave it this share of the best move's visits. */
const CANDIDATE_SHARE = 0.04;
const MOST_CANDIDATES = 8;
/** With fewer visits a win rate is too rough to show. */
const LEAST_VISITS = 2;
/** A win rate this near the best is as good for practical purposes. */
const CLOSE_RATE = 0.04;
/** Later moves of a solver's line change too fast to read. */
export const LINE_MOVES = 6;

export function winRateMarks({ moves, bestMove }: HexAnalysis): Mark[] {
  const best = moves.find(({ move }) => move === bestMove);
  if (!best) return [];
  const ranked = moves
    .filter(({ proven, visits }) => !proven && visits >= LEAST_VISITS)
    .sort((one, other) => other.visits - one.visits);
  return ranked.map(({ move, winRate, visits }, rank): Mark => {
    const text = String(estimatedPercent(winRate));
    const mark = { cell: move, text, note: `win rate ${text}%` };
    if (move === bestMove) return { ...mark, fill: TINTS.best, weight: 'strong' };
    const isCandidate = rank < MOST_CANDIDATES && visits >= best.visits * CANDIDATE_SHARE;
    if (!isCandidate) return { ...mark, weight: 'faint' };
    return { ...mark, fill: best.winRate - winRate < CLOSE_RATE ? TINTS.close : TINTS.worse };
  });
}

/** For the graph: how many cells each empty one touches. */
export function degreeMarks(position: HexPosition): Mark[] {
  return cellsWith(position, EMPTY).map((cell) => {
    const degree = neighbours(position, cellIndex(position.columns, cell)).length;
    return { cell, text: String(degree), note: plural(degree, 'neighbour') };
  });
}

export function proofMark(cell: Move, result: 'win' | 'loss'): Mark {
  return {
    cell,
    note: `proven ${result}`,
    fill: TINTS[result],
    text: result === 'win' ? 'W' : 'L',
    weight: result === 'win' ? 'strong' : 'faint',
  };
}

export function proofMarks(analysis: HexAnalysis | null, solution: Solution | null): Mark[] {
  const results = new Map(Object.entries(solution?.decided ?? {}));
  for (const { move, proven } of analysis?.moves ?? []) if (proven) results.set(move, proven);
  return [...results].map(([cell, result]) => proofMark(cell, result));
}

export function chosenMarks(moves: readonly Move[]): Mark[] {
  return moves.map((cell) => ({ cell, note: 'chosen', outline: TINTS.chosen }));
}

/** The moves that are still open, and the line that is being searched. */
export function searchMarks({ open = [], line = [] }: SolveProgress): Mark[] {
  return [
    ...open.map((cell): Mark => ({ cell, note: 'still open', outline: TINTS.mustplay })),
    ...line
      .slice(0, LINE_MOVES)
      .map((cell, ply): Mark => ({ cell, text: String(ply + 1), weight: 'faint' })),
  ];
}

export function mustplayMarks({ mustplay }: Knowledge): Mark[] {
  return (mustplay ?? []).map((cell) => ({ cell, note: 'mustplay', outline: TINTS.mustplay }));
}

export function inferiorMarks({ dead, deadOnceFilled, captured, dominated }: Knowledge): Mark[] {
  const capturedBy = (colour: Colour): Mark[] =>
    captured[colour].map((cell) => ({
      cell,
      note: 'captured',
      sign: 'captured',
      side: SIDES[colour],
    }));
  return [
    ...dominated.map(({ cell, by }): Mark => ({
      cell,
      note: `${by} is as good`,
      sign: 'dominated',
    })),
    ...capturedBy('black'),
    ...capturedBy('white'),
    ...dead.map((cell): Mark => ({ cell, note: 'dead', sign: 'dead' })),
    ...deadOnceFilled.map((cell): Mark => ({
      cell,
      note: 'dead once captured cells are filled',
      sign: 'dead',
    })),
  ];
}

/** A `chosen` connection has its carrier tinted, and its key shown. */
export function carrierMarks({ colour, carrier, key }: Connection, chosen: boolean): Mark[] {
  return carrier.map((cell) => ({
    cell,
    note: cell === key ? 'key of a connection' : 'in a carrier',
    sign: cell === key ? 'key' : 'carrier',
    side: SIDES[colour],
    ...(chosen && { fill: TINTS.carrier }),
  }));
}

/**
 * The fewest and smallest full connections that join all that is joined: a spanning forest.
 * The rest follow from these, and would bury the board.
 */
export function mainConnections({ connections }: Knowledge): Connection[] {
  const groups = new Map<string, string>();
  const groupOf = (name: string): string => (groups.has(name) ? groupOf(groups.get(name)!) : name);
  return connections
    .filter(({ key, carrier }) => key === null && carrier.length > 0)
    .sort((one, other) => one.carrier.length - other.carrier.length)
    .filter(({ from, to }) => {
      const [one, other] = [groupOf(from), groupOf(to)];
      if (one !== other) groups.set(one, other);
      return one !== other;
    });
}
