// The index of some hundreds of games, packed into a few arrays. A row for each position would be
// far too slow to store, and an object for each too large to hold.
import * as v from 'valibot';
import type { Move, Side } from '../../game/game.js';
import type { GameRecord } from '../../records/record.js';
import { mainLine } from '../../records/tree.js';
import type { StudiedGame } from '../games/studied-game.js';

const OPENING_PLIES = 3;
const GAMES_A_SEGMENT = 500;
const WINNERS = ['first', 'second', 'draw'] as const;

const HeaderSchema = v.object({
  /** Names the game wherever it is listed. */
  id: v.string(),
  first: v.string(),
  second: v.string(),
  event: v.string(),
  date: v.string(),
  result: v.string(),
  opening: v.string(),
  /** It begins from no usual start, as a problem does. */
  setUp: v.boolean(),
  /** The first few moves. */
  line: v.string(),
  /** Storage gives each game a string of its own, which is far slower to compare than a constant. */
  winner: v.nullable(
    v.pipe(
      v.picklist(WINNERS),
      v.transform((read) => WINNERS[WINNERS.indexOf(read)]),
    ),
  ),
  plies: v.number(),
});

/** What a list shows of a game, and what a search reads. */
export type Header = v.InferOutput<typeof HeaderSchema>;

/** The nodes of the games' main lines are numbered in one run, game after game. */
export const SegmentSchema = v.object({
  /** `null` for a game that is left out. */
  games: v.array(v.nullable(HeaderSchema)),
  /** Each game's first node, and then the number of all nodes. */
  starts: v.instance(Uint32Array),
  /** By node: the key of its position. */
  keys: v.instance(Float64Array),
  /** By node: the move that leaves it, as its place in `moves`, then a bit for the side to move. */
  steps: v.instance(Uint16Array),
  /** By node: its material. Empty in a game that has none. */
  materials: v.instance(Uint16Array),
  /** The nodes, sorted by key and then by number. */
  order: v.instance(Uint32Array),
  /** The moves as they were written. The first is empty, and stands for no move. */
  moves: v.array(v.string()),
});

export type Segment = v.InferOutput<typeof SegmentSchema>;

/** One game's part of a segment, by node. Hundreds wait together, so a node is no object. */
export interface IndexedGame {
  readonly header: Header;
  readonly keys: readonly number[];
  readonly sides: readonly Side[];
  /** The move that leaves each node, or nothing. */
  readonly moves: readonly Move[];
  readonly materials: readonly number[];
}

export function indexGame<Position>(
  studied: StudiedGame<Position>,
  record: GameRecord<Position>,
  id: string,
): IndexedGame {
  const { game, formats, material } = studied;
  const line = mainLine(record.root);
  const end = line[line.length - 1];
  if (end.move !== null && studied.concedes?.(end.move)) line.pop();
  const moves = line.map(({ move }) => move).filter((move) => move !== null);
  const start = record.root.position;
  const header = {
    id,
    ...formats.summarise(record),
    opening: game.customs?.opening(start, moves) ?? '',
    setUp: studied.isSetUp(start),
    line: moves.slice(0, OPENING_PLIES).join(' '),
    winner: formats.winner(record) ?? game.outcome(end.position)?.winner ?? null,
    plies: moves.length,
  };
  return {
    header,
    keys: line.map(({ position }) => studied.keyOf(position)),
    sides: line.map(({ position }) => game.toMove(position)),
    moves: line.map((_, at) => line[at + 1]?.move ?? ''),
    materials: material ? line.map(({ position }) => material.codeOf(position)) : [],
  };
}

export function isFull(games: readonly unknown[]): boolean {
  return games.length >= GAMES_A_SEGMENT;
}

export function packSegment(games: readonly IndexedGame[]): Segment {
  const starts = new Uint32Array(games.length + 1);
  games.forEach(({ keys }, slot) => (starts[slot + 1] = starts[slot] + keys.length));
  const length = starts[games.length];
  const keys = new Float64Array(length);
  const steps = new Uint16Array(length);
  const materials = new Uint16Array(games[0]?.materials.length ? length : 0);
  const places = new Map([['', 0]]);
  games.forEach((game, slot) => {
    const start = starts[slot];
    keys.set(game.keys, start);
    if (materials.length > 0) materials.set(game.materials, start);
    game.moves.forEach((move, at) => {
      let place = places.get(move);
      if (place === undefined) places.set(move, (place = places.size));
      steps[start + at] = (place << 1) | (game.sides[at] === 'first' ? 0 : 1);
    });
  });
  const order = new Uint32Array(length).map((_, node) => node);
  order.sort((one, other) => keys[one] - keys[other] || one - other);
  const headers = games.map(({ header }) => header);
  return { games: headers, starts, keys, steps, materials, order, moves: [...places.keys()] };
}

/** The same index, less the games that `keeps` turns down. */
export function narrowed(segment: Segment, keeps: (game: Header) => boolean): Segment {
  return { ...segment, games: segment.games.map((game) => (game && keeps(game) ? game : null)) };
}

export function sideAt({ steps }: Segment, node: number): Side {
  return steps[node] & 1 ? 'second' : 'first';
}

/** `null` at the end of a game, and before a set-up. */
export function moveFrom({ steps, moves }: Segment, node: number): Move | null {
  return moves[steps[node] >> 1] || null;
}

/** The first number below `end` of which `reached` holds, or `end`. It must hold from there on. */
function bisect(end: number, reached: (at: number) => boolean): number {
  let start = 0;
  while (start < end) {
    const middle = (start + end) >>> 1;
    if (reached(middle)) end = middle;
    else start = middle + 1;
  }
  return start;
}

/** The nodes that have this key, in rising order. */
export function nodesWithKey({ keys, order }: Segment, key: number): Uint32Array {
  return order.subarray(
    bisect(order.length, (at) => keys[order[at]] >= key),
    bisect(order.length, (at) => keys[order[at]] > key),
  );
}
