// Games of the engine against itself, limited by nodes, so that the machine's load changes nothing.
import { pickOne } from '../../src/base/random.js';
import type { Analysis, SearchOptions } from '../../src/game/analysis.js';
import { playMoves, type Move } from '../../src/game/game.js';
import { analyse } from '../../src/games/gomoku/engine/analyse.js';
import type { Searcher } from '../../src/games/gomoku/engine/wasm/searcher.js';
import { gomoku } from '../../src/games/gomoku/rules/game.js';
import { cellIndex, cellName, type GomokuPosition } from '../../src/games/gomoku/rules/position.js';
import { createControl } from '../../src/runtime/task-control.js';

/** One searched position of a game. */
export interface Ply {
  readonly played: number;
  readonly best: number;
  readonly winRate: number;
}

export interface PlayedGame {
  readonly size: number;
  readonly opening: readonly number[];
  readonly plies: readonly Ply[];
}

const SIZES = [15, 15, 15, 19];
const OPENING_STONES = [2, 3, 4, 5, 6, 7];
/** An opening's stones fall this far at most from a cell that is this far from the edge. */
const OPENING_REACH = 3;
/** Most openings are drawn again until they are about level, or the draw has gone on for long. */
const LOPSIDED = { share: 0.15, lead: 0.2, patience: 0.03 };
/** Some moves are a weak player's, so that the games show what a search must refute. */
const WHIMS = { share: 0.08, level: 3 };
const MOST_PLIES = 90;

export function randomOpening(size: number, random: () => number): Move[] {
  const between = (least: number, most: number): number =>
    least + Math.floor(random() * (most - least + 1));
  const [x, y] = [0, 1].map(() => between(OPENING_REACH, size - 1 - OPENING_REACH));
  const near = (place: number): number => between(place - OPENING_REACH, place + OPENING_REACH);
  const moves = new Set<Move>();
  for (const stones = pickOne(OPENING_STONES, random); moves.size < stones;) {
    moves.add(cellName(size, near(y) * size + near(x)));
  }
  return [...moves];
}

export function search(
  searcher: Searcher,
  position: GomokuPosition,
  options: SearchOptions,
): Promise<Analysis> {
  return analyse(searcher, { ...options, position }, createControl());
}

/** Plays until the end is a few plies off, which the search sees without any evaluation. */
export async function playGame(
  searcher: Searcher,
  nodes: number,
  random: () => number,
): Promise<PlayedGame> {
  const size = pickOne(SIZES, random);
  let mostLead = random() < LOPSIDED.share ? 1 : LOPSIDED.lead;
  let opening: Move[];
  let position: GomokuPosition;
  let analysis: Analysis;
  do {
    opening = randomOpening(size, random);
    position = playMoves(gomoku, gomoku.start({ size: String(size) }), opening);
    analysis = await search(searcher, position, { nodes });
    mostLead += LOPSIDED.patience;
  } while (Math.abs(analysis.lines[0].winRate - 0.5) > mostLead);

  const plies: Ply[] = [];
  for (;;) {
    const [{ move: best, winRate }] = analysis.lines;
    const weak = { level: WHIMS.level, seed: Math.floor(random() * 2 ** 32), reuse: true };
    const { move } = (random() < WHIMS.share ? await search(searcher, position, weak) : analysis)
      .lines[0];
    plies.push({
      played: cellIndex(size, move),
      best: cellIndex(size, best),
      winRate: Number(winRate.toFixed(3)),
    });
    if (analysis.proven?.plies || plies.length === MOST_PLIES) break;
    position = gomoku.play(position, move);
    analysis = await search(searcher, position, { nodes, reuse: true });
  }
  return { size, opening: opening.map((move) => cellIndex(size, move)), plies };
}
