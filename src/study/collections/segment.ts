// The index of some hundreds of games, packed into a few arrays. A row for each position would be
// far too slow to store, and an object for each too large to hold.
import * as v from 'valibot';
import type { Move, Side } from '../../game/game.js';
import type { GameRecord } from '../../records/record.js';
import { mainLine } from '../../records/tree.js';
import type { StudiedGame } from '../games/studied-game.js';

const OPENING_PLIES = 3;
const GAMES_A_SEGMENT = 500;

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
  winner: v.nullable(v.picklist(['first', 'second', 'draw'])),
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

/** One game's part of a segment. */
export interface IndexedGame {
  readonly header: Header;
  readonly nodes: readonly { key: number; toMove: Side; move: Move; material?: number }[];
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
  const nodes = line.map(({ position }, at) => ({
    key: studied.keyOf(position),
    toMove: game.toMove(position),
    move: line[at + 1]?.move ?? '',
    material: material?.codeOf(position),
  }));
  return { header, nodes };
}

export function isFull(games: readonly unknown[]): boolean {
  return games.length >= GAMES_A_SEGMENT;
}

export function packSegment(games: readonly IndexedGame[]): Segment {
  const starts = new Uint32Array(games.length + 1);
  games.forEach(({ nodes }, slot) => (starts[slot + 1] = starts[slot] + nodes.length));
  const length = starts[games.length];
  const keys = new Float64Array(length);
  const steps = new Uint16Array(length);
  const materials = new Uint16Array(games[0]?.nodes[0].material === undefined ? 0 : length);
  const order = new Uint32Array(length);
  const places = new Map([['', 0]]);
  let node = 0;
  for (const { nodes } of games) {
    for (const { key, toMove, move, material } of nodes) {
      if (!places.has(move)) places.set(move, places.size);
      keys[node] = key;
      steps[node] = (places.get(move)! << 1) | (toMove === 'first' ? 0 : 1);
      if (material !== undefined) materials[node] = material;
      order[node] = node++;
    }
  }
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
