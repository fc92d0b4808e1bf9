// The task `analyse` of both engines.
import type { Analysis, Proof } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { createControl } from '../../../runtime/task-control.js';
import { checkers } from '../rules/game.js';
import type { CheckersPosition } from '../rules/position.js';
import { toBitboards } from './bitboards.js';
import { Deepening } from './deepening.js';
import { repeatedBoards } from './lines.js';
import { planSearch, type Plan } from './plan.js';
import type { Request, Searcher, SearchSetup } from './searcher.js';

/** A look this deep, without tables, is shown while they load. */
const PREVIEW_DEPTH = 8;

function finishedGame(position: CheckersPosition): Analysis | null {
  const outcome = checkers.outcome(position);
  if (!outcome) return null;
  const proven: Proof = outcome.winner
    ? { result: 'loss', plies: 0 }
    : { result: 'draw', plies: null };
  return { bestMove: null, lines: [], depth: 0, nodes: 0, ms: 0, proven };
}

export class Analyser {
  /** The size of the table that the last search left, or 0. */
  private tableBits = 0;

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
    searcher.begin(this.setUp(request, plan), control);
    const deepening = new Deepening(request, plan, searcher, control, notes);
    try {
      await deepening.run();
    } finally {
      await searcher.end();
    }
    return deepening.analysis();
  }

  private setUp({ position, reuse }: Request, plan: Plan): SearchSetup {
    const repeated = repeatedBoards(position);
    const fits = this.tableBits >= plan.tableBits && this.tableBits <= plan.mostTableBits;
    // What an earlier search proved may have become a draw by repetition.
    const fresh = !reuse || !fits || repeated.includes(true);
    if (fresh) this.tableBits = plan.tableBits;
    const earlier = position.history.map((board, at) => (repeated[at] ? toBitboards(board) : null));
    return {
      root: toBitboards(position),
      quiet: position.history.length,
      earlier: repeated.includes(true) ? earlier.reverse() : [],
      tableBits: this.tableBits,
      fresh,
    };
  }
}
