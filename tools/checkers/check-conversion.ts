// Plays won six-piece endings out against the tables' best defence: the slowest wins of the slices,
// and then random ones. `probe` plays them without the draw rules, and the search under the rules.
import { Command } from 'commander';
import { MAX_SEED, MAX_TABLE_PIECES } from '../../src/base/limits.js';
import { pickOne, seededRandom } from '../../src/base/random.js';
import { integer } from '../../src/cli/options.js';
import { engines } from '../../src/games/checkers/engines.js';
import { checkers } from '../../src/games/checkers/rules/game.js';
import type { CheckersPosition } from '../../src/games/checkers/rules/position.js';
import type { Probe } from '../../src/games/checkers/tables/probe.js';
import type { SliceStats } from '../../src/games/checkers/tables/stats.js';
import { createControl } from '../../src/runtime/task-control.js';
import { toolHost } from '../host.js';

const MOST_WINS = 100_000;
const MOST_PLIES = 2000;
const SEARCH_DEPTH = 4;

const engine = await engines.wasm(toolHost);

async function probe(position: CheckersPosition): Promise<Probe> {
  const answer = await engine.probe({ position }, createControl());
  if (!answer) throw new Error('the probe was stopped');
  return answer;
}

function randomPosition(slice: SliceStats, random: () => number): CheckersPosition {
  const free = new Set(Array.from({ length: 32 }, (_, index) => index + 1));
  const place = (count: number, mark: string, first: number, last: number): string[] =>
    Array.from({ length: count }, () => {
      const square = pickOne(
        [...free].filter((each) => each >= first && each <= last),
        random,
      );
      free.delete(square);
      return `${mark}${square}`;
    });
  const black = [...place(slice.moverMen, '', 1, 28), ...place(slice.moverKings, 'K', 1, 32)];
  const white = [...place(slice.otherMen, '', 5, 32), ...place(slice.otherKings, 'K', 1, 32)];
  return checkers.parsePosition(`B:W${white.join()}:B${black.join()}`);
}

async function chooseWins(count: number, seed: number): Promise<CheckersPosition[]> {
  const stats = await engine.tableStats({ pieces: MAX_TABLE_PIECES }, createControl());
  const slices = stats.slices.filter((each) => each.pieces === MAX_TABLE_PIECES);
  const wins = slices
    .toSorted((a, b) => (b.kingMoves ?? 0) - (a.kingMoves ?? 0))
    .flatMap(({ slowestWinFen }) => (slowestWinFen ? [checkers.parsePosition(slowestWinFen)] : []))
    .slice(0, count);
  for (const random = seededRandom(seed); wins.length < count;) {
    const position = randomPosition(pickOne(slices, random), random);
    // A win that starts with a capture is one of the smaller tables.
    const { result, plies } = await probe(position);
    if (result === 'win' && plies === null) wins.push(position);
  }
  return wins;
}

/** The plies that the side to move took to win, or `null` if it did not. */
async function playOut(start: CheckersPosition, bySearch: boolean): Promise<number | null> {
  let position = start;
  for (let plies = 0; plies < MOST_PLIES;) {
    const isWinner = position.toMove === start.toMove;
    if (checkers.legalMoves(position).length === 0) return isWinner ? null : plies;
    if (bySearch && checkers.outcome(position)) return null;
    const { line } = await probe(position);
    let moves = bySearch ? line.slice(0, 1) : line;
    if (bySearch && isWinner) {
      const { bestMove } = await engine.analyse({ position, depth: SEARCH_DEPTH }, createControl());
      moves = bestMove ? [bestMove] : [];
    }
    if (moves.length === 0) return null;
    for (const move of moves) position = checkers.play(position, move);
    plies += moves.length;
  }
  return null;
}

async function withoutRuleDraws(wins: readonly CheckersPosition[]): Promise<CheckersPosition[]> {
  const kept = [];
  for (const position of wins) {
    const { proven } = await engine.analyse({ position, depth: 1 }, createControl());
    if (proven?.result !== 'draw') kept.push(position);
    else console.log(`${checkers.formatPosition(position)} is drawn by the 40-move rule`);
  }
  return kept;
}

async function check({ wins, seed }: { wins: number; seed: number }): Promise<void> {
  const all = await chooseWins(wins, seed);
  for (const bySearch of [false, true]) {
    const starts = bySearch ? await withoutRuleDraws(all) : all;
    const lengths = [];
    for (const start of starts) {
      const plies = await playOut(start, bySearch);
      if (plies === null) console.log(`${checkers.formatPosition(start)} was not won`);
      else lengths.push(plies);
    }
    const mean = Math.round(lengths.reduce((sum, each) => sum + each, 0) / lengths.length);
    console.log(
      `${bySearch ? 'The search' : 'probe'} won ${lengths.length} of ${starts.length}, ` +
        `in ${mean} plies on average and ${Math.max(...lengths)} at most.`,
    );
    if (lengths.length < starts.length) process.exitCode = 1;
  }
}

await new Command('check-conversion')
  .option('--wins <count>', 'how many to play', integer(1, MOST_WINS), 200)
  .option('--seed <number>', 'for the random ones', integer(0, MAX_SEED), 1)
  .action(check)
  .parseAsync();
