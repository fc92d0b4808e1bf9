// The games that reach a position, or a material.
import type { Move, Side } from '../../game/game.js';
import type { StudiedGame } from '../games/studied-game.js';
import { moveFrom, nodesWithKey, sideAt, type Header, type Segment } from './segment.js';

/** Where a game first has what was asked for. */
export interface Hit {
  readonly game: Header;
  /** The place in the game's main line: more than `ply` after a set-up within the game. */
  readonly node: number;
  readonly ply: number;
}

/** A hit on a position, with how the game went on. All is as the game itself has it. */
export interface Visit extends Hit {
  /** In a mirrored game, the opposite of the side to move in the position that was asked for. */
  readonly mover: Side;
  /** `null` where the game ends there. */
  readonly move: Move | null;
  /** The key of the position after `move`. */
  readonly leadsTo: number;
}

function plyAt(segment: Segment, start: number, node: number): number {
  let ply = 0;
  for (let at = start; at < node; at++) if (moveFrom(segment, at) !== null) ply++;
  return ply;
}

/** The legal moves by the key that they lead to. Moves that a symmetry exchanges share one. */
export function movesByKey<Position>(
  { game, keyOf }: StudiedGame<Position>,
  position: Position,
): Map<number, Move[]> {
  const moves = new Map<number, Move[]>();
  for (const move of game.legalMoves(position)) {
    const key = keyOf(game.play(position, move));
    moves.set(key, [...(moves.get(key) ?? []), move]);
  }
  return moves;
}

/** Each game once, in the order of the segments. To keep 100,000 visits costs more than to find them. */
export function eachVisit<Position>(
  studied: StudiedGame<Position>,
  segments: readonly Segment[],
  position: Position,
  take: (visit: Visit) => void,
): void {
  const key = studied.keyOf(position);
  const toMove = studied.game.toMove(position);
  const maySwap = movesByKey(studied, position).has(key);
  for (const segment of segments) {
    const { games, starts, keys } = segment;
    let slot = -1;
    const nodes = nodesWithKey(segment, key);
    for (let at = 0; at < nodes.length; at++) {
      const first = nodes[at];
      if (first < starts[slot + 1]) continue;
      while (first >= starts[slot + 1]) slot++;
      const game = games[slot];
      if (!game) continue;
      // A swap leaves the position as it was. Where none is on offer, the move after it counts.
      const goesOn = first + 1 < starts[slot + 1];
      const from = goesOn && keys[first + 1] === key && !maySwap ? first + 1 : first;
      const node = sideAt(segment, first) === toMove ? first : from;
      take({
        game,
        node: node - starts[slot],
        ply: plyAt(segment, starts[slot], node),
        mover: sideAt(segment, from),
        move: moveFrom(segment, from),
        leadsTo: keys[from + 1],
      });
    }
  }
}

export function findPosition<Position>(
  studied: StudiedGame<Position>,
  segments: readonly Segment[],
  position: Position,
): Visit[] {
  const visits: Visit[] = [];
  eachVisit(studied, segments, position, (visit) => visits.push(visit));
  return visits;
}

const MATERIAL_CODES = 2 ** 16;

/** `wanted` comes from `MaterialRules.parse`. */
export function findMaterial(
  segments: readonly Segment[],
  wanted: (code: number) => boolean,
): Hit[] {
  const isWanted = new Uint8Array(MATERIAL_CODES).map((_, code) => Number(wanted(code)));
  const hits: Hit[] = [];
  for (const segment of segments) {
    const { games, starts, materials } = segment;
    games.forEach((game, slot) => {
      const [start, end] = [starts[slot], starts[slot + 1]];
      let node = start;
      while (node < end && !isWanted[materials[node]]) node++;
      if (!game || node === end) return;
      hits.push({ game, node: node - start, ply: plyAt(segment, start, node) });
    });
  }
  return hits;
}
