// One `solve` task: its progress, the pie rule, and the list of all winning moves.
import { InputError, quote } from '../../../base/errors.js';
import type { BlobStore, TaskControl } from '../../../game/engine.js';
import { opponentOf, type Move, type Side } from '../../../game/game.js';
import type { Core } from '../../../runtime/core.js';
import type { Exports } from '../engine/wasm/core.generated.js';
import { cellsWith } from '../rules/board.js';
import { fairOpenings } from '../rules/fair-openings.js';
import { rotated } from '../rules/opening-map.js';
import { cellName, EMPTY, type HexPosition } from '../rules/position.js';
import { legalMoves, outcome, play, swapMove } from '../rules/rules.js';
import { colourOf, type Solution, type SolveProgress, type SolveRequest } from '../tasks.js';
import { keeperFor } from './keeper.js';
import { Search } from './search.js';

/** Moves take turns with growing budgets, so that the easy ones are known first. */
const FIRST_BUDGET = 100;
const BUDGET_GROWTH = 20;

function isSymmetric({ cells }: HexPosition): boolean {
  return cells.every((stone, cell) => stone === cells.at(-1 - cell));
}

class Solving {
  private readonly position: HexPosition;
  private readonly moves: readonly Move[];
  private readonly decided = new Map<Move, 'win' | 'loss'>();
  private winner: Side | null = null;
  private bestMove: Move | null = null;
  private stage: SolveProgress['stage'] = 'winner';
  /** The move that is being decided, if it is one move. */
  private inHand: Move[] = [];

  constructor(
    private readonly search: Search,
    private readonly request: SolveRequest,
    private readonly control: TaskControl<SolveProgress>,
  ) {
    this.position = request.position;
    this.moves = [...new Set(request.only ?? legalMoves(this.position))];
  }

  async run(): Promise<Solution> {
    const { position, request } = this;
    const ended = outcome(position);
    if (ended) this.winner = ended.winner;
    else if (position.swap && !swapMove(position)) this.decideOpeningUnderPieRule();
    else if (request.only || ((await this.findWinner()) && request.all)) await this.decideMoves();
    if (!request.certificate) return this.solution();
    const certificate = await this.certify();
    return { ...this.solution(), certificate };
  }

  progress(): SolveProgress {
    const { search, stage } = this;
    const { root, solver } = search;
    const progress = { ...this.solution(), stage };
    if (!root || stage === 'certificate') return progress;
    const line = [...this.inHand, ...this.namesOf(solver.line())];
    // After a move in hand, the root's numbers are the opponent's.
    if (stage === 'moves') return { ...progress, line, proof: root.disproof, disproof: root.proof };
    return { ...progress, ...root, line, open: this.namesOf(root.open) };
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
    const { position, search } = this;
    const verdict = await search.decide(position);
    if (!verdict) return false;

    // A swap takes over the other side's result, so whoever may swap cannot lose.
    const swap = swapMove(position);
    if (swap) this.decided.set(swap, verdict === 'win' ? 'loss' : 'win');
    this.winner = verdict === 'win' || swap ? position.toMove : opponentOf(position.toMove);
    this.bestMove = verdict === 'loss' && swap ? swap : this.namesOf([search.solver.bestCell()])[0];
    if (verdict === 'win') this.decide(this.bestMove, 'win');
    else this.refuteAllBut([]);
    return true;
  }

  private async decideMoves(): Promise<void> {
    const { position, search } = this;
    this.stage = 'moves';
    for (let budget = FIRST_BUDGET; !this.isComplete(); budget *= BUDGET_GROWTH) {
      for (const move of this.moves) {
        if (this.decided.has(move)) continue;
        this.inHand = [move];
        const reply = await search.decide(play(position, move), budget);
        if (reply === 'loss') this.decide(move, 'win');
        if (reply === 'win') this.refuteAllBut(this.namesOf(search.solver.carrier()));
        if (search.stopped) return;
      }
    }
  }

  private async certify(): Promise<string | null> {
    if (!this.winner) return null;
    this.stage = 'certificate';
    const { certify } = await import('./certify/certify.js');
    return certify(this.search, this.position, this.winner);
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

  private namesOf(cells: readonly number[]): Move[] {
    return cells.map((cell) => cellName(this.position.columns, cell));
  }

  private isComplete(): boolean {
    return this.moves.every((move) => this.decided.has(move));
  }

  private solution(): Solution {
    const { winner, bestMove, moves, decided, request } = this;
    const solution = {
      winner: winner && colourOf(winner),
      bestMove,
      nodes: this.search.nodes,
      ms: this.control.elapsedMs(),
    };
    if (!request.all && !request.only) return solution;
    const known = moves.filter((move) => decided.has(move));
    return {
      ...solution,
      winningMoves: this.isComplete() ? moves.filter((move) => decided.get(move) === 'win') : null,
      decided: Object.fromEntries(known.map((move) => [move, decided.get(move)!])),
    };
  }
}

function checkRequest({ position, only, certificate }: SolveRequest): void {
  const cells = outcome(position) ? [] : cellsWith(position, EMPTY);
  const stray = only?.find((move) => !cells.includes(move));
  if (stray !== undefined) throw new InputError(`${quote(stray)} is no empty cell of an open game`);
  if (!certificate) return;
  if (only) throw new InputError('a certificate is for the winner, not for single moves');
  if (position.swap) throw new InputError('a certificate knows no pie rule: turn the swap off');
  if (position.resigned) throw new InputError('a resignation has no certificate');
}

export async function solve(
  core: Core<Exports>,
  cache: BlobStore,
  request: SolveRequest,
  control: TaskControl<SolveProgress>,
): Promise<Solution> {
  checkRequest(request);
  const search = await Search.open(core, request.position, request, control);
  const solving = new Solving(search, request, control);
  search.onPoll = () => {
    if (control.reportDue()) control.report(solving.progress());
  };
  let solution: Solution | undefined;
  const keeper = keeperFor(request, cache, (checkpoint) => {
    if (solution) solution = { ...solution, checkpoint };
    else control.report({ ...solving.progress(), checkpoint });
  });
  try {
    if (keeper) await search.keepWith(keeper);
    control.startClock(request.timeMs);
    solution = await solving.run();
    await search.save();
    return solution;
  } finally {
    search.solver.free();
  }
}
