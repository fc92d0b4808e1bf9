// Swap maps: what each first move is worth if it is not swapped.
import type { Host } from '../../../game/engine.js';
import type { Move } from '../../../game/game.js';
import { cellIndex, cellName, EMPTY, type HexPosition } from '../rules/position.js';
import type { SwapMap } from '../tasks.js';
import type { Candidate, Findings } from './lines.js';

/** The maps of long runs, as `hex swap-map --json` prints them. Written out for a bundler. */
const BOOKS: Partial<Record<number, URL>> = {
  11: new URL('./swap-maps/11.json', import.meta.url),
  13: new URL('./swap-maps/13.json', import.meta.url),
  14: new URL('./swap-maps/14.json', import.meta.url),
  19: new URL('./swap-maps/19.json', import.meta.url),
};
const FAIREST_CELLS = 10;
const DIGITS = 4;

/** The map that comes with the engine, if there is one, and Black has the first move to swap. */
export async function loadBook(host: Host, position: HexPosition): Promise<SwapMap | undefined> {
  const { columns, rows, cells, toMove, swap } = position;
  const blackBegins = (toMove === 'first') === cells.every((stone) => stone === EMPTY);
  const url = swap && blackBegins && columns === rows ? BOOKS[columns] : undefined;
  return url && (JSON.parse(new TextDecoder().decode(await host.loadAsset(url))) as SwapMap);
}

/** The cells up to the centre. The others are these, with the board turned round. */
export function distinctFirstMoves({ columns, cells }: HexPosition): Move[] {
  return Array.from({ length: Math.ceil(cells.length / 2) }, (_, cell) => cellName(columns, cell));
}

/** A first move with the book's win rate, until the search has gone deeper than the book's did. */
function byBook(candidate: Candidate, book?: SwapMap): Candidate {
  const { move, visits, proven } = candidate;
  if (!book || proven || visits >= book.visits[move]) return candidate;
  return { ...candidate, winRate: book.winRates[move], visits: book.visits[move] };
}

/** All first moves that are tried or in the book. */
export function withBook(
  tried: readonly Candidate[],
  moves: readonly Move[],
  book?: SwapMap,
): Candidate[] {
  const byMove = new Map(tried.map((each) => [each.move, each]));
  return moves
    .map(
      (move) => byMove.get(move) ?? { move, winRate: 0, visits: 0, proven: null, pv: () => [move] },
    )
    .filter(({ move }) => book ?? byMove.has(move))
    .map((candidate) => byBook(candidate, book));
}

/** The answers to a first stone, with their odds scaled so that the best agrees with the book. */
export function answersByBook(findings: Findings, position: HexPosition, book?: SwapMap): Findings {
  const stone = cellName(position.columns, position.cells.findIndex(Boolean));
  const { candidates, proven } = findings;
  const visits = candidates.reduce((sum, each) => sum + each.visits, 0);
  if (!book || proven || visits >= book.visits[stone]) return findings;
  const [found, wanted] = [candidates[0].winRate, 1 - book.winRates[stone]];
  const scaled = ({ winRate }: Candidate): number => {
    const [wins, losses] = [winRate * wanted * (1 - found), (1 - winRate) * (1 - wanted) * found];
    return wins / (wins + losses);
  };
  return { proven, candidates: candidates.map((each) => ({ ...each, winRate: scaled(each) })) };
}

export function swapMapOf(
  distinct: readonly Candidate[],
  { columns, cells }: HexPosition,
): SwapMap {
  const entries = new Map<number, Candidate>();
  for (const candidate of distinct) {
    const cell = cellIndex(columns, candidate.move);
    entries.set(cell, candidate).set(cells.length - 1 - cell, candidate);
  }
  const all = [...entries]
    .sort(([a], [b]) => a - b)
    .map(([cell, candidate]) => ({ ...candidate, move: cellName(columns, cell) }));
  const lead = ({ winRate }: Candidate): number => Math.abs(winRate - 0.5);
  const fairest = all.toSorted((a, b) => lead(a) - lead(b) || b.visits - a.visits);
  return {
    winRates: Object.fromEntries(all.map(({ move, winRate }) => [move, +winRate.toFixed(DIGITS)])),
    fairest: fairest.slice(0, FAIREST_CELLS).map(({ move }) => move),
    proven: Object.fromEntries(
      all.flatMap(({ move, proven }) => (proven ? [[move, proven.result as 'win' | 'loss']] : [])),
    ),
    visits: Object.fromEntries(all.map(({ move, visits }) => [move, visits])),
  };
}
