// One analysis: it deepens the three searches in turn, until a limit is met or it is sure.
import { MAX_DEPTH } from '../../../base/limits.js';
import { seededRandom } from '../../../base/random.js';
import type { Analysis, AnalysisRequest, Line, Proof, Result } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { cellName, type GomokuPosition } from '../rules/position.js';
import type { Handicap, Plan } from './plan.js';
import { Root } from './root.js';
import { bestCase, resultOf, rootMovesOf, valueOf, type RootMove } from './root-move.js';
import { DECIDED, isDecided, MOST_EXACT_PLIES, pliesOf, winRateOf } from './scores.js';
import type { Searcher } from './wasm/searcher.js';

export type Request = AnalysisRequest<GomokuPosition>;

const RANKS: Readonly<Record<Result, number>> = { loss: 0, draw: 1, win: 2 };

/** The nodes of the other searches, for each node of the main one. */
const THREATS_SHARE = 0.1;
const EXHAUSTIVE_SHARES = { small: 2, crowded: 0.05 };
/** With no more empty cells than this, a board may be searched to the end. */
const SMALL_BOARD = 40;
const LEAST_EXHAUSTIVE_NODES = 2000;

/** Under a clock, no iteration starts after this share of the target: it would end too late. */
const STEADY_SHARE = 0.6;
const UNSTEADY_SHARE = 1.5;

/** A handicap chooses among this many moves, and takes no estimate for more than this. */
const HANDICAP = { width: 8, boldness: 700 };

export class Deepening {
  private readonly root: Root;
  private readonly stones: number;
  private readonly width: number;
  private depth = 0;
  private readonly spent = { main: 0, threats: 0, exhaustive: 0 };

  constructor(
    private readonly request: Request,
    private readonly plan: Plan,
    private readonly searcher: Searcher,
    private readonly control: TaskControl<Analysis>,
  ) {
    const moves = rootMovesOf(request.position, searcher);
    const least = plan.handicap?.whim ? HANDICAP.width : 1;
    this.stones = request.position.cells.length - moves.length;
    this.width = Math.min(Math.max(request.lines ?? 1, least), moves.length);
    this.root = new Root(moves, this.width, searcher, control, () => {
      if (this.depth > 0 && control.reportDue()) control.report(this.analysis());
    });
  }

  async run(): Promise<void> {
    const { root, plan, spent } = this;
    const exhaust = (): Promise<boolean> =>
      root.exhaust(Number(this.request.position.toMove === 'second'));
    while (this.depth < Math.min(plan.depth, MAX_DEPTH) && !this.isSure()) {
      const [previous] = root.moves;
      if (!(await this.spend('main', Infinity, () => root.iterate(this.depth + 1)))) return;
      this.depth++;
      if (plan.handicap) continue;
      await this.spend('threats', spent.main * THREATS_SHARE, () => root.attackByThreats());
      await this.spend('exhaustive', this.exhaustiveNodes(), exhaust);
      if (this.clockSaysMove(previous)) return;
    }
    if (plan.depth > MAX_DEPTH) await this.spend('exhaustive', Infinity, exhaust);
  }

  analysis(): Analysis {
    const { lines: wanted = 1 } = this.request;
    const { handicap } = this.plan;
    const { moves } = this.root;
    const order = handicap?.whim ? this.asItSeems(handicap) : moves;
    const lines = order.slice(0, wanted).map((move) => this.lineOf(move));
    return {
      bestMove: lines[0].move,
      lines,
      depth: this.depth,
      nodes: this.searcher.allNodes,
      ms: this.control.elapsedMs(),
      proven: this.areProved(1) ? this.proofOf(moves[0]) : null,
    };
  }

  /** Runs a search until it has had `total` nodes in this analysis. */
  private async spend(
    kind: keyof Deepening['spent'],
    total: number,
    search: () => Promise<boolean>,
  ): Promise<boolean> {
    const { searcher, spent, plan } = this;
    if (spent[kind] >= total || this.isSure()) return false;
    const before = searcher.nodes;
    const left = Math.min(total - spent[kind], plan.nodes - searcher.allNodes);
    this.root.nodeLimit = before + Math.ceil(left);
    const isDone = await search();
    spent[kind] += searcher.nodes - before;
    return isDone;
  }

  private exhaustiveNodes(): number {
    const empty = this.root.moves.length;
    const { main } = this.spent;
    if (empty <= SMALL_BOARD) return LEAST_EXHAUSTIVE_NODES + main * EXHAUSTIVE_SHARES.small;
    return empty < this.stones ? main * EXHAUSTIVE_SHARES.crowded : 0;
  }

  private isSure(): boolean {
    return this.areProved(this.width);
  }

  /** Whether the first so many moves have proved results that no other move can better. */
  private areProved(count: number): boolean {
    const { moves } = this.root;
    const least = resultOf(moves[count - 1]);
    return (
      least !== null &&
      moves.every((move, index) =>
        index < count ? resultOf(move) : RANKS[bestCase(move)] <= RANKS[least],
      )
    );
  }

  private clockSaysMove(previous: RootMove): boolean {
    if (!this.request.clock) return false;
    const [best, second] = this.root.moves;
    const share = best === previous ? STEADY_SHARE : UNSTEADY_SHARE;
    const isForced = !second || second.score < -DECIDED;
    return isForced || this.control.elapsedMs() >= share * this.plan.targetMs;
  }

  private proofOf(move: RootMove): Proof | null {
    const result = resultOf(move);
    const plies = pliesOf(move.score, this.stones);
    return result && { result, plies: plies <= MOST_EXACT_PLIES ? plies : null };
  }

  private lineOf(move: RootMove): Line {
    const { size } = this.request.position;
    const pv = this.searcher.lineFrom(move.cell).map((cell) => cellName(size, cell));
    return { move: pv[0], winRate: winRateOf(valueOf(move)), pv, proven: this.proofOf(move) };
  }

  /** The moves as they seem to a player who sees only so far, and misjudges each a little. */
  private asItSeems({ whim, sight }: Handicap): RootMove[] {
    const { seed = 1 } = this.request;
    const { boldness } = HANDICAP;
    const seeming = ({ score, cell }: RootMove): number => {
      if (isDecided(score) && pliesOf(score, this.stones) <= sight) return score;
      const chance = seededRandom(seed ^ Math.imul(cell + (this.stones << 9), 0x2c1b3c6d))();
      return Math.min(Math.max(score, -boldness), boldness) + whim * chance;
    };
    return this.root.moves.slice(0, this.width).sort((one, other) => seeming(other) - seeming(one));
  }
}
