// The three-move list of the American Checker Federation, as tabulated in CheckerBoard
// (eygilbert/CheckerBoard).
import type { Move } from '../../../game/game.js';
import { formatFen } from './fen.js';
import { formatRoute, legalRoutes, playRoute, START } from './rules.js';

export interface Ballot {
  /** Its number in the list, from 1. */
  readonly acf: number;
  readonly moves: readonly Move[];
  /** One of the 156 in use; the other 18 are barred. */
  readonly tournament: boolean;
  readonly name: string | null;
}

export const BALLOT_PLIES = 3;

const BARRED = [3, 13, 26, 35, 44, 45, 48, 52, 77, 88, 94, 109, 114, 137, 145, 156, 168, 171];

/** In the order of the list: the moves, and the name where the ballot has one. */
const LIST = [
  ['9-13 21-17 5-9'],
  ['9-13 21-17 6-9'],
  ['9-13 21-17 10-14'],
  ['9-13 22-17 13x22'],
  ['9-13 22-18 6-9', 'Dreaded Edinburgh'],
  ['9-13 22-18 10-14', 'Inferno'],
  ['9-13 22-18 10-15'],
  ['9-13 22-18 11-15', 'Edinburgh Single'],
  ['9-13 22-18 11-16', 'Wilderness I'],
  ['9-13 22-18 12-16'],
  ['9-13 23-18 5-9'],
  ['9-13 23-18 6-9'],
  ['9-13 23-18 10-14'],
  ['9-13 23-18 10-15'],
  ['9-13 23-18 11-15'],
  ['9-13 23-18 11-16', 'Wilderness II'],
  ['9-13 23-18 12-16'],
  ['9-13 23-19 5-9'],
  ['9-13 23-19 6-9'],
  ['9-13 23-19 10-14'],
  ['9-13 23-19 10-15'],
  ['9-13 23-19 11-16'],
  ['9-13 24-19 5-9'],
  ['9-13 24-19 6-9'],
  ['9-13 24-19 10-14'],
  ['9-13 24-19 10-15'],
  ['9-13 24-19 11-15'],
  ['9-13 24-19 11-16'],
  ['9-13 24-20 5-9'],
  ['9-13 24-20 6-9'],
  ['9-13 24-20 10-14'],
  ['9-13 24-20 10-15'],
  ['9-13 24-20 11-15'],
  ['9-13 24-20 11-16', 'Twilight Zone'],
  ['9-13 24-20 12-16', 'Dundee Barred'],
  ['9-14 22-17 5-9'],
  ['9-14 22-17 6-9'],
  ['9-14 22-17 11-15'],
  ['9-14 22-17 11-16'],
  ['9-14 22-18 5-9'],
  ['9-14 22-18 10-15'],
  ['9-14 22-18 11-15'],
  ['9-14 22-18 11-16'],
  ['9-14 22-18 12-16'],
  ['9-14 22-18 14-17'],
  ['9-14 23-18 14x23', 'Double Cross'],
  ['9-14 23-19 5-9'],
  ['9-14 23-19 10-15', 'Rattlesnake'],
  ['9-14 23-19 11-16'],
  ['9-14 23-19 14-18'],
  ['9-14 24-19 5-9'],
  ['9-14 24-19 10-15'],
  ['9-14 24-19 11-15'],
  ['9-14 24-19 11-16'],
  ['9-14 24-20 5-9'],
  ['9-14 24-20 10-15'],
  ['9-14 24-20 11-15'],
  ['9-14 24-20 11-16'],
  ['10-14 22-17 7-10'],
  ['10-14 22-17 9-13', 'Black Hole'],
  ['10-14 22-17 11-15'],
  ['10-14 22-17 11-16', 'Gemini I'],
  ['10-14 22-17 14-18'],
  ['10-14 22-18 6-10'],
  ['10-14 22-18 7-10', "Fraser's Inferno"],
  ['10-14 22-18 11-15'],
  ['10-14 22-18 11-16'],
  ['10-14 22-18 12-16', 'White Doctor'],
  ['10-14 23-18 14x23'],
  ['10-14 23-19 6-10'],
  ['10-14 23-19 7-10', 'Diabolical Denny'],
  ['10-14 23-19 11-15'],
  ['10-14 23-19 11-16'],
  ['10-14 23-19 14-18'],
  ['10-14 24-19 6-10'],
  ['10-14 24-19 7-10'],
  ['10-14 24-19 11-15'],
  ['10-14 24-19 11-16'],
  ['10-14 24-19 14-18'],
  ['10-14 24-20 6-10'],
  ['10-14 24-20 7-10'],
  ['10-14 24-20 11-15'],
  ['10-14 24-20 11-16'],
  ['10-14 24-20 14-18'],
  ['10-15 21-17 6-10'],
  ['10-15 21-17 7-10', 'Octopus'],
  ['10-15 21-17 9-13', 'Tyne'],
  ['10-15 21-17 9-14'],
  ['10-15 21-17 11-16'],
  ['10-15 21-17 15-18'],
  ['10-15 22-17 6-10'],
  ['10-15 22-17 7-10'],
  ['10-15 22-17 9-13'],
  ['10-15 22-17 9-14', 'Nutcracker'],
  ['10-15 22-17 11-16'],
  ['10-15 22-17 15-19', 'Skull-Cracker'],
  ['10-15 22-18 15x22'],
  ['10-15 23-18 6-10'],
  ['10-15 23-18 7-10'],
  ['10-15 23-18 9-14'],
  ['10-15 23-18 11-16'],
  ['10-15 23-18 12-16'],
  ['10-15 23-19 6-10'],
  ['10-15 23-19 7-10'],
  ['10-15 23-19 11-16', 'Gemini II'],
  ['10-15 24-19 15x24'],
  ['10-15 24-20 6-10'],
  ['10-15 24-20 7-10'],
  ['10-15 24-20 11-16'],
  ['10-15 24-20 15-19'],
  ['11-15 21-17 8-11'],
  ['11-15 21-17 9-13'],
  ['11-15 21-17 9-14'],
  ['11-15 21-17 10-14'],
  ['11-15 21-17 15-19'],
  ['11-15 22-17 8-11'],
  ['11-15 22-17 9-13'],
  ['11-15 22-17 15-18'],
  ['11-15 22-17 15-19'],
  ['11-15 22-18 15x22'],
  ['11-15 23-18 8-11'],
  ['11-15 23-18 9-14'],
  ['11-15 23-18 10-14'],
  ['11-15 23-18 12-16'],
  ['11-15 23-18 15-19'],
  ['11-15 23-19 8-11'],
  ['11-15 23-19 9-13'],
  ['11-15 23-19 9-14'],
  ['11-15 24-19 15x24'],
  ['11-15 24-20 8-11'],
  ['11-15 24-20 12-16'],
  ['11-15 24-20 15-18'],
  ['11-16 21-17 7-11', 'Octopus'],
  ['11-16 21-17 8-11'],
  ['11-16 21-17 9-13'],
  ['11-16 21-17 9-14'],
  ['11-16 21-17 10-14', 'Shark'],
  ['11-16 21-17 16-20'],
  ['11-16 22-17 7-11'],
  ['11-16 22-17 8-11'],
  ['11-16 22-17 9-13'],
  ['11-16 22-17 16-20'],
  ['11-16 22-18 7-11'],
  ['11-16 22-18 8-11'],
  ['11-16 22-18 10-15', 'Cheetah'],
  ['11-16 22-18 16-19'],
  ['11-16 22-18 16-20'],
  ['11-16 23-18 7-11'],
  ['11-16 23-18 8-11'],
  ['11-16 23-18 9-14'],
  ['11-16 23-18 10-14'],
  ['11-16 23-18 16-20'],
  ['11-16 23-19 16x23', 'Black Widow'],
  ['11-16 24-19 7-11'],
  ['11-16 24-19 8-11'],
  ['11-16 24-19 10-15'],
  ['11-16 24-19 16-20'],
  ['11-16 24-20 7-11'],
  ['11-16 24-20 16-19'],
  ['12-16 21-17 9-13'],
  ['12-16 21-17 9-14'],
  ['12-16 21-17 16-19'],
  ['12-16 21-17 16-20'],
  ['12-16 22-17 16-19'],
  ['12-16 22-17 16-20'],
  ['12-16 22-18 16-19'],
  ['12-16 22-18 16-20'],
  ['12-16 23-18 9-14'],
  ['12-16 23-18 16-19'],
  ['12-16 23-18 16-20'],
  ['12-16 23-19 16x23'],
  ['12-16 24-19 16-20'],
  ['12-16 24-20 8-12'],
  ['12-16 24-20 10-15', 'Skunk'],
];

export const BALLOTS: readonly Ballot[] = LIST.map(([moves, name], index) => ({
  acf: index + 1,
  moves: moves.split(' '),
  tournament: !BARRED.includes(index + 1),
  name: name ?? null,
}));

export const TOURNAMENT_BALLOTS: readonly Ballot[] = BALLOTS.filter(({ tournament }) => tournament);

/** The FEN after a line from the usual start, or after as much of it as is legal. */
function boardAfter(moves: readonly Move[]): string {
  let position = START;
  for (const move of moves) {
    const route = legalRoutes(position).find((one) => formatRoute(one) === move);
    if (!route) break;
    position = playRoute(position, route);
  }
  return formatFen(position);
}

/** Made on first use, to spare the start of every command. */
let byBoard: Map<string, Ballot> | undefined;

/** The ballot that a line from the usual start begins with. The list has one order of its moves. */
export function ballotOf(moves: readonly Move[]): Ballot | null {
  byBoard ??= new Map(BALLOTS.map((ballot) => [boardAfter(ballot.moves), ballot]));
  return byBoard.get(boardAfter(moves.slice(0, BALLOT_PLIES))) ?? null;
}

/** `Ballot 5: Dreaded Edinburgh` or `Ballot 3 (barred)`, for a line from the usual start. */
export function openingName(moves: readonly Move[]): string | null {
  const ballot = ballotOf(moves);
  if (!ballot) return null;
  const { acf, name, tournament } = ballot;
  return `Ballot ${acf}${name ? `: ${name}` : ''}${tournament ? '' : ' (barred)'}`;
}
