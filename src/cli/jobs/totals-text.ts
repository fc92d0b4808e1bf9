// The totals of each kind of job, in words.
import { drawOpeningMap } from '../../games/hex/rules/opening-map.js';
import type { Totals } from '../../runs/job.js';
import type { JobKind, Tally } from '../../runs/result-schema.js';
import type { BatchFigures, OpeningFigures, ReviewFigures } from '../../runs/totals.js';
import { describeEffort } from '../../study/describe.js';
import { briefOfMatch, describeMatch } from '../match/text.js';
import { describeReport, type ReportFigures } from './review-report.js';

interface Wording {
  brief(figures: object): string;
  describe(figures: object): string;
}

function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

function describeFailures(failed: number): string {
  return failed > 0 ? `; ${failed} could not be read` : '';
}

export function describeTally({ inaccuracy, mistake, blunder }: Tally): string {
  const counts = [count(inaccuracy, 'inaccuracy', 'inaccuracies'), count(mistake, 'mistake')];
  return [...counts, count(blunder, 'blunder')].join(', ');
}

const REVIEW: Wording = {
  brief: ({ blunder }: ReviewFigures) => count(blunder, 'blunder'),
  describe(figures: ReportFigures) {
    const size = `${count(figures.games, 'game')}, ${count(figures.moves, 'move')}`;
    const total = `Reviewed ${size}: ${describeTally(figures)}${describeFailures(figures.failed)}.`;
    // A single game has told all there is about its players.
    return [total, ...(figures.games > 1 ? describeReport(figures.players) : [])].join('\n\n');
  },
};

const BATCH: Wording = {
  brief: ({ proven }: BatchFigures) => `${proven} proven`,
  describe(figures: BatchFigures) {
    const size = `${count(figures.positions, 'position')}, ${figures.proven} proven`;
    return `${size}: ${describeEffort(figures)}${describeFailures(figures.failed)}.`;
  },
};

const OPENINGS: Wording = {
  brief: ({ decided }: OpeningFigures) => `${count(Object.keys(decided).length, 'cell')} decided`,
  describe: (figures: OpeningFigures) =>
    figures.columns === 0
      ? 'No opening is done.'
      : `${drawOpeningMap(figures)}\n${describeEffort(figures)}`,
};

const WORDINGS: Readonly<Record<JobKind, Wording>> = {
  match: { brief: briefOfMatch, describe: describeMatch },
  review: REVIEW,
  analyse: BATCH,
  solve: BATCH,
  openings: OPENINGS,
};

/** A few words beside the progress bar. */
export function briefOf(kind: JobKind, totals: Totals): string {
  return WORDINGS[kind].brief(totals.toJSON());
}

export function describeTotals(kind: JobKind, totals: Totals): string {
  return WORDINGS[kind].describe(totals.toJSON());
}
