// A match's games and totals, in words.
import { SPRT_BOUND, type SprtState } from '../../runs/match/elo.js';
import { SEATS } from '../../runs/match/referee.js';
import type { MatchFigures } from '../../runs/match/standing.js';
import type { GameResult } from '../../runs/result-schema.js';
import { formatTable } from '../output.js';

export function describeGame({
  index,
  a,
  winner,
  reason,
  fault,
  opening,
  moves,
}: GameResult): string {
  const verdict = winner ? `${winner.toUpperCase()} wins` : 'draw';
  const setting = [`A is ${a.colour}`, opening.join(' ')].filter(Boolean).join(', ');
  const why = fault === undefined ? reason : `${reason}: ${fault}`;
  return `Game ${index} (${setting}): ${verdict} after ${moves.length} plies (${why})`;
}

/** An Elo difference, which has no bound when one side won every game. */
export function signed(elo: number): string {
  const size = Number.isFinite(elo) ? Math.abs(Math.round(elo)) : '∞';
  return `${Math.round(elo) < 0 ? '-' : '+'}${size}`;
}

function describeSprt({ elo0, elo1, llr, accepted }: SprtState): string {
  const verdicts = { H0: `H0 accepted (${signed(elo0)})`, H1: `H1 accepted (${signed(elo1)})` };
  const state = `LLR ${llr.toFixed(2)} of ±${SPRT_BOUND.toFixed(2)}`;
  return `SPRT ${elo0} against ${elo1} Elo: ${accepted ? verdicts[accepted] : 'undecided'}, ${state}`;
}

export function briefOfMatch({ wins, losses, draws, sprt }: MatchFigures): string {
  const score = `+${wins} -${losses} =${draws}`;
  return sprt ? `${score}  LLR ${sprt.llr.toFixed(2)}` : score;
}

function describeRepeats({ games, replayed, independentGames }: MatchFigures): string[] {
  const lines = [];
  if (replayed > 0) lines.push(`Replayed move for move, and not counted again: ${replayed} games`);
  if (independentGames < games) {
    lines.push(`Games that begin alike share their weight: these are worth ${independentGames}`);
  }
  return lines.length > 0 ? [...lines, 'For more evidence, give more openings (--openings).'] : [];
}

export function describeMatch(figures: MatchFigures): string {
  const { games, wins, losses, draws, score, elo, sprt } = figures;
  if (!elo) return 'No game was finished.';
  const rows = SEATS.map((seat) => {
    const { name, forfeits, moves, ms, longestMs } = figures[seat];
    const times = [ms / Math.max(1, moves), longestMs].map((time) => `${time.toFixed(1)} ms`);
    return [seat.toUpperCase(), name, ...times, `${(ms / 1000).toFixed(1)} s`, `${forfeits}`];
  });
  return [
    formatTable([['', 'engine', 'a move', 'longest', 'in all', 'forfeits'], ...rows]),
    `Score of A: ${(score * 100).toFixed(1)}% of ${games} games (+${wins} -${losses} =${draws})`,
    `Elo of A over B: ${signed(elo.elo)} (95% interval ${signed(elo.low)} to ${signed(elo.high)})`,
    ...describeRepeats(figures),
    ...(sprt ? [describeSprt(sprt)] : []),
  ].join('\n');
}
