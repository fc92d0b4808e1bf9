// One `solve` task: its limits and progress, the pie rule, and the list of all winning moves.
import type { TaskControl } from '../../../game/engine.js';
import { opponentOf, type Move, type Side } from '../../../game/game.js';
import type { Core } from '../../../runtime/core.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import { cellsWith } from '../rules/board.js';
import { fairOpenings } from '../rules/fair-openings.js';
import { cellIndex, cellName, EMPTY, type HexPosition } from '../rules/position.js';
import { legalMoves, outcome, play, swapMove } from '../rules/rules.js';
import type { Colour, Solution, SolveRequest } from '../tasks.js';
import { Solver, type SolvedAs } from './binding.js';

const DEFAULT_MEMORY_MB = 128;
/** Moves take turns with growing budgets, so that the easy ones are known first. */
const FIRST_BUDGET = 100;
const BUDGET_GROWTH = 20;

function colourOf(side: Side): Colour {
  return side === 'first' ? 'black' : 'white';
}

function isSymmetric({ cells }: HexPosition): boolean {
  return cells.every((stone, cell) => stone === cells.at(-1 - cell));
}

/** The cell that a half turn of the board puts in this one's place. */
function rotated({ columns, cells }: HexPosition, move: Move): Move {
  return cellName(columns, cells.length - 1 - cellIndex(columns, move));
}

class Solving {
  private readonly position: HexPosition;
  private readonly moves: readonly Move[];
  private readonly decided = new Map<Move, 'win' | 'loss'>();
  private winner: Side | null = null;
  private bestMove: Move | null = null;
  private nodes = 0;
  private stopped = false;

  constructor(
    private readonly solver: Solver,
    private readonly request: SolveRequest,
    private readonly control: TaskControl<Solution>,
  ) {
    this.position = request.position;
    this.moves = legalMoves(this.position);
  }

  async run(): Promise<Solution> {
    const { position, request } = this;
    const ended = outcome(position);
    if (ended) this.winner = ended.winner;
    else if (position.swap && !swapMove(position)) this.decideOpeningUnderPieRule();
    else if ((await this.findWinner()) && request.all) await this.decideAllMoves();
    return this.solution(this.nodes);
  }

  /** Unless one stone ends the game, the second player takes whichever side then wins. */
  private decideOpeningUnderPieRule(): void {
    const { position, moves } = this;
    const endsGame = outcome(play(position, moves[0])) !== null;
    for (const move of moves) this.decided.set(move, endsGame ? 'win' : 'loss');
    this.winner = endsGame ? position.toMove : opponentOf(position.toMove);
    this.bestMove = fairOpenings(position, 1)[0][0];
  }

  private async findWinner(): Promise<boolean> {
    const { position, solver } = this;
    const verdict = await this.search(position, Infinity);
    if (!verdict) return false;

    // A swap takes over the other side's result, so whoever may swap cannot lose.
    const swap = swapMove(position);
    if (swap) this.decided.set(swap, verdict === 'win' ? 'loss' : 'win');
    this.winner = verdict === 'win' || swap ? position.toMove : opponentOf(position.toMove);
    this.bestMove = verdict === 'loss' && swap ? swap : solver.bestMove();
    if (verdict === 'win') this.decide(this.bestMove!, 'win');
    else this.refuteAllBut([]);
    return true;
  }

  private async decideAllMoves(): Promise<void> {
    for (let budget = FIRST_BUDGET; !this.isComplete(); budget *= BUDGET_GROWTH) {
      for (const move of this.moves) {
        if (this.decided.has(move)) continue;
        const reply = await this.search(play(this.position, move), budget);
        if (reply === 'loss') this.decide(move, 'win');
        if (reply === 'win') this.refuteAllBut(this.solver.carrier());
        if (this.stopped) return;
      }
    }
  }

  private decide(move: Move, result: 'win' | 'loss'): void {
    this.decided.set(move, result);
    if (isSymmetric(this.position)) this.decided.set(rotated(this.position, move), result);
  }

  /** What refutes one move refutes every move outside its carrier. */
  private refuteAllBut(carrier: readonly Move[]): void {
    for (const move of cellsWith(this.position, EMPTY)) {
      if (!carrier.includes(move)) this.decide(move, 'loss');
    }
  }

  private async search(position: HexPosition, budget: number): Promise<SolvedAs> {
    const { solver, control } = this;
    const { nodes: maxNodes = Infinity, depth: maxDepth = Infinity } = this.request;
    const reportingJob = {
      interrupted: (): boolean => {
        if (control.reportDue()) control.report(this.solution(this.nodes + solver.nodes));
        return control.interrupted();
      },
    };
    const goal = Math.min(this.nodes + budget, maxNodes);
    let verdict: SolvedAs = null;
    while (!verdict && !this.stopped && this.nodes < goal) {
      verdict = solver.search(position, goal - this.nodes, reportingJob);
      this.nodes += solver.nodes;
      this.stopped =
        this.nodes >= maxNodes || solver.depth >= maxDepth || !(await control.resume());
    }
    return verdict;
  }

  private isComplete(): boolean {
    return this.decided.size === this.moves.length;
  }

  private solution(nodes: number): Solution {
    const { winner, bestMove, moves, decided } = this;
    const solution = {
      winner: winner && colourOf(winner),
      bestMove,
      nodes,
      ms: this.control.elapsedMs(),
    };
    if (!this.request.all) return solution;
    const known = moves.filter((move) => decided.has(move));
    return {
      ...solution,
      winningMoves: this.isComplete() ? moves.filter((move) => decided.get(move) === 'win') : null,
      decided: Object.fromEntries(known.map((move) => [move, decided.get(move)!])),
    };
  }
}

export function solve(
  core: Core<Exports>,
  request: SolveRequest,
  control: TaskControl<Solution>,
): Promise<Solution> {
  const { position, memoryMb = DEFAULT_MEMORY_MB, depth } = request;
  const solver = new Solver(core, position, memoryMb, depth);
  control.startClock(request.timeMs);
  return new Solving(solver, request, control).run().finally(() => solver.free());
}
