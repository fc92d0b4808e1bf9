// The task `analyse` of both engines.
import type { Analysis, Proof } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { createControl } from '../../../runtime/task-control.js';
import { checkers } from '../rules/game.js';
import type { CheckersPosition } from '../rules/position.js';
import { toBitboards } from './bitboards.js';
import { Deepening } from './deepening.js';
import { pieceCount, repeatedBoards } from './lines.js';
import { planSearch, type Plan } from './plan.js';
import { movesInDoubt } from './rulings.js';
import type { Request, Searcher, SearchSetup } from './searcher.js';

/** A look this deep, without tables, is shown while they load. */
const PREVIEW_DEPTH = 8;

/** Rulings share the search's table. This size, by the number of pieces, holds what they visit. */
const rulingBits = (pieces: number): number => 3 * pieces + 5;

function finishedGame(position: CheckersPosition): Analysis | null {
  const outcome = checkers.outcome(position);
  if (!outcome) return null;
  const proven: Proof = outcome.winner
    ? { result: 'loss', plies: 0 }
    : { result: 'draw', plies: null };
  return { bestMove: null, lines: [], depth: 0, nodes: 0, ms: 0, proven };
}

/** The position as a search begins from it. */
export function historyOf(
  position: CheckersPosition,
): Pick<SearchSetup, 'root' | 'quiet' | 'earlier'> {
  const repeated = repeatedBoards(position);
  const earlier = position.history.map((board, at) => (repeated[at] ? toBitboards(board) : null));
  return {
    root: toBitboards(position),
    quiet: position.history.length,
    earlier: repeated.includes(true) ? earlier.reverse() : [],
  };
}

export class Analyser {
  /** What the last search left in its table, if that is of use to another. */
  private left: { tableBits: number; tablePieces: number } | null = null;

  constructor(private readonly searcher: Searcher) {}

  async analyse(request: Request, control: TaskControl<Analysis>): Promise<Analysis> {
    const { searcher } = this;
    const { position, lines, memoryMb } = request;
    const finished = finishedGame(position);
    if (finished) return finished;

    let plan = planSearch(request);
    const needs = { ...request, tables: plan.tables };
    if (control.reportDue() && !searcher.isReady(needs)) {
      const preview = {
        position,
        lines,
        memoryMb,
        tables: 0,
        depth: Math.min(plan.depth, PREVIEW_DEPTH),
      };
      control.report(await this.analyse(preview, createControl()));
    }
    const { spentMs, tableMb, notes } = await searcher.prepare(needs, control, plan.timeMs);
    if (tableMb) plan = planSearch({ ...request, memoryMb: tableMb });

    control.startClock(Math.max(0, plan.timeMs - spentMs));
    const setup = this.setUp(request, plan);
    const tableBits = await searcher.begin(setup, control);
    this.left = setup.earlier.length > 0 ? null : { tableBits, tablePieces: searcher.tablePieces };
    const deepening = new Deepening(request, plan, searcher, control, notes);
    try {
      await deepening.run();
    } finally {
      await searcher.end();
    }
    return deepening.analysis();
  }

  private setUp({ position, reuse }: Request, plan: Plan): SearchSetup {
    const { searcher, left } = this;
    const { tablePieces } = searcher;
    const inDoubt = tablePieces > 0 && movesInDoubt(position, searcher).size > 0;
    const wanted = inDoubt ? rulingBits(Math.min(pieceCount(position), tablePieces)) : 0;
    const leastBits = Math.max(plan.tableBits, Math.min(wanted, plan.mostTableBits));
    const history = historyOf(position);
    // Repetitions overturn what other searches proved, and what they draw is no draw elsewhere.
    const hasRepeats = history.earlier.length > 0;
    // Scores from before more endgame tables were built would hide them.
    const suits = reuse && !hasRepeats && left?.tablePieces === tablePieces;
    const fresh = !suits || left.tableBits < leastBits || left.tableBits > plan.mostTableBits;
    const tableBits = fresh ? leastBits : left.tableBits;
    return { ...history, tableBits, fresh };
  }
}
