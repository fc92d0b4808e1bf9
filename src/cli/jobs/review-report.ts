// The totals of a review with its report by player, which `merge` gives too.
import type { FailedItem, ReviewResult } from '../../runs/result-schema.js';
import { ReviewTotals, type ReviewFigures } from '../../runs/totals.js';
import { reviewedGameOf } from '../../study/record-review.js';
import { Report, type PlayerReport, type Results } from '../../study/report.js';
import { formatTable } from '../output.js';

/** `--totals` gives them all. */
const PLAYERS_SHOWN = 10;
const OPENINGS_SHOWN = 5;

export type ReportFigures = ReviewFigures & { readonly players: Report };

export class ReportingTotals extends ReviewTotals {
  private readonly players = new Report();

  override add(result: ReviewResult | FailedItem): void {
    super.add(result);
    if (result.ok) this.players.add(reviewedGameOf(result));
  }

  /** The progress bar asks after every game, so the report is made only when it is printed. */
  override toJSON(): ReportFigures {
    return { ...super.toJSON(), players: this.players };
  }
}

function resultCells({ games, wins, draws, losses }: Results): string[] {
  return [games, wins, draws, losses].map(String);
}

function playerRow(player: PlayerReport): string[] {
  const { name, accuracy, lostIn } = player;
  const phases = Object.entries(lostIn).flatMap(([phase, games]) =>
    games ? `${phase} ${games}` : [],
  );
  const share = accuracy === null ? '' : `${Math.round(accuracy * 100)}%`;
  return [name, ...resultCells(player), share, phases.join(', ')];
}

/** Tables of the players with most games, and of the first one's openings. */
export function describeReport(report: Report): string[] {
  const players = report.toJSON();
  if (players.length === 0) return [];
  const results = ['Games', 'Won', 'Drawn', 'Lost'];
  const [{ name, openings }] = players;
  const openingRows = openings
    .slice(0, OPENINGS_SHOWN)
    .map((one) => [one.opening, one.side, ...resultCells(one)]);
  const tables = [
    [
      ['Player', ...results, 'Accuracy', 'Lost in'],
      ...players.slice(0, PLAYERS_SHOWN).map(playerRow),
    ],
    [[`Openings of ${name}`, 'Moved', ...results], ...openingRows],
  ];
  const shown = tables.filter((rows) => rows.length > 1).map(formatTable);
  return [...shown, '--totals gives every player and opening.'];
}
