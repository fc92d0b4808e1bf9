// One analysis: it deepens the search until a limit is met or it is sure.
import type { Analysis } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { seededRandom } from '../../../base/random.js';
import type { CheckersPosition } from '../rules/position.js';
import { count } from './bitboards.js';
import { childOf, drawRulesMatter, knownScore, lineOf, pieceCount, successorsOf } from './lines.js';
import type { RootMove, Tables } from './lines.js';
import type { Plan } from './plan.js';
import { Root } from './root.js';
import { Rulings } from './rulings.js';
import { isDecided, pliesOf } from './scores.js';
import type { Request, Searcher } from './searcher.js';

const MAN_VALUE = 100;
/** An attempt to settle a win's distance gets as many nodes as the search has had, or this many. */
const LEAST_SETTLING_NODES = 50_000;
/** Under a clock, no iteration starts after this share of the target: it would end too late. */
const STEADY_SHARE = 0.55;
const UNSTEADY_SHARE = 1.5;
/** A fall in the score by this much, like a new best move, earns the longer share. */
const WORRYING_FALL = 8;

const DRAW_RULES_NOTE =
  'The endgame tables alone give a win to one side, but the 40-move rule or a repetition comes first.';

/** Until the first iteration ends, a move is worth the material that it leaves. */
function rootMovesOf(position: CheckersPosition, tables: Tables): RootMove[] {
  const moves = successorsOf(position).map(([move, after]) => {
    const child = childOf(after);
    const score = MAN_VALUE * (count(child.other) - count(child.mover));
    return { move, after, child, score, replies: [] };
  });
  if (pieceCount(position) > tables.tablePieces) return moves;
  // Of moves that the rules draw alike, the tables' best leaves the opponent the most ways to err.
  const forOpponent = ({ after }: RootMove): number => knownScore(after, tables) ?? 0;
  return moves.sort((one, another) => forOpponent(one) - forOpponent(another));
}

export class Deepening {
  private readonly root: Root;
  private readonly rulings: Rulings;
  /** How many lines are searched. A handicap must know the score of every move. */
  private readonly width: number;
  private depth = 0;
  /** How much of the best line is known to hold for the position, with nothing more to learn. */
  private settled: 'result' | 'distance' | null = null;

  constructor(
    private readonly request: Request,
    private readonly plan: Plan,
    private readonly searcher: Searcher,
    private readonly control: TaskControl<Analysis>,
    private readonly notes: readonly string[],
  ) {
    const moves = rootMovesOf(request.position, searcher);
    this.rulings = new Rulings(request.position, searcher, control);
    this.width = Math.min(plan.whim ? Infinity : (request.lines ?? 1), moves.length);
    this.root = new Root(moves, searcher, this.rulings, control, () => {
      if (this.depth > 0 && control.reportDue()) control.report(this.analysis());
    });
  }

  async run(): Promise<void> {
    const { root, plan, searcher } = this;
    while (this.depth < plan.depth && !this.isSure()) {
      const [previous] = root.moves;
      this.settled = null;
      root.nodeLimit = plan.nodes - (searcher.allNodes - searcher.nodes);
      if (!(await root.iterate(this.depth + 1, this.width))) return;
      this.depth++;
      this.settled = await this.settle();
      if (this.clockSaysMove(previous)) return;
    }
  }

  analysis(): Analysis {
    const { request, searcher, rulings, settled } = this;
    const [best] = this.root.moves;
    const pieces = pieceCount(request.position);
    const exact = settled === 'distance';
    const lines = this.inOrderOfChoice()
      .slice(0, request.lines ?? 1)
      .map((move) => lineOf(move, pieces, searcher, rulings.proofOf(move, exact && move === best)));

    // The position may hide a faster win, or a win behind a draw, that the best line cannot show.
    const proof = settled || isDecided(best.score) ? rulings.proofOf(best, exact) : null;
    const notes = rulings.overturns(best) ? [...this.notes, DRAW_RULES_NOTE] : this.notes;
    return {
      bestMove: lines[0].move,
      lines,
      depth: this.depth,
      nodes: searcher.allNodes,
      ms: this.control.elapsedMs(),
      proven: proof && !exact ? { ...proof, plies: null } : proof,
      ...(notes.length > 0 && { notes }),
    };
  }

  private isSure(): boolean {
    const others = this.root.moves.slice(1, this.width);
    const isSure = (move: RootMove): boolean => isDecided(move.score) || this.rulings.isFinal(move);
    return this.settled !== null && others.every(isSure);
  }

  private async settle(): Promise<'result' | 'distance' | null> {
    const { root, rulings } = this;
    if (rulings.settle(root.moves)) return rulings.giveDistance(root.moves) ? 'distance' : 'result';
    return (await this.searchSettles()) ? 'distance' : null;
  }

  /** Tries to make a decided score's distance exact, when the search is deep enough to hope. */
  private async searchSettles(): Promise<boolean> {
    const { root, searcher } = this;
    const { score } = root.moves[0];
    if (!isDecided(score) || pliesOf(score) > 3 * (this.depth + 2)) return false;
    if (drawRulesMatter(this.request.position, pliesOf(score))) return false;
    const allowance = Math.max(searcher.nodes, LEAST_SETTLING_NODES);
    root.nodeLimit = Math.min(root.nodeLimit, searcher.nodes + allowance);
    return root.settleDistance();
  }

  private clockSaysMove(previous: RootMove): boolean {
    if (!this.request.clock) return false;
    const { moves } = this.root;
    const steady =
      moves[0].move === previous.move && moves[0].score > previous.score - WORRYING_FALL;
    const share = steady ? STEADY_SHARE : UNSTEADY_SHARE;
    return moves.length === 1 || this.control.elapsedMs() >= share * this.plan.targetMs;
  }

  /** Best first; under a handicap, as it seems to a player who misjudges each move a little. */
  private inOrderOfChoice(): RootMove[] {
    const { whim } = this.plan;
    const { seed = 1 } = this.request;
    const seeming = ({ score, child }: RootMove): number =>
      score + whim * seededRandom(seed ^ Math.imul(child.other, 0x2c1b3c6d) ^ child.mover)();
    const searched = this.root.moves.slice(0, this.width);
    return whim ? searched.sort((one, another) => seeming(another) - seeming(one)) : searched;
  }
}
