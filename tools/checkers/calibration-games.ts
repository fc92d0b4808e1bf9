// Games of the engine against itself: from each ballot, and then from drawn starts of every phase,
// since ballots alone give few wins.
import { pieceCount } from '../../src/games/checkers/engine/lines.js';
import { BALLOTS } from '../../src/games/checkers/rules/ballots.js';
import { checkers } from '../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../src/games/checkers/rules/position.js';
import type { CheckersTasks } from '../../src/games/checkers/tasks.js';
import { playMoves } from '../../src/game/game.js';
import { createControl } from '../../src/runtime/task-control.js';
import { pickOne, seededRandom } from '../../src/base/random.js';

/** Scores and the result are Black's. */
export interface PlayedGame {
  readonly result: -1 | 0 | 1;
  readonly plies: readonly { score: number; pieces: number; quiet: number }[];
}

/** The way to a start: so many plies of quick play at most, this share of them random. */
const LEAD_IN = { plies: 60, nodes: 1000, randomShare: 0.05 };
/** A start is kept if a short search finds about the advantage that was drawn for it. */
const START = { nodes: 10_000, mostScore: 50, tolerance: 6, fewestPieces: 6 };
/** A game is called once its score has been so large, or so small with few pieces, for long enough. */
const WON = { score: 110, plies: 4, endingPieces: 9, endingScore: 200 };
const DRAWN = { score: 5, plies: 6, pieces: 14 };

async function drawStart(engine: CheckersTasks, random: () => number): Promise<CheckersPosition> {
  const search = (position: CheckersPosition, nodes: number) =>
    engine.analyse({ position, nodes }, createControl());
  const wanted = START.mostScore * random();
  const plies = LEAD_IN.plies * random() ** 2;
  for (;;) {
    let position = playMoves(checkers, checkers.start(), pickOne(BALLOTS, random).moves);
    for (let ply = 0; ply < plies && !checkers.outcome(position); ply++) {
      const move =
        random() < LEAD_IN.randomShare
          ? pickOne(checkers.legalMoves(position), random)
          : (await search(position, LEAD_IN.nodes)).bestMove!;
      position = checkers.play(position, move);
    }
    if (checkers.outcome(position) || pieceCount(position) < START.fewestPieces) continue;
    const [{ score = 0 }] = (await search(position, START.nodes)).lines;
    if (Math.abs(Math.abs(score) - wanted) <= START.tolerance) return position;
  }
}

function calledResult(plies: PlayedGame['plies']): PlayedGame['result'] | null {
  const lately = (count: number, holds: (ply: (typeof plies)[number]) => boolean): boolean =>
    plies.length >= count && plies.slice(-count).every(holds);
  const winning = (pieces: number): number =>
    pieces > WON.endingPieces ? WON.score : WON.endingScore;
  if (lately(WON.plies, ({ score, pieces }) => score >= winning(pieces))) return 1;
  if (lately(WON.plies, ({ score, pieces }) => score <= -winning(pieces))) return -1;
  const isDrawn = lately(
    DRAWN.plies,
    ({ score, pieces }) => Math.abs(score) <= DRAWN.score && pieces <= DRAWN.pieces,
  );
  return isDrawn ? 0 : null;
}

/** `index` counts from 0, and decides the start. */
export async function playGame(
  engine: CheckersTasks,
  nodes: number,
  index: number,
): Promise<PlayedGame> {
  const plies: PlayedGame['plies'][number][] = [];
  const ballot = BALLOTS.at(index);
  let position = ballot
    ? playMoves(checkers, checkers.start(), ballot.moves)
    : await drawStart(engine, seededRandom(index + 1 - BALLOTS.length));
  for (;;) {
    const request = { position, nodes, reuse: plies.length > 0 };
    const { lines, proven } = await engine.analyse(request, createControl());
    const sign = position.toMove === 'first' ? 1 : -1;
    if (proven?.result === 'draw') return { result: 0, plies };
    if (proven) return { result: (proven.result === 'win') === sign > 0 ? 1 : -1, plies };
    const [{ move, score = 0 }] = lines;
    const quiet = position.history.length;
    plies.push({ score: sign * score, pieces: pieceCount(position), quiet });
    const result = calledResult(plies);
    if (result !== null) return { result, plies };
    position = checkers.play(position, move);
  }
}
