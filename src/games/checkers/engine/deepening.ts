// One analysis: it deepens the search until a limit is met or it is sure.
import type { Analysis, Line } from '../../../game/analysis.js';
import type { TaskControl } from '../../../game/engine.js';
import { seededRandom } from '../../../base/random.js';
import type { CheckersPosition } from '../rules/position.js';
import { count, toBitboards } from './bitboards.js';
import { drawRulesMatter, isKnown, knownScore, lineOf, successorsOf } from './lines.js';
import type { Plan } from './plan.js';
import { Root, type RootMove } from './root.js';
import { isDecided, pliesOf, scoreOfMove } from './scores.js';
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
  'The endgame tables ignore the 40-move rule and repetitions, which may end this game first.';

/** Until the first iteration ends, a move is worth the material that it leaves. */
function rootMovesOf(position: CheckersPosition): RootMove[] {
  return successorsOf(position).map(([move, after]) => {
    const child = { ...toBitboards(after), quiet: after.history.length };
    const score = MAN_VALUE * (count(child.other) - count(child.mover));
    return { move, after, child, score, replies: [] };
  });
}

export class Deepening {
  private readonly root: Root;
  /** How many lines are searched. A handicap must know the score of every move. */
  private readonly width: number;
  private depth = 0;
  /** Whether the best line's result, and its distance, hold for the position. */
  private settled = false;

  constructor(
    private readonly request: Request,
    private readonly plan: Plan,
    private readonly searcher: Searcher,
    private readonly control: TaskControl<Analysis>,
    private readonly notes: readonly string[],
  ) {
    const moves = rootMovesOf(request.position);
    this.width = Math.min(plan.whim ? Infinity : (request.lines ?? 1), moves.length);
    this.root = new Root(moves, searcher, control, () => {
      if (this.depth > 0 && control.reportDue()) control.report(this.analysis());
    });
  }

  async run(): Promise<void> {
    const { root, plan, searcher } = this;
    while (this.depth < plan.depth && !this.isSure()) {
      const [previous] = root.moves;
      this.settled = false;
      root.nodeLimit = plan.nodes - (searcher.allNodes - searcher.nodes);
      if (!(await root.iterate(this.depth + 1, this.width))) return;
      this.depth++;
      this.settled = this.tablesSettle() || (await this.searchSettles());
      if (this.clockSaysMove(previous)) return;
    }
  }

  analysis(): Analysis {
    const { request, searcher, settled } = this;
    const { position, lines: wanted = 1 } = request;
    const [best] = this.root.moves;
    const describe = (move: RootMove): Line =>
      lineOf(position, move, searcher, settled && move === best);
    const shown = this.inOrderOfChoice().slice(0, wanted);
    const lines = shown.map(describe);

    // The position may hide a faster win, or a win behind a draw, that the best line cannot show.
    const { proven: proof } = shown[0] === best ? lines[0] : describe(best);
    const unsettled = proof && proof.result !== 'draw' ? { ...proof, plies: null } : null;
    const outrunsRules =
      searcher.tablePieces > 0 &&
      isDecided(best.score) &&
      drawRulesMatter(position, pliesOf(best.score));
    const notes = outrunsRules ? [...this.notes, DRAW_RULES_NOTE] : this.notes;
    return {
      bestMove: lines[0].move,
      lines,
      depth: this.depth,
      nodes: searcher.allNodes,
      ms: this.control.elapsedMs(),
      proven: settled ? proof : unsettled,
      ...(notes.length > 0 && { notes }),
    };
  }

  private isSure(): boolean {
    const others = this.root.moves.slice(1, this.width);
    return (
      this.settled && others.every((move) => isDecided(move.score) || isKnown(move, this.searcher))
    );
  }

  /** Whether every move's score is known without search, and the best of them was chosen. */
  private tablesSettle(): boolean {
    const { moves } = this.root;
    return (
      isKnown(moves[0], this.searcher) &&
      moves.every(({ after }) => {
        const known = knownScore(after, this.searcher);
        return known !== null && scoreOfMove(known) <= moves[0].score;
      })
    );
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
